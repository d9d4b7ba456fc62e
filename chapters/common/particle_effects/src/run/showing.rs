//! A layer's particles to sprites.

use particle_model::{Vec2, vec2};

use super::{pool::Pool, pose::Pose};
use crate::{
    data::{
        effect::{Layer, Space},
        values::{Rgba, Span},
    },
    look::sprite::{Cell, Sprite},
};

const TIMES: usize = 256;

/// The curves and the flipbook at one time of a life.
#[derive(Clone, Copy, Debug)]
struct Look {
    scale: f32,
    color: [u8; 4],
    cell: Cell,
}

/// A layer's looks, baked into one table for each tint.
#[derive(Debug)]
pub struct Looks {
    tables: Vec<[Look; TIMES]>,
    /// The texture's height, divided by its width.
    aspect: f32,
    /// Whether all particles are upright and have one tint.
    is_plain: bool,
}

impl Looks {
    /// `layer` has been checked, and there is at least one cell.
    pub fn bake(layer: &Layer, cells: &[Cell]) -> Self {
        let look = |index: usize, tint: Rgba| {
            let time = (index as f32 + 0.5) / TIMES as f32;
            let color = layer.color.sample(time).unwrap_or(Rgba::WHITE);
            let color = Rgba([0, 1, 2, 3].map(|part| color.0[part] * tint.0[part]));
            Look {
                scale: layer.scale.sample(time).unwrap_or(1.0),
                color: color.premultiplied(layer.glow.sample(time).unwrap_or(0.0)),
                cell: cells[(time * layer.cycles * cells.len() as f32) as usize % cells.len()],
            }
        };
        let tints = if layer.tints.is_empty() { &[Rgba::WHITE] } else { &layer.tints[..] };
        let table = |&tint| std::array::from_fn(|index| look(index, tint));
        let is_upright = [layer.angle, layer.spin] == [Span::default(); 2] && layer.stretch == 0.0;
        Self {
            tables: tints.iter().map(table).collect(),
            aspect: f32::from(cells[0][3]) / f32::from(cells[0][2]),
            is_plain: is_upright && tints.len() == 1,
        }
    }

    /// Writes the sprites that are visible at this fraction of the last step, and counts them.
    /// `sprites` has room for the whole pool.
    pub fn show(
        &self,
        (layer, pool): (&Layer, &Pool),
        (fraction, dt): (f32, f32),
        emitter: Pose,
        sprites: &mut [Sprite],
    ) -> usize {
        let moment = (fraction, (1.0 - fraction) * dt);
        let count = if self.is_plain {
            let table = &self.tables[0];
            self.fill(pool, moment, sprites, |_| table, |_, _, half| vec2(half, 0.0))
        } else {
            let table = |index: usize| &self.tables[usize::from(pool.details[index].tint)];
            self.fill(pool, moment, sprites, table, |index, time, half| {
                let (details, velocity) = (pool.details[index], pool.velocity[index]);
                if layer.stretch > 0.0 {
                    velocity.normalize_or(Vec2::X) * half + velocity * (layer.stretch / 2.0)
                } else {
                    Vec2::from_angle(details.angle + details.turn * time.min(1.0)) * half
                }
            })
        };
        if layer.space == Space::Local {
            let facing = emitter.facing();
            for sprite in &mut sprites[..count] {
                sprite.position = emitter.position + facing.rotate(sprite.position);
                sprite.along = facing.rotate(sprite.along);
            }
        }
        count
    }

    /// `lag` is the time from the moment that is shown to the end of the step.
    #[inline]
    fn fill<'a>(
        &self,
        pool: &Pool,
        (fraction, lag): (f32, f32),
        sprites: &mut [Sprite],
        table: impl Fn(usize) -> &'a [Look; TIMES],
        along: impl Fn(usize, f32, f32) -> Vec2,
    ) -> usize {
        let length = pool.len();
        let (previous, position) = (&pool.previous[..length], &pool.position[..length]);
        let (pace, size, mut count) = (&pool.pace[..length], &pool.size[..length], 0);
        for (index, time) in pool.time.iter().enumerate() {
            let time = time - pace[index] * lag;
            let look = table(index)[usize::from((time * TIMES as f32) as u8)];
            let half = size[index] * look.scale;
            // The unborn and the dead are written too, and then overwritten. That needs no branch.
            sprites[count] = Sprite {
                position: previous[index] + (position[index] - previous[index]) * fraction,
                along: along(index, time, half),
                half_height: half * self.aspect,
                color: look.color,
                cell: look.cell,
            };
            count += usize::from((time >= 0.0) & (time < 1.0));
        }
        count
    }
}
