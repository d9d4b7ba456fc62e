//! Rain, fire, pollen and snow: one emitter with four sets of numbers.
//!
//! Unlike the rest of the model, this module uses `f64`, and measures in pixels and whole ticks. A
//! tick is one step, used as the unit of time. Each tick spawns new particles, moves all particles,
//! and then removes the dead particles.
//!
//! ```
//! use particle_model::weather::{Emitter, Stream, Weather};
//!
//! let mut rain = Emitter::new(Weather::RAIN, Stream::go_pcg(5, Weather::RAIN.stream));
//! let mut drops = Vec::new();
//! for tick in 1..=120 {
//!     for _ in 0..rain.due() {
//!         rain.born += 1;
//!         drops.push(rain.draw(tick, rain.born));
//!     }
//!     drops.iter_mut().for_each(|drop| rain.weather.advance(drop));
//!     drops.retain(|drop| drop.dies > tick);
//! }
//! assert_eq!(drops.len(), 1035);
//! ```

mod emitter;
mod field;
mod presets;
mod rules;
mod stream;

pub use emitter::Emitter;
pub use field::{Field, HEIGHT, NIGHT, Rgb, Rgba, WIDTH, rgba};
pub use glam::{DVec2, dvec2};
pub use rules::{LEAST_MASS, Particle, Spread, Weather};
pub use stream::Stream;
