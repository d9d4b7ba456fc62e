//! Starts a sketch again without a section that has hung it, filled its memory or crashed it.

use std::process::ExitStatus;

use particle_formats::sketch::{Runaway, Supervision};

use super::program::SketchProgram;
use crate::system::process;

impl SketchProgram {
    /// For a sketch that somebody is to look at, with answers that may be wrong.
    pub fn supervised(mut self) -> Self {
        let file = self.file("runaway.txt");
        self.setup.supervision = Some(Supervision { file, is_tracing: false });
        self
    }

    /// If the sketch has ended by an answer's fault, readies it for another start, and says what
    /// will be different.
    pub fn recover(&mut self, status: ExitStatus) -> Option<String> {
        let is_fault = process::is_crash(status) || status.code() == Some(Runaway::STATUS);
        is_fault.then(|| self.setup.recover())?
    }
}
