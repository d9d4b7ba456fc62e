//! 1.1 Double. Lesson: chapters/01-sums/double.md

pub fn double(number: f32) -> f32 {
    todo!("double it")
}
