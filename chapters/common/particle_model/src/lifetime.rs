//! Dying of old age.

/// Something with an age and a lifetime.
pub trait Mortal {
    /// Seconds since its birth.
    fn age(&self) -> f32;

    /// Seconds that it may live.
    fn lifetime(&self) -> f32;

    /// Dead from the moment that its age reaches its lifetime.
    fn is_dead(&self) -> bool {
        self.age() >= self.lifetime()
    }
}

/// Removes the dead in one pass and says how many they were. The living keep their order.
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
