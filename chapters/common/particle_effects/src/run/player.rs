//! An effect while it plays.

use std::time::Duration;

use particle_model::{Body, Clock, ClockLimits, Vec2};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use super::{
    births::{Births, Random},
    ground::Ground,
    layer::{Playing, Step},
    pose::{Path, Pose},
    showing::{LANES, Looks},
};
use crate::{
    data::{
        effect::{Effect, Space, Texture},
        error::EffectError,
        ready::Ready,
    },
    look::{atlas::Atlas, sprite::Sprite, textures},
};

/// A longer frame is a stall, and the effect does not try to catch up with it.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// Far beyond any screen, and near enough that nothing overflows.
const FURTHEST: Vec2 = Vec2::splat(1e9);

/// One playing of all the bursts.
#[derive(Clone, Copy, Debug)]
struct Shot {
    start: f64,
    /// `None` follows the emitter.
    place: Option<Vec2>,
}

/// Plays an [`Effect`]. It needs no window, and never reads the system's clock.
///
/// The same effect, seed and calls give the same particles. All memory for particles is reserved at
/// the start, so a step allocates nothing.
///
/// ```
/// use particle_effects::{Player, Ready};
///
/// let mut fire = Player::new(&Ready::Fire.effect(), 1)?;
/// let mut sprites = Vec::new();
/// for frame in 0..144 {
///     fire.move_to([frame as f32, 300.0]);
///     fire.update(1.0 / 144.0);
///     fire.sprites(&mut sprites);
/// }
/// assert!(sprites.len() > 50);
/// # Ok::<(), particle_effects::EffectError>(())
/// ```
#[derive(Debug)]
pub struct Player {
    layers: Vec<Playing>,
    looks: Vec<Looks>,
    ground: Ground,
    budget: usize,
    births: Births,
    clock: Clock,
    steps: u64,
    warm_up_steps: u32,
    /// How far into the last step the picture is.
    fraction: f32,
    /// The emitter during the last step, and where the game has put it since.
    path: Path,
    target: Pose,
    intensity: f32,
    shots: Vec<Shot>,
    next_shot: f64,
    repeat: f64,
    /// The time of a shot's last burst. Negative if there are no bursts.
    last_burst: f64,
}

impl Player {
    /// Starts an effect that uses only the built-in textures. The warm-up happens in the first
    /// update, so you can place the emitter and set the ground before it.
    ///
    /// # Errors
    ///
    /// If [`Effect::check`] refuses the effect, or if it has a [`Texture::Own`].
    pub fn new(effect: &Effect, seed: u64) -> Result<Self, EffectError> {
        Self::start(effect, seed, None)
    }

    /// Starts an effect that may use the game's own textures.
    ///
    /// # Errors
    ///
    /// If [`Effect::check`] refuses the effect, or if `atlas` lacks one of its textures.
    pub fn with_atlas(effect: &Effect, seed: u64, atlas: &Atlas) -> Result<Self, EffectError> {
        Self::start(effect, seed, Some(atlas))
    }

