//! The particles of one mode, moved by the sections that are written. It does without the others.

use particle_draw::Color;
use particle_model::{ClockLimits, Vec2, vec2};
use particle_sketch::{Cast, Context, MUTED};

use super::scene::{Mode, Scene};
use crate::{
    sections::{bursts::Bursts, recycle::Recycle},
    types::{Chance, Particle},
};

/// Fireworks split the population into shells, which go off in turn.
const SHELLS: usize = 3;
const SHELL_SECONDS: f32 = 1.5;
const SHELL_COLORS: [u32; 5] = [0xFFD166, 0xFF6B8B, 0x6BE3FF, 0x9DFF8A, 0xD7A6FF];
/// Seconds played before the first frame, so that it has something to show.
const HEAD_START: f32 = 1.25;
/// A spark that has left the stage waits far above it, for its shell to go off again.
const SPENT: Particle =
    Particle { position: vec2(0.0, -9.0), velocity: Vec2::ZERO, size: 0.006, color: MUTED };

pub struct Crowd {
    pub mode: Mode,
    pub particles: Vec<Particle>,
    pub born: u64,
    /// Where the pointer has put the emitter.
    pub steered: Option<Vec2>,
    chance: Chance,
    /// Seconds since each shell went off.
    shell_ages: [f32; SHELLS],
    shells_fired: usize,
}

/// Whether a mode's particles can be made yet.
pub fn is_written(cast: &Cast, mode: Mode) -> bool {
    newborn(cast, mode, &mut Chance::seeded(0), Vec2::ZERO, Color::WHITE).is_some()
}

fn newborn(
    cast: &Cast,
    mode: Mode,
    chance: &mut Chance,
    centre: Vec2,
    color: Color,
) -> Option<Particle> {
    if cast.is_scripted() {
        chance.hold();
    }
    let mut particle = match mode {
        Mode::Rain => cast.call(|answer: &Recycle| (answer.raindrop)(chance)),
        Mode::Snow => cast.call(|answer: &Recycle| (answer.snowflake)(chance)),
        Mode::Confetti => cast.call(|answer: &Bursts| (answer.confetti)(chance)),
        Mode::Fireworks => {
            return cast.call(|answer: &Bursts| (answer.spark)(centre, color, chance));
        }
    }?;
    particle.position.x += centre.x;
    Some(particle)
}

impl Crowd {
    pub fn new(context: &Context<Scene>, mode: Mode) -> Self {
        let Context { cast, scene, seed, .. } = context;
        let shell_ages =
            std::array::from_fn(|shell| SHELL_SECONDS * (1.0 - shell as f32 / SHELLS as f32));
        let (particles, chance) = (Vec::with_capacity(scene.count), Chance::seeded(*seed));
        let mut crowd =
            Self { mode, particles, born: 0, steered: None, chance, shell_ages, shells_fired: 0 };
        let is_written = is_written(cast, mode);
        for _ in (0..scene.count).filter(|_| is_written || !mode.is_burst()) {
            let first = if is_written { crowd.replacement(cast) } else { plain(&mut crowd.chance) };
            // As if it had been falling for a while already.
            let head_start =
                if mode == Mode::Fireworks { 0.0 } else { crowd.chance.between(0.0, 2.25) };
            crowd
                .particles
                .push(Particle { position: first.position + vec2(0.0, head_start), ..first });
        }
        if mode.is_burst() && !cast.is_scripted() {
            let dt = ClockLimits::default().dt();
            (0..(HEAD_START / dt) as u32).for_each(|_| crowd.step(context, dt));
        }
        Self { born: crowd.particles.len() as u64, ..crowd }
    }

    fn replacement(&mut self, cast: &Cast) -> Particle {
        if self.mode == Mode::Fireworks {
            return SPENT;
        }
        self.born += 1;
        let centre = self.steered.unwrap_or_default();
        newborn(cast, self.mode, &mut self.chance, centre, Color::WHITE).unwrap_or(SPENT)
    }

    pub fn step(&mut self, context: &Context<Scene>, dt: f32) {
        let (cast, mut particles) = (&context.cast, std::mem::take(&mut self.particles));
        if self.mode == Mode::Fireworks {
            self.fire(cast, &mut particles, dt);
        }
        if self.mode.is_burst() {
            cast.call(|answer: &Bursts| (answer.fall)(&mut particles, context.scene.gravity, dt));
        }
        if self.mode == Mode::Snow {
            cast.call(|answer: &Recycle| {
                particles.iter_mut().for_each(|flake| (answer.flutter)(flake, &mut self.chance))
            });
        }
        let step =
            |answer: &Recycle| (answer.step)(&mut particles, dt, &mut || self.replacement(cast));
        if cast.call(step).is_none() {
            particles.iter_mut().for_each(|particle| particle.position += particle.velocity * dt);
        }
        self.particles = particles;
    }

    /// Sets off the shells whose time has come, and dims the others.
    fn fire(&mut self, cast: &Cast, particles: &mut [Particle], dt: f32) {
        let each = particles.len().div_ceil(SHELLS).max(1);
        for (age, shell) in self.shell_ages.iter_mut().zip(particles.chunks_mut(each)) {
            if *age >= SHELL_SECONDS {
                *age -= SHELL_SECONDS;
                self.shells_fired += 1;
                let color = Color::hex(SHELL_COLORS[self.shells_fired % SHELL_COLORS.len()]);
                let anywhere =
                    vec2(self.chance.between(-0.5, 0.5), self.chance.between(-0.55, 0.05));
                let centre = self.steered.unwrap_or(anywhere);
                shell.fill_with(|| {
                    newborn(cast, Mode::Fireworks, &mut self.chance, centre, color).unwrap_or(SPENT)
                });
                self.born += shell.len() as u64;
            }
            *age += dt;
            // It swells from nothing, so that a shell going off is no flash.
            let alpha = (*age / 0.1).min(1.0 - (*age / SHELL_SECONDS).powi(2)).clamp(0.0, 1.0);
            for spark in shell {
                spark.color.a = alpha;
                if spark.position.y < SPENT.position.y / 2.0 {
                    *spark = SPENT;
                }
            }
        }
    }
}

/// Something to watch until the rain is written.
fn plain(chance: &mut Chance) -> Particle {
    let position = vec2(chance.between(-1.0, 1.0), -1.25);
    Particle { position, velocity: vec2(0.0, 0.25), size: 0.005, color: MUTED }
}
