//! 12.4 Curves. Lesson: chapters/12-effects/curves.md

use effects::{Key, Look};

/// Returns the look at `time`, by linear interpolation between the keys before and after it.
///
/// There is at least one key, and the keys are in order of time. Before the first key, the look is
/// that key's. After the last key, it is the last key's. At a time that several keys have, it is
/// the look of the last of those keys.
pub fn sample(keys: &[Key], time: f32) -> Look {
    todo!("find the keys before and after the time, and interpolate between them")
}

/// A curve that has been calculated in advance, at evenly spaced times.
pub struct Table {
    /// At least two entries. The first is for the time 0, and the last is for the time 1.
    pub looks: Vec<Look>,
}

impl Table {
    /// Makes a table with `count` entries, each from `sample`. `count` is at least 2.
    pub fn bake(keys: &[Key], count: usize) -> Self {
        todo!("call sample at evenly spaced times from 0 to 1")
    }

    /// Returns the entry whose time is nearest to `time`, which may be below 0 or above 1.
    /// If two entries are equally near, either is correct.
    pub fn get(&self, time: f32) -> Look {
        todo!("turn the time into the index of the nearest entry")
    }
}
