//! 12.4 Curves. Lesson: chapters/12-effects/curves.md

use effects::{Key, Look};

/// Returns the look at `time`, by linear interpolation between the keys before and after it.
///
/// There is at least one key, and the keys are in order of time. Before the first key, the look is
/// that key's. After the last key, it is the last key's. At a time that several keys have, it is
/// the look of the last of those keys.
pub fn sample(keys: &[Key], time: f32) -> Look {
    let mut before = keys[0];
    if time < before.time {
        return before.look;
    }
    for &after in &keys[1..] {
        // Here `before.time <= time`, so this test also makes the divisor larger than 0.
        if time < after.time {
            let fraction = (time - before.time) / (after.time - before.time);
            let (start, end) = (before.look, after.look);
            let size = start.size + (end.size - start.size) * fraction;
            return Look { size, color: start.color.mix(end.color, fraction) };
        }
        before = after;
    }
    before.look
}

/// A curve that has been calculated in advance, at evenly spaced times.
pub struct Table {
    /// At least two entries. The first is for the time 0, and the last is for the time 1.
    pub looks: Vec<Look>,
}

impl Table {
    /// Makes a table with `count` entries, each from `sample`. `count` is at least 2.
    pub fn bake(keys: &[Key], count: usize) -> Self {
        let mut looks = Vec::new();
        for index in 0..count {
            looks.push(sample(keys, index as f32 / (count - 1) as f32));
        }
        Self { looks }
    }

    /// Returns the entry whose time is nearest to `time`, which may be below 0 or above 1.
    /// If two entries are equally near, either is correct.
    pub fn get(&self, time: f32) -> Look {
        let last = self.looks.len() - 1;
        let index = (time.clamp(0.0, 1.0) * last as f32).round() as usize;
        self.looks[index]
    }
}
