//! Runs a section's checks against an answer.
//!
//! A section is a struct of function pointers that implements [`Answer`]. A chapter's binaries
//! fill it from `exercises/` or `solutions/`, so one set of checks serves both.

mod allocator;
#[cfg(target_os = "linux")]
mod confinement;
mod inputs;
mod last_given;
mod meeting;
mod panics;
mod printing;
mod probes;
mod runner;
mod suite;
mod trial;
mod watchdog;

use std::any::Any;

pub use allocator::{Allocations, allocations, bytes_held, count_bytes_held};
pub use inputs::{Inputs, dealing, unit};
pub use meeting::Meeting;
pub use panics::{Panic, catch};
pub use particle_formats::{InputError, Row};
pub use printing::print;
pub use probes::Probes;
pub use runner::{assert_pass, failures, is_requested, leave_with, serve};
pub use suite::{Suite, precise_vector, vector, vectors};
pub use trial::{Trial, pair, plain, tuple};
pub use watchdog::Watchdog;

/// Somebody's functions for one section, with the means to judge them.
pub trait Answer: Any + Send + Sync {
    /// The section's name in the chapter's manifest.
    fn section(&self) -> &'static str;

    /// Adds the checks, simplest first: a verdict shows the first that fails.
    fn checks(&self, suite: &mut Suite) -> Result<(), InputError>;

    /// Adds the fixed inputs whose outputs tell the known mistakes apart.
    fn probes(&self, probes: &mut Probes);
}

/// The answers that a binary was built with. A section that was left out has none.
pub type Answers = Vec<Box<dyn Answer>>;
