//! The Particle Workbook's finished model, for its chapters and for your own projects.
//!
//! It opens no window, reads no file and never reads the system's clock: you pass the time to it.
//! Time is in seconds, and length is in any unit that you choose. The workbook uses pixels, and y
//! increases downwards.
//!
//! ```
//! use particle_model::{Body, Clock, ClockLimits, Forces, Walls, bounce, step, vec2};
//!
//! let walls = Walls::inside(vec2(640.0, 480.0), 8.0).expect("the ball fits");
//! let forces = Forces { acceleration: vec2(0.0, 500.0), drag_rate: 0.2 };
//! let mut ball = Body::new(vec2(40.0, 40.0), vec2(200.0, 0.0));
//! let mut clock = Clock::new(ClockLimits::default());
//!
//! // The frames have different lengths, as they do on a real display.
//! for frame_seconds in [0.016, 0.021, 0.009, 0.054] {
//!     for _ in 0..clock.advance(frame_seconds)?.steps {
//!         step(&mut ball, forces, clock.limits.dt());
//!         bounce(&mut ball, walls, 0.8);
//!     }
//! }
//! assert!(ball.position.x > 40.0 && walls.contains(ball.position));
//! # Ok::<(), particle_model::BadFrameTime>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Turn frames into steps | [`Clock`] |
//! | Move a body | [`step`], with [`try_update`] to reject NaN and infinity |
//! | Keep it on the screen | [`Walls`], [`bounce`] |
//! | Remove it when it dies | [`Mortal`], [`remove_dead`] |
//! | Give it a trail | [`remember`] |
//! | Make rain, fire, pollen or snow | [`weather`] |
//! | Find its neighbours | [`mesh`] |

#![warn(missing_docs)]

mod clock;
mod edges;
mod history;
mod lifetime;
pub mod mesh;
mod motion;
pub mod weather;

pub use clock::{Advance, BadFrameTime, Clock, ClockLimits, Dropped};
pub use edges::{Walls, bounce};
pub use glam::{Vec2, vec2};
pub use history::remember;
pub use lifetime::{Mortal, remove_dead};
pub use motion::{Body, Forces, NotFinite, exp, pow, step, try_update};
