//! Motion under gravity and drag.

use bytemuck::cast;
use glam::Vec4;
use particle_model::Vec2;

/// The exact motion for one length of time. Unlike `particle_model::step`, it gives the same path
/// at every step rate, and it costs no more for each particle.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The fraction of the velocity that drag leaves.
    kept: f32,
    /// The distance that is covered for each unit of the starting velocity.
    reach: f32,
    /// The velocity and the distance that gravity adds.
    gained: Vec2,
    fallen: Vec2,
}

impl Flight {
    pub fn new(gravity: Vec2, drag: f32, seconds: f32) -> Self {
        let x = drag * seconds;
        // The closed forms divide by `x`, and lose their digits when it is small.
        let (reach, fall) = if x < 0.2 {
            let fall = 0.5 - x * (1.0 / 6.0 - x * (1.0 / 24.0 - x * (1.0 / 120.0 - x / 720.0)));
            (1.0 - x * fall, fall)
        } else {
            let reach = -libm::expm1f(-x) / x;
            (reach, (1.0 - reach) / x)
        };
        Self {
            kept: 1.0 - x * reach,
            reach: reach * seconds,
            gained: gravity * (reach * seconds),
            fallen: gravity * (fall * seconds * seconds),
        }
    }

    /// The new position and the new velocity.
    #[inline]
    pub fn apply(&self, position: Vec2, velocity: Vec2) -> (Vec2, Vec2) {
        (position + (velocity * self.reach + self.fallen), velocity * self.kept + self.gained)
    }

    /// The same for many particles, two at a time with SIMD. `to` gets their new positions.
    pub fn apply_to_all(&self, from: &[Vec2], to: &mut [Vec2], velocities: &mut [Vec2]) {
        let [fallen, gained] = [self.fallen, self.gained].map(|one| cast::<_, Vec4>([one; 2]));
        let (reach, kept) = (Vec4::splat(self.reach), Vec4::splat(self.kept));
        let ((from, last), to, velocities) =
            (from.as_chunks::<2>(), to.as_chunks_mut::<2>(), velocities.as_chunks_mut::<2>());
        for ((&from, to), velocities) in from.iter().zip(to.0).zip(velocities.0) {
            let old: Vec4 = cast(*velocities);
            *to = cast(cast::<_, Vec4>(from) + (old * reach + fallen));
            *velocities = cast(old * kept + gained);
        }
        if let ([from], [to], [velocity]) = (last, to.1, velocities.1) {
            (*to, *velocity) = self.apply(*from, *velocity);
        }
    }
}
