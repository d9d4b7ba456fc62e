//! 1.3 Edges. Lesson: chapters/01-motion/edges.md

use particle_model::{Body, Vec2, Walls};

/// Returns the box `Walls { min, max }` in which the centre of a ball must stay, so that the whole
/// ball is visible.
///
/// The viewport goes from (0, 0) to `size`, in pixels. Returns `None` if its width or its height is
/// less than the diameter of the ball. Exactly one diameter is enough.
pub fn walls(size: Vec2, radius: f32) -> Option<Walls> {
    let diameter = 2.0 * radius;
    if size.x < diameter || size.y < diameter {
        return None;
    }
    Some(Walls { min: Vec2::splat(radius), max: size - radius })
}

/// If the centre of the body is past a wall, puts the centre on that wall.
///
/// The body also bounces, but only if it is moving further out. A body that is already moving back
/// inside keeps its velocity. A centre that is exactly on a wall is not past that wall.
///
/// `restitution` is the fraction of the speed towards the wall that remains after a bounce.
/// With 0 the body does not bounce back, and with 1 it loses no speed.
pub fn bounce(body: &mut Body, walls: Walls, restitution: f32) {
    bounce_along(&mut body.position.x, &mut body.velocity.x, walls.min.x, walls.max.x, restitution);
    bounce_along(&mut body.position.y, &mut body.velocity.y, walls.min.y, walls.max.y, restitution);
}

/// Handles the two walls of one axis.
fn bounce_along(position: &mut f32, velocity: &mut f32, min: f32, max: f32, restitution: f32) {
    // A body that is outside may already be moving back in, and then it must not bounce.
    let leaving = (*position < min && *velocity < 0.0) || (*position > max && *velocity > 0.0);
    if leaving {
        *velocity *= -restitution;
    }
    *position = position.clamp(min, max);
}
