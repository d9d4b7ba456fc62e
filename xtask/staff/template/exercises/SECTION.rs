//! NUMBER.1 Hooke. Lesson: chapters/NN-CHAPTER/SECTION.md

use particle_model::Vec2;

/// The force of a spring on a bob that is `offset` away from the spring's anchor.
///
/// `rest` is the spring's own length, and `stiffness` its force for each pixel of stretch.
/// A bob exactly on the anchor feels no force.
pub fn pull(offset: Vec2, rest: f32, stiffness: f32) -> Vec2 {
    todo!("find the stretch, and pull against it")
}
