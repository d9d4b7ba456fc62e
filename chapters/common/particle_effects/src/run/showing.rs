//! A layer's particles to sprites.

use particle_model::{Vec2, vec2};

use super::{
    chosen::{BLOCK, chosen},
    pool::Pool,
    pose::Pose,
};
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
            self.fill(pool, moment, sprites, |_| table, |_, half| vec2(half, 0.0))
        } else {
            let table = |index: usize| &self.tables[usize::from(pool.details[index].tint)];
            self.fill(pool, moment, sprites, table, |index, half| {
                let (details, velocity) = (pool.details[index], pool.velocity[index]);
                if layer.stretch > 0.0 {
                    velocity.normalize_or(Vec2::X) * half + velocity * (layer.stretch / 2.0)
                } else {
                    let time = pool.time[index] - pool.pace[index] * moment.1;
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
        along: impl Fn(usize, f32) -> Vec2,
    ) -> usize {
        let (aspect, mut count) = (self.aspect, 0);
        let (mut places, mut slots) = ([Vec2::ZERO; BLOCK], [0; BLOCK]);
        for start in (0..pool.len()).step_by(BLOCK) {
            // These two loops have no lookups, so the compiler does them with SIMD.
            let block = start..pool.len().min(start + BLOCK);
            let ends = pool.previous[block.clone()].iter().zip(&pool.position[block.clone()]);
            for (place, (&previous, &position)) in places.iter_mut().zip(ends) {
                *place = previous + (position - previous) * fraction;
            }
            let times = pool.time[block.clone()].iter().zip(&pool.pace[block.clone()]);
            for (slot, (time, pace)) in slots.iter_mut().zip(times) {
                *slot = slot_of(time - pace * lag);
            }
            let sizes = &pool.size[block];
            let visible = chosen(&slots[..sizes.len()], |slot| slot < TIMES as u32);
            let room = &mut sprites[count..][..visible.len()];
            count += room.len();
            for (sprite, at) in room.iter_mut().zip(visible) {
                let Look { scale, color, cell } = table(start + at)[usize::from(slots[at] as u8)];
                let half = sizes[at] * scale;
                let (position, along) = (places[at], along(start + at, half));
                *sprite = Sprite { position, along, half_height: half * aspect, color, cell };
            }
        }
        count
    }
}

/// The index of a time in a table. It is `TIMES` or more if the time is not from 0 to below 1.
#[inline]
fn slot_of(time: f32) -> u32 {
    // Floats from 1 to below 2 differ only in their last 23 bits. The first 8 of those are the index.
    (time + 1.0).to_bits().wrapping_sub(1.0_f32.to_bits()) >> 15
}
