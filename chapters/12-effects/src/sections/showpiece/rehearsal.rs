//! Plays an effect on the stage for a few seconds, and notes what the rules need.

use particle_effects::{Atlas, Effect, Picture, Player, Sprite};

pub const SECONDS: u32 = 6;
pub const STAGE: [u16; 2] = [960, 600];
/// In stages. A picture with more than this is not drawn.
pub const MOST_AREA: f32 = 10.0;
const NIGHT: [u8; 3] = [11, 14, 24];
/// The pictures are so many times smaller than the stage, which makes them quick.
const SHRINK: u16 = 4;
/// How much one channel of a pixel must differ from the background.
const NOTICEABLE: u8 = 40;

#[derive(Default)]
pub struct Rehearsal {
    pub dropped: u64,
    /// For each layer, whether it has had a particle.
    pub is_used: Vec<bool>,
    /// The largest sum of the sprites' areas, in stages.
    pub area: f32,
    /// The most pixels that were noticeable at once, in the first second and in the last three.
    pub seen_early: usize,
    pub seen_late: usize,
}

impl Rehearsal {
    pub fn of(effect: &Effect, seed: u64) -> Result<Self, String> {
        let mut player = Player::new(effect, seed).map_err(|error| error.to_string())?;
        let mut notes = Self { is_used: vec![false; effect.layers.len()], ..Self::default() };
        let (rate, mut sprites) = (effect.steps_per_second, Vec::new());
        for step in 1..=SECONDS * rate {
            player.step();
            player.particles().for_each(|(layer, _)| notes.is_used[layer] = true);
            // Five times per second.
            if step * 5 % rate >= 5 {
                continue;
            }
            player.sprites(&mut sprites);
            let area = sprites.iter().map(|one| 4.0 * one.along.length_squared() * one.aspect);
            let area = area.sum::<f32>() / f32::from(STAGE[0]) / f32::from(STAGE[1]);
            notes.area = notes.area.max(area);
            let seen = match step {
                _ if step <= rate => &mut notes.seen_early,
                _ if step > (SECONDS - 3) * rate => &mut notes.seen_late,
                _ => continue,
            };
            if *seen < ENOUGH {
                *seen = if area > MOST_AREA { ENOUGH } else { noticeable(&mut sprites).max(*seen) };
            }
        }
        Ok(Self { dropped: player.dropped(), ..notes })
    }
}

/// So many noticeable pixels are easy to see.
pub const ENOUGH: usize = 1000;

fn noticeable(sprites: &mut [Sprite]) -> usize {
    let scale = f32::from(SHRINK).recip();
    for sprite in &mut *sprites {
        (sprite.position, sprite.along) = (sprite.position * scale, sprite.along * scale);
    }
    let mut picture = Picture::new(STAGE.map(|side| side / SHRINK), NIGHT);
    picture.draw(sprites, Atlas::built_in());
    let differs = |pixel: &&[u8; 3]| {
        pixel.iter().zip(NIGHT).any(|(own, night)| own.abs_diff(night) >= NOTICEABLE)
    };
    picture.pixels().iter().filter(differs).count() * usize::from(SHRINK * SHRINK)
}
