//! 1.2 Total. Lesson: chapters/01-sums/total.md

pub fn total(parts: &[u32]) -> u32 {
    todo!("add them up")
}
