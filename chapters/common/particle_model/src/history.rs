//! Where a particle has been.

use std::collections::VecDeque;

/// Adds `newest` to a history that runs from oldest to newest, and keeps only the last `cap`.
///
/// The cap may differ from call to call. A history with room for `cap + 1` never reallocates.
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
