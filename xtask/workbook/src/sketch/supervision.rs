//! Starts a sketch again without a section that has hung it, filled its memory or crashed it.

use std::{fs, process::ExitStatus};

use particle_formats::report::{Runaway, Supervision};

use super::program::SketchProgram;
use crate::system::process;

impl SketchProgram {
    /// For a sketch that somebody is to look at, with answers that may be wrong.
    pub fn supervised(mut self) -> Self {
        let file = self.file("runaway.json");
        self.setup.supervision = Some(Supervision { file, is_tracing: false });
        self
    }

    /// If the sketch has ended by an answer's fault, readies it for another start, and says what
    /// will be different.
    pub fn recover(&mut self, status: ExitStatus) -> Option<String> {
        let supervision = self.setup.supervision.as_mut()?;
        if !process::is_crash(status) && status.code() != Some(Runaway::STATUS) {
            return None;
        }
        let report = fs::read_to_string(&supervision.file).unwrap_or_default();
        let Ok(Runaway { sections, what }) = serde_json::from_str(&report) else {
            let was_tracing = std::mem::replace(&mut supervision.is_tracing, true);
            return (!was_tracing)
                .then(|| "The sketch has crashed. It starts again, to find the cause.".into());
        };
        supervision.is_tracing = false;
        fs::remove_file(&supervision.file).ok()?;
        let mut labels = Vec::new();
        for state in &mut self.setup.sections {
            if state.stopped.is_none() && sections.contains(&state.name) {
                state.stopped = Some(what.clone());
                labels.push(state.label.as_str());
            }
        }
        let them = if labels.len() == 1 { "it" } else { "them" };
        (!labels.is_empty()).then(|| {
            format!("{}: {what}. The sketch starts again without {them}.", labels.join(", "))
        })
    }
}
