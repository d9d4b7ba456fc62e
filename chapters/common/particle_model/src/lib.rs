//! The finished model behind the Particle Workbook, for its chapters and for your own projects.
//!
//! It has no window, reads no file and never asks what time it is: you tell it. Time is in
//! seconds and length in whatever unit you like. The workbook uses pixels, with y down.
//!
//! ```
//! use particle_model::{Body, Clock, ClockLimits, Forces, Walls, bounce, step, vec2};
//!
//! let walls = Walls::inside(vec2(640.0, 480.0), 8.0).expect("the ball fits");
//! let forces = Forces { acceleration: vec2(0.0, 500.0), drag_rate: 0.2 };
//! let mut ball = Body::new(vec2(40.0, 40.0), vec2(200.0, 0.0));
//! let mut clock = Clock::new(ClockLimits::default());
//!
//! // Uneven frames, as a real display delivers them.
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
//! | Move a body | [`step`], guarded by [`try_update`] |
//! | Keep it in view | [`Walls`], [`bounce`] |
//! | Let it die | [`Mortal`], [`remove_dead`] |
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
