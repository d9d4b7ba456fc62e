//! One layer while it plays.

use particle_model::{Body, Vec2};

use super::{
    births::{self, Births, Brood, Random, Source},
    flight::Flight,
    ground::{Ground, Surface},
    pool::Pool,
    pose::{Path, Pose},
};
use crate::{
    data::effect::{Effect, Event, Landing, Layer, Space},
    noise,
};

/// What all layers share during one step.
pub struct Step<'a> {
    pub dt: f32,
    /// The seconds that have been played before it.
    pub time: f64,
    pub path: Path,
    pub ground: &'a Ground,
    pub births: &'a mut Births,
}

#[derive(Debug)]
pub struct Playing {
    pub layer: Layer,
    pub pool: Pool,
    /// The index of the layer that each chain emits into.
    children: Vec<usize>,
    /// The fraction of a birth that the rate has left over.
    carried: f64,
    /// The rate has its own generator, so the step rate cannot change which numbers a birth gets.
    of_rate: Random,
    of_events: Random,
}

impl Playing {
    /// `effect` has been checked.
    pub fn new(effect: &Effect, layer: &Layer, [of_rate, of_events]: [Random; 2]) -> Self {
        let index_of = |name: &str| effect.layers.iter().position(|layer| layer.name == name);
        Self {
            children: layer.chains.iter().filter_map(|chain| index_of(&chain.layer)).collect(),
            layer: layer.clone(),
            pool: Pool::new(effect.budget as usize),
            carried: 0.0,
            of_rate,
            of_events,
        }
    }

    fn flight(&self, seconds: f32) -> Flight {
        Flight::new(self.layer.gravity.into(), self.layer.drag, seconds)
    }

    fn needs_settling(&self) -> bool {
        self.layer.landing != Landing::Pass || !self.children.is_empty()
    }

    /// Moves the particles that were born before this step.
    pub fn advance(&mut self, step: &mut Step<'_>) {
        if let Some(swirl) = self.layer.swirl {
            let drift = (step.time * f64::from(swirl.change) % f64::from(noise::PERIOD)) as f32;
            for (velocity, &position) in self.pool.velocity.iter_mut().zip(&self.pool.position) {
                *velocity += noise::swirl(position / swirl.size, drift) * swirl.strength * step.dt;
            }
        }
        self.pool.step(&self.flight(step.dt), step.dt);
        if self.needs_settling() {
            for index in 0..self.pool.len() {
                self.settle(index, self.pool.previous[index], step.dt, step);
            }
        }
        self.pool.count();
    }

    /// The births that are due from the rate, each at its own moment.
    pub fn emit(&mut self, intensity: f32, step: &mut Step<'_>) {
        let per_step = f64::from(self.layer.rate) * f64::from(intensity) * f64::from(step.dt);
        let (carried, due) = (self.carried, self.carried + per_step);
        self.carried = due.fract();
        let admitted = step.births.admit(due as u64);
        // If only some fit, they are still spread over the whole step.
        let stride = due.floor() / admitted.max(1) as f64;
        for number in 1..=admitted {
            let fraction = ((number as f64 * stride - carried) / per_step).min(1.0) as f32;
            let source = self.emitter(step, fraction, None);
            self.give_birth(source, true, step);
        }
    }

    /// The emitter at a fraction of the step, in this layer's space. `place` replaces its position.
    pub fn emitter(&self, step: &Step<'_>, fraction: f32, place: Option<Vec2>) -> Source {
        let (pose, left) = (step.path.at(fraction), step.dt * (1.0 - fraction));
        let (pose, velocity) = match (self.layer.space, place) {
            (Space::World, None) => (pose, step.path.velocity(step.dt)),
            (Space::World, Some(position)) => (Pose { position, ..pose }, Vec2::ZERO),
            (Space::Local, None) => (Pose::default(), Vec2::ZERO),
            (Space::Local, Some(position)) => {
                let position = Vec2::from_angle(-pose.angle).rotate(position - pose.position);
                (Pose { position, angle: 0.0 }, Vec2::ZERO)
            }
        };
        Source { pose, velocity, left }
    }

