//! A layer's particles to sprites.

use bytemuck::cast;
use glam::Vec4;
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
/// So many particles are done together, with SIMD.
pub const LANES: usize = 4;

/// For each time of a life, an upright sprite at (0, 0) whose size is 1.
type Table = [Sprite; TIMES];

/// A layer's curves and flipbook, baked into one table for each tint.
#[derive(Debug)]
pub struct Looks {
    tables: Vec<Table>,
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
            let cell = cells[(time * layer.cycles * cells.len() as f32) as usize % cells.len()];
            Sprite {
                position: Vec2::ZERO,
                along: vec2(layer.scale.sample(time).unwrap_or(1.0), 0.0),
                aspect: f32::from(cell[3]) / f32::from(cell[2]),
                color: color.premultiplied(layer.glow.sample(time).unwrap_or(0.0)),
                cell,
            }
        };
        let tints = if layer.tints.is_empty() { &[Rgba::WHITE] } else { &layer.tints[..] };
        let table = |&tint| std::array::from_fn(|index| look(index, tint));
        let is_upright = [layer.angle, layer.spin] == [Span::default(); 2] && layer.stretch == 0.0;
        Self { tables: tints.iter().map(table).collect(), is_plain: is_upright && tints.len() == 1 }
    }

    /// Writes the sprites that are visible at this fraction of the last step, and counts them.
    /// `sprites` has room for the whole pool, and [`LANES`] more.
    pub fn show(
        &self,
        (layer, pool): (&Layer, &Pool),
        (fraction, dt): (f32, f32),
        emitter: Pose,
        sprites: &mut [Sprite],
    ) -> usize {
        let lag = (1.0 - fraction) * dt;
        let count = if self.is_plain {
            let table = &self.tables[0];
            fill(pool, (fraction, lag), sprites, |_| table, |_, _| ())
        } else {
            let table = |index: usize| &self.tables[usize::from(pool.details[index].tint)];
            fill(pool, (fraction, lag), sprites, table, |index, sprite| {
                let (details, velocity, half) =
                    (pool.details[index], pool.velocity[index], sprite.along.x);
                if layer.stretch > 0.0 {
                    let half_length = half + velocity.length() * layer.stretch / 2.0;
                    sprite.along = velocity.normalize_or(Vec2::X) * half_length;
                    sprite.aspect *= half / half_length.max(f32::MIN_POSITIVE);
                } else {
                    let time = pool.time[index] - pool.pace[index] * lag;
                    sprite.along = Vec2::from_angle(details.angle + details.turn * time) * half;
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
}

/// `moment` is the fraction of the step that is shown, and the time from there to the step's end.
/// `table` and `turn` are given a particle's index.
#[inline]
fn fill<'a>(
    pool: &Pool,
    moment: (f32, f32),
    sprites: &mut [Sprite],
    table: impl Fn(usize) -> &'a Table,
    turn: impl Fn(usize, &mut Sprite),
) -> usize {
    let (whole, mut count) = (pool.len() / LANES, 0);
    let (vectors, numbers) =
        ([&pool.previous, &pool.position], [&pool.time, &pool.pace, &pool.size]);
    let groups = (
        vectors.map(|all| &all.as_chunks().0[..whole]),
        numbers.map(|all| &all.as_chunks().0[..whole]),
    );
    for at in 0..whole {
        let group = (groups.0.map(|column| column[at]), groups.1.map(|column| column[at]));
        count += fill_group(
            group,
            |lane| LANES * at + lane,
            moment,
            &mut sprites[count..],
            (&table, &turn),
        );
    }
    if LANES * whole < pool.len() {
        // A time of -1 is not born yet.
        let group = (
            vectors.map(|all| last(all, Vec2::ZERO)),
            [last(&pool.time, -1.0), last(&pool.pace, 0.0), last(&pool.size, 0.0)],
        );
        let index = |lane: usize| (LANES * whole + lane).min(pool.len() - 1);
        count += fill_group(group, index, moment, &mut sprites[count..], (&table, &turn));
    }
    count
}

#[inline(always)]
fn fill_group<'a>(
    (ends, [time, pace, size]): ([[Vec2; LANES]; 2], [[f32; LANES]; 3]),
    index: impl Fn(usize) -> usize,
    (fraction, lag): (f32, f32),
    sprites: &mut [Sprite],
    (table, turn): (impl Fn(usize) -> &'a Table, impl Fn(usize, &mut Sprite)),
) -> usize {
    let [previous, position]: [[Vec4; 2]; 2] = cast(ends);
    let between = |half: usize| previous[half] + (position[half] - previous[half]) * fraction;
    let places: [Vec2; LANES] = cast([between(0), between(1)]);
    // Floats from 1 to below 2 differ only in their last 23 bits. The first 8 of those are an index.
    let times: [u32; LANES] = cast(Vec4::from(time) - Vec4::from(pace) * lag + 1.0);

    let (room, mut written) = (&mut sprites[..LANES], 0);
    for lane in 0..LANES {
        // As two vectors, a sprite takes two stores instead of six.
        let [shape, paint]: [Vec4; 2] =
            cast(table(index(lane))[usize::from((times[lane] >> 15) as u8)]);
        room[written] = cast([Vec4::from((places[lane], 0.0, 0.0)) + shape * size[lane], paint]);
        turn(index(lane), &mut room[written]);
        // The unborn and the dead are overwritten. A branch on that could not be predicted.
        written += usize::from(times[lane] >> 23 == 1.0_f32.to_bits() >> 23);
    }
    written
}

/// The items after a column's last whole group.
fn last<T: Copy>(column: &[T], padding: T) -> [T; LANES] {
    let rest = column.as_chunks::<LANES>().1;
    std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or(padding))
}
