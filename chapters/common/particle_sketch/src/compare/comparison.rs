//! Two recordings of a script, and how far they have been shown.

use std::{marker::PhantomData, rc::Rc};

use particle_formats::report::Status;
use particle_model::Clock;

use super::difference::Difference;
use crate::{cast::Cast, snapshot::Snapshot};

pub struct Comparison<S> {
    pub cast: Rc<Cast>,
    pub got: Vec<Snapshot>,
    pub difference: Option<Difference>,
    /// The snapshot on show.
    pub at: usize,
    pub clock: Clock,
    pub sketch: PhantomData<S>,
}

impl<S> Comparison<S> {
    pub fn end(&self) -> usize {
        self.difference.as_ref().map_or(self.got.len() - 1, |difference| difference.at)
    }

    pub fn steps_left(&self) -> u64 {
        (self.end() - self.at) as u64
    }

    pub fn advance(&mut self, steps: u32) {
        self.at = self.end().min(self.at + steps as usize);
    }

    /// What there is to say at the end.
    pub fn outcome(&self) -> String {
        if let Some(difference) = &self.difference {
            return difference.to_string();
        }
        match self.cast.focus().unwrap_or(("the chapter", Status::NotStarted)) {
            (label, _) if self.cast.has_panicked() => {
                format!("{label} panicked, and the sketch went on without it")
            }
            (label, Status::Failed) => {
                format!("this scene does not show what is wrong with {label}: read its verdict")
            }
            (label, Status::Passed) => {
                format!("no section fails: this shows the chapter up to {label}")
            }
            (label, _) => format!("{label} has no running code to compare yet"),
        }
    }
}
