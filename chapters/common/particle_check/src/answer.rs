//! What a section is to the checks.

use std::any::Any;

use particle_formats::{Fixtures, InputError};

use crate::{probes::Probes, suite::Suite};

/// Somebody's functions for one section, with the means to judge them.
pub trait Answer: Any + Send + Sync {
    /// The section's name in the chapter's manifest.
    fn section(&self) -> &'static str;

    /// Adds the checks, simplest first: a verdict shows the first that fails.
    fn checks(&self, suite: &mut Suite) -> Result<(), InputError>;

    /// Adds the fixed inputs whose outputs tell the known mistakes apart.
    fn probes(&self, probes: &mut Probes);

    /// For a shader that does not compile: the compiler's message, and the same in plain words.
    fn rejection(&self) -> Option<(String, Option<String>)> {
        None
    }
}

impl dyn Answer {
    pub(crate) fn suite(&self, fixtures: Fixtures, seed: u64) -> Result<Suite, InputError> {
        let mut suite = Suite::new(fixtures, seed);
        self.checks(&mut suite)?;
        Ok(suite)
    }
}

/// The answers that a binary was built with. A section that was left out has none.
pub type Answers = Vec<Box<dyn Answer>>;