    fn start(effect: &Effect, seed: u64, atlas: Option<&Atlas>) -> Result<Self, EffectError> {
        effect.check()?;
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut layers, mut looks) = (Vec::new(), Vec::new());
        for (index, layer) in effect.layers.iter().enumerate() {
            let texture = &layer.texture;
            let cells =
                atlas.map_or_else(|| textures::cells(texture), |atlas| atlas.cells(texture));
            if let (Texture::Own(name), []) = (texture, &cells[..]) {
                let cause = format!("is {name:?}, which the game has not added to an `Atlas`");
                return Err(EffectError::new("texture", cause).inside("layer", index));
            }
            looks.push(Looks::bake(layer, &cells));
            let streams = [(); 2].map(|()| {
                generator.jump();
                Random(generator.clone())
            });
            layers.push(Playing::new(effect, layer, streams));
        }
        let rate = effect.steps_per_second;
        let limits = ClockLimits::new(Duration::from_secs(1) / rate, LONGEST_FRAME, rate);
        let pose = Pose { position: effect.position.into(), angle: 0.0 };
        let bursts = effect.layers.iter().flat_map(|layer| &layer.bursts);
        let last_burst = bursts.map(|burst| f64::from(burst.at)).fold(-1.0, f64::max);
        let repeat = effect.repeat.map_or(f64::INFINITY, f64::from);
        let has_chains = effect.layers.iter().any(|layer| !layer.chains.is_empty());
        Ok(Self {
            layers,
            looks,
            ground: Ground::through(effect.ground.iter().copied()),
            budget: effect.budget as usize,
            births: Births::new(effect.budget as usize, has_chains),
            clock: Clock::new(limits.unwrap_or_default()),
            steps: 0,
            warm_up_steps: (effect.warm_up * rate as f32).round() as u32,
            fraction: 1.0,
            path: Path { start: pose, end: pose },
            target: pose,
            intensity: 1.0,
            shots: Vec::with_capacity((last_burst / repeat) as usize + 3),
            next_shot: 0.0,
            repeat,
            last_burst,
        })
    }

    /// Moves the emitter during the next update. Births are spread along the way. A position that is
    /// not finite is ignored.
    pub fn move_to(&mut self, position: impl Into<Vec2>) {
        self.target.position = usable(position.into()).unwrap_or(self.target.position);
    }

    /// Teleports the emitter, which leaves no trail.
    pub fn jump_to(&mut self, position: impl Into<Vec2>) {
        self.move_to(position);
        (self.path.start.position, self.path.end.position) =
            (self.target.position, self.target.position);
    }

    /// Turns the emitter during the next update, and with it every layer's shape and direction.
    /// The angle is in degrees, clockwise, and starts at 0.
    pub fn turn_to(&mut self, degrees: f32) {
        if degrees.is_finite() {
            self.target.angle = (degrees % 360.0).to_radians();
        }
    }

    /// Multiplies every rate by this factor, from 0 to 1,000. At 0, the effect's bursts stop too,
    /// but [`Self::burst_at`] still works. Live particles finish their lives.
    pub fn set_intensity(&mut self, intensity: f32) {
        self.intensity = if intensity > 0.0 { intensity.min(1000.0) } else { 0.0 };
    }

    /// Plays all the effect's bursts once more, at this place. So one player can show many
    /// explosions, within one budget.
    pub fn burst_at(&mut self, position: impl Into<Vec2>) {
        if let Some(place) = usable(position.into()) {
            let start = self.time_after(self.steps + u64::from(self.warm_up_steps));
            // The effect's own shots must still find room without allocating.
            self.shots.reserve((self.last_burst / self.repeat) as usize + 4);
            self.shots.push(Shot { start, place: Some(place) });
        }
    }

    /// Replaces the effect's own ground.
    pub fn set_ground(&mut self, ground: Ground) {
        self.ground = ground;
    }

    /// Lets a frame's time pass, in as many fixed steps as fit. Over 0.1 s counts as 0.1 s. A time
    /// that is negative or not finite counts as 0.
    pub fn update(&mut self, seconds: f32) {
        self.warm_up();
        let steps = self.clock.advance(seconds.into()).map_or(0, |advance| advance.steps);
        self.fraction = self.clock.carried.div_duration_f32(self.clock.limits.step());
        for left in (1..=steps).rev() {
            // The target belongs to the end of the frame, which is later than the last step's end.
            self.step_to(self.path.end.towards(self.target, 1.0 / (left as f32 + self.fraction)));
        }
    }

    /// Takes one step, for a game that has its own fixed step of the same length. Then use
    /// [`Self::sprites_between`].
    pub fn step(&mut self) {
        self.warm_up();
        self.fraction = 1.0;
        self.step_to(self.target);
    }

    fn warm_up(&mut self) {
        if self.steps == 0 {
            self.path = Path { start: self.target, end: self.target };
            (0..std::mem::take(&mut self.warm_up_steps)).for_each(|_| self.step_to(self.target));
        }
    }

    fn time_after(&self, steps: u64) -> f64 {
        steps as f64 * self.clock.limits.step().as_secs_f64()
    }

    fn step_to(&mut self, end: Pose) {
        let (time, later) = (self.time_after(self.steps), self.time_after(self.steps + 1));
        (self.path, self.steps) = (Path { start: self.path.end, end }, self.steps + 1);
        while self.next_shot < later {
            self.shots.extend(
                (self.intensity > 0.0).then_some(Shot { start: self.next_shot, place: None }),
            );
            self.next_shot += self.repeat;
        }
        let Self { layers, ground, births, path, .. } = self;
        let step = &mut Step { dt: self.clock.limits.dt(), time, path: *path, ground, births };
        layers.iter_mut().for_each(|playing| playing.advance(step));
        step.births.room = self.budget - layers.iter().map(|one| one.pool.live).sum::<usize>();
        for playing in layers.iter_mut() {
            playing.emit(self.intensity, step);
            for shot in &self.shots {
                for index in 0..playing.layer.bursts.len() {
                    let burst = playing.layer.bursts[index];
                    let moment = shot.start + f64::from(burst.at);
                    if (time..later).contains(&moment) {
                        let fraction = ((moment - time) / (later - time)) as f32;
                        playing.burst(
                            burst.count,
                            playing.emitter(step, fraction, shot.place),
                            step,
                        );
                    }
                }
            }
        }
        // A child may land or die in the step of its birth, and so add to the list.
        let mut next = 0;
        while let Some(&brood) = step.births.waiting.get(next) {
            layers[brood.layer].burst(brood.count, brood.source, step);
            next += 1;
        }
        step.births.waiting.clear();
        self.shots.retain(|shot| shot.start + self.last_burst >= later);
    }

    /// Replaces the contents of `sprites` with what to draw now, from back to front.
    ///
    /// The picture lies between the last two steps, so motion is smooth at any frame rate.
    pub fn sprites(&self, sprites: &mut Vec<Sprite>) {
        self.sprites_between(self.fraction, sprites);
    }

    /// The same, at a fraction of the last step that you choose: 0 is its start, and 1 is its end.
    pub fn sprites_between(&self, fraction: f32, sprites: &mut Vec<Sprite>) {
        let fraction = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
        let stored: usize = self.layers.iter().map(|one| one.pool.len()).sum();
        sprites.resize(stored + LANES, Sprite::default());
        let (moment, emitter) = ((fraction, self.clock.limits.dt()), self.path.at(fraction));
        let mut count = 0;
        for (Playing { layer, pool, .. }, looks) in self.layers.iter().zip(&self.looks) {
            count += looks.show((layer, pool), moment, emitter, &mut sprites[count..]);
        }
        sprites.truncate(count);
    }

    /// The live particles after the last step, in the world's coordinates, each with the index of
    /// its layer. Within a layer, the oldest comes first.
    pub fn particles(&self) -> impl Iterator<Item = (usize, Body)> {
        self.layers.iter().enumerate().flat_map(move |(number, Playing { layer, pool, .. })| {
            let origin = if layer.space == Space::Local { self.path.end } else { Pose::default() };
            let facing = origin.facing();
            (0..pool.len()).filter(|&index| pool.time[index] < 1.0).map(move |index| {
                let position = origin.position + facing.rotate(pool.position[index]);
                let velocity = facing.rotate(pool.velocity[index]);
                (number, Body { position, velocity, age: pool.time[index] / pool.pace[index] })
            })
        })
    }

    /// The number of live particles. It is never above the budget.
    #[must_use]
    pub fn live(&self) -> usize {
        self.layers.iter().map(|one| one.pool.live).sum()
    }

    /// The number of births so far that did not fit in the budget.
    #[must_use]
    pub fn dropped(&self) -> u64 {
        self.births.dropped
    }

    /// Whether nothing is alive and nothing more will be born, so that the game can drop the player.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        let has_bursts = self.last_burst >= 0.0;
        let will_emit = self.layers.iter().any(|one| one.layer.rate > 0.0)
            || has_bursts && self.next_shot.is_finite();
        self.live() == 0 && self.shots.is_empty() && !(will_emit && self.intensity > 0.0)
    }

    /// Where the emitter has last been sent.
    #[must_use]
    pub fn position(&self) -> Vec2 {
        self.target.position
    }

    /// The ground that its particles hit.
    #[must_use]
    pub fn ground(&self) -> &Ground {
        &self.ground
    }
}

impl Ready {
    /// Starts it, with this seed.
    #[must_use]
    pub fn player(self, seed: u64) -> Player {
        Player::new(&self.effect(), seed).expect("a test plays every ready effect")
    }
}

fn usable(position: Vec2) -> Option<Vec2> {
    position.is_finite().then(|| position.clamp(-FURTHEST, FURTHEST))
}
