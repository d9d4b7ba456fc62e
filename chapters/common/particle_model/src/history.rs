//! A particle's recent positions, for drawing its trail.

use std::collections::VecDeque;

/// Adds `newest` to the end of a history, and keeps only the newest `cap` items.
///
/// The history is ordered from oldest to newest. `cap` may be different in each call. A history
/// with a capacity of `cap + 1` never reallocates.
///
/// ```
/// use std::collections::VecDeque;
///
/// let mut history = VecDeque::from([1, 2, 3, 4, 5]);
/// particle_model::remember(&mut history, 6, 3);
/// assert_eq!(history, [4, 5, 6]);
/// ```
pub fn remember<T>(history: &mut VecDeque<T>, newest: T, cap: usize) {
    history.push_back(newest);
    history.drain(..history.len().saturating_sub(cap));
}
