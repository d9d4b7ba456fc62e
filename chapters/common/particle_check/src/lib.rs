//! Runs a section's checks against an answer.
//!
//! A section is a struct of function pointers that implements [`Answer`]. A chapter's binaries
//! fill it from `exercises/` or `solutions/`, so one set of checks serves both.

mod allocator;
mod answer;
mod cases;
#[cfg(target_os = "linux")]
mod confinement;
mod in_process;
mod inputs;
mod last_given;
mod meeting;
mod observing;
mod own_tests;
mod panics;
mod printing;
mod probes;
mod runner;
mod sample;
mod shaders;
mod showing;
mod suite;
mod transcript;
mod trial;
mod value;
mod watchdog;

pub use allocator::{Allocations, allocations, bytes_held, count_bytes_held};
pub use answer::{Answer, Answers};
pub use in_process::{assert_pass, behaviour, failures, observations, outcomes};
pub use inputs::{Inputs, dealing, unit};
pub use meeting::Meeting;
pub use own_tests::prepare_own_test;
pub use panics::{Panic, catch};
pub use particle_formats::{InputError, Row, Source};
pub use printing::print;
pub use probes::Probes;
pub use runner::{leave_with, serve};
pub use shaders::{Shaders, given_shaders};
pub use showing::{ends, pair, plain, tuple};
pub use suite::{Suite, precise_vector, vector, vectors};
pub use trial::Trial;
pub use value::Value;
pub use watchdog::Watchdog;
