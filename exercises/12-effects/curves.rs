//! 12.4 Curves. Lesson: chapters/12-effects/curves.md

use effects::{Key, Look};

/// Returns the look at `time`, by linear interpolation between the keys before and after it.
///
/// There is at least one key, and the keys are in order of time. Before the first key, the look is
/// that key's. From the last key on, it is the last key's. At a time that several keys have, the
/// last of them counts.
pub fn sample(keys: &[Key], time: f32) -> Look {
    todo!("write it")
}

/// A curve that has been calculated in advance, at evenly spaced times.
pub struct Table {
    /// The first is for the time 0, and the last is for the time 1.
    pub looks: Vec<Look>,
}

impl Table {
    /// Samples the keys at `count` times. `count` is at least 2.
    pub fn bake(keys: &[Key], count: usize) -> Self {
        todo!("write it")
    }

    /// Returns the entry whose time is nearest to `time`, which may be below 0 or above 1.
    pub fn get(&self, time: f32) -> Look {
        todo!("write it")
    }
}
