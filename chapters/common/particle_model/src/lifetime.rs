//! Removing particles that have reached the end of their lifetime.

/// Something with an age and a lifetime.
pub trait Mortal {
    /// The time since it was born, in seconds.
    fn age(&self) -> f32;

    /// How long it lives, in seconds.
    fn lifetime(&self) -> f32;

    /// Whether its age is equal to its lifetime, or greater.
    fn is_dead(&self) -> bool {
        self.age() >= self.lifetime()
    }
}

/// Removes the dead particles in one pass, and returns how many it removed.
///
/// The living particles keep their order.
///
/// ```
/// use particle_model::{Mortal, remove_dead};
///
/// #[derive(Debug, PartialEq)]
/// struct Spark(f32);
///
/// impl Mortal for Spark {
///     fn age(&self) -> f32 { self.0 }
///     fn lifetime(&self) -> f32 { 2.0 }
/// }
///
/// let mut sparks = vec![Spark(1.5), Spark(2.0), Spark(3.0), Spark(0.5), Spark(1.0)];
/// assert_eq!(remove_dead(&mut sparks), 2);
/// assert_eq!(sparks, [Spark(1.5), Spark(0.5), Spark(1.0)]);
/// ```
pub fn remove_dead<P: Mortal>(particles: &mut Vec<P>) -> usize {
    let before = particles.len();
    particles.retain(|particle| !particle.is_dead());
    before - particles.len()
}
