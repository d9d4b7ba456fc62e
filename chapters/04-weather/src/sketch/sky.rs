//! One weather, run by the sections that are written. It does without the others.

use particle_model::{
    Vec2,
    weather::{Emitter, Field, HEIGHT, NIGHT, Particle, Stream, WIDTH, Weather},
};
use particle_sketch::{Cast, Cells, Context};
use weather_sketch::{Generator, Scene};

use crate::sections::{blend::Blend, draw::Draw, forces::Forces, snow::Snow, streams::Streams};

pub struct Sky {
    pub name: &'static str,
    pub emitter: Emitter,
    /// Until streams are written it has none, and takes its numbers from the sketch's one generator.
    pub has_own_stream: bool,
    /// The point of the field that it has been steered to.
    pub steered: Option<Vec2>,
    pub particles: Vec<Particle>,
}

impl Sky {
    pub fn new(context: &Context<Scene>, (name, weather): (&'static str, Weather)) -> Self {
        let Context { cast, scene, seed, .. } = context;
        let own = match scene.generator {
            Generator::GoPcg => Some(Stream::go_pcg(*seed, weather.stream)),
            Generator::Xoshiro => cast
                .call(|answer: &Streams| Stream::Xoshiro((answer.stream)(*seed, weather.stream))),
        };
        let has_own_stream = own.is_some();
        let emitter = Emitter::new(weather, own.unwrap_or_else(|| Stream::xoshiro(*seed, 0)));
        Self { name, emitter, has_own_stream, steered: None, particles: Vec::new() }
    }

    pub fn step(&mut self, context: &Context<Scene>, shared: &mut Stream) {
        let (cast, tick, budget) = (&context.cast, context.tick, context.scene.budget);
        let due = self.emitter.due() as usize;
        let Emitter { weather, stream, born, refused, .. } = &mut self.emitter;
        let weather = weather_sketch::steered(*weather, self.steered);
        let stream = if self.has_own_stream { stream } else { shared };
        let converts = matches!(stream, Stream::Xoshiro(_))
            && cast.call(|answer: &Streams| (answer.unit)(0)).is_some();
        let mut random = || match converts {
            true => cast.call(|answer: &Streams| (answer.unit)(stream.bits())).unwrap_or(0.5),
            false => stream.unit(),
        };
        let births = due.min(budget.saturating_sub(self.particles.len()));
        *refused += (due - births) as u64;
        for _ in 0..births {
            *born += 1;
            let drawn =
                cast.call(|answer: &Draw| (answer.draw)(&weather, tick, *born, &mut random));
            self.particles.push(drawn.unwrap_or_else(|| average(&weather, tick, *born)));
        }

        let advance_all = |answer: &Forces| {
            self.particles.iter_mut().for_each(|one| (answer.advance)(one, &weather))
        };
        if cast.call(advance_all).is_none() {
            self.particles.iter_mut().for_each(|particle| particle.position += particle.velocity);
        }
        self.particles.retain(|particle| particle.dies > tick);
    }

    pub fn row(&self, context: &Context<Scene>) -> Cells {
        let field = self.field(context);
        weather_sketch::row(self.name, &self.emitter, context.tick, &self.particles, &field)
    }

    pub fn field(&self, context: &Context<Scene>) -> Field {
        let (weather, bare) = (&self.emitter.weather, || Field::new(WIDTH, HEIGHT, NIGHT));
        let blended = |answer: &Blend| {
            let mut field = bare();
            // A wrong force can throw a particle further than `paint` has to cope with.
            let is_in_reach = |particle: &&Particle| particle.position.abs().max_element() <= 1e6;
            for particle in self.particles.iter().filter(is_in_reach) {
                let color = (answer.color)(particle, weather, context.tick);
                (answer.paint)(&mut field, particle.position, weather.pixels, color);
            }
            field
        };
        context.cast.call(blended).unwrap_or_else(|| {
            let mut field = bare();
            self.particles
                .iter()
                .for_each(|particle| field.paint(particle.position, [1, 1], [0.8, 0.8, 0.8, 1.0]));
            field
        })
    }
}

/// The student's snow, or why it cannot be run.
pub fn snow(cast: &Cast) -> Result<Weather, &'static str> {
    let weather = cast.call(|Snow(snow)| snow()).unwrap_or(Snow::STARTER);
    Snow::danger(&weather).map_or(Ok(weather), Err)
}

fn average(weather: &Weather, born: u64, serial: u64) -> Particle {
    let (position, velocity, mass) =
        (weather.at.middle, weather.velocity.middle, weather.mass.middle);
    Particle { serial, position, velocity, mass, born, dies: born + u64::from(weather.life.middle) }
}
