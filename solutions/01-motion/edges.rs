//! 1.3 Edges. Lesson: chapters/01-motion/edges.md

use particle_model::{Body, Vec2, Walls};

/// The box `Walls { min, max }` in which a ball's centre keeps the whole ball in view.
///
/// The viewport runs from (0, 0) to `size`. If it is under one diameter wide or high the
/// answer is `None`. Exactly one diameter is enough.
pub fn walls(size: Vec2, radius: f32) -> Option<Walls> {
    let diameter = 2.0 * radius;
    if size.x < diameter || size.y < diameter {
        return None;
    }
    Some(Walls { min: Vec2::splat(radius), max: size - radius })
}

/// Puts a body that has crossed a wall back against it, and bounces it.
///
/// Touching a wall is not crossing it. A body already heading back inside keeps its velocity.
/// `restitution` is the share of speed that survives: 0 sticks, 1 loses nothing.
pub fn bounce(body: &mut Body, walls: Walls, restitution: f32) {
    let Body { position, velocity, .. } = body;
    bounce_along(&mut position.x, &mut velocity.x, walls.min.x, walls.max.x, restitution);
    bounce_along(&mut position.y, &mut velocity.y, walls.min.y, walls.max.y, restitution);
}

fn bounce_along(position: &mut f32, velocity: &mut f32, min: f32, max: f32, restitution: f32) {
    // Being outside is not the same as leaving.
    let leaving = (*position < min && *velocity < 0.0) || (*position > max && *velocity > 0.0);
    if leaving {
        *velocity *= -restitution;
    }
    *position = position.clamp(min, max);
}