    /// Births at one moment, as far as they fit.
    pub fn burst(&mut self, count: u32, source: Source, step: &mut Step<'_>) {
        for _ in 0..step.births.admit(count.into()) {
            self.give_birth(source, false, step);
        }
    }

    fn give_birth(&mut self, source: Source, is_from_rate: bool, step: &mut Step<'_>) {
        let random = if is_from_rate { &mut self.of_rate } else { &mut self.of_events };
        let mut one = births::sample(&self.layer, source, random);
        let birthplace = one.position;
        // Where it would have been at the step's start. It is not drawn before its birth.
        one.previous -= one.velocity * (step.dt - source.left);
        (one.position, one.velocity) = self.flight(source.left).apply(birthplace, one.velocity);
        one.time = source.left * one.pace;
        self.pool.push(one);
        if self.needs_settling() {
            self.settle(self.pool.len() - 1, birthplace, source.left, step);
        }
    }

    /// Applies the ground and the chains to a particle that has just flown for `seconds`.
    fn settle(&mut self, index: usize, from: Vec2, seconds: f32, step: &mut Step<'_>) {
        let Layer { landing, restitution, friction, gravity, .. } = self.layer;
        let pool = &mut self.pool;
        if pool.details[index].is_done {
            // One that died on the ground was kept for a step, so that it was drawn on its way there.
            pool.time[index] = f32::MAX;
            return;
        }
        let (time, to, velocity) = (pool.time[index], pool.position[index], pool.velocity[index]);
        let since_death = ((time - 1.0) / pool.pace[index]).min(seconds);
        let hit = if landing == Landing::Pass { None } else { step.ground.hit(from, to) };
        let mut death = (time >= 1.0).then(|| {
            let position = to.lerp(from, since_death / seconds.max(f32::MIN_POSITIVE));
            Source { pose: Pose { position, angle: 0.0 }, velocity, left: since_death }
        });
        let mut landed = None;
        if let Some(hit) = hit {
            let gravity = Vec2::from(gravity);
            let mut body = Body::new(from, velocity - gravity * seconds);
            match landing {
                Landing::Die => body = Body::new(hit.position, velocity),
                _ => step.ground.sweep(
                    &mut body,
                    gravity,
                    Surface { restitution, friction },
                    seconds,
                ),
            }
            (pool.position[index], pool.velocity[index]) = (body.position, body.velocity);
            death = death
                .map(|death| Source { pose: Pose { position: hit.position, angle: 0.0 }, ..death });

            let (details, left) = (&mut pool.details[index], seconds * (1.0 - hit.fraction));
            if !details.has_landed && left >= since_death {
                details.has_landed = true;
                details.angle += std::mem::take(&mut details.turn) * time;
                let angle = hit.normal.perp().to_angle();
                landed =
                    Some(Source { pose: Pose { position: hit.position, angle }, velocity, left });
                death = landed.filter(|_| landing == Landing::Die).or(death);
            }
        }
        pool.details[index].is_done = death.is_some();
        landed.inspect(|&source| self.report(Event::Landing, source, step));
        death.inspect(|&source| self.report(Event::Death, source, step));
    }

    fn report(&mut self, event: Event, mut source: Source, step: &mut Step<'_>) {
        if self.layer.space == Space::Local {
            let pose = step.path.at(1.0 - source.left / step.dt);
            source.pose.position = pose.position + pose.facing().rotate(source.pose.position);
            source.velocity = step.path.velocity(step.dt) + pose.facing().rotate(source.velocity);
        }
        for (chain, &layer) in self.layer.chains.iter().zip(&self.children) {
            if chain.on == event && self.of_events.unit() < chain.chance {
                step.births.ask(Brood { layer, count: chain.count, source });
            }
        }
    }
}
