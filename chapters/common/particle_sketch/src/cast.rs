//! The answers that play in a sketch, and what is wrong with those that do not.

use std::{any::Any, cell::RefCell, collections::BTreeMap, path::PathBuf};

use particle_check::{Answer, Answers, Panic, catch};
use particle_formats::{
    report::Status,
    sketch::{SketchRequest, SketchSetup},
};

use crate::{
    snapshot::Snapshot,
    supervisor::{Sizes, supervised},
};

pub struct Cast {
    answers: Answers,
    setup: SketchSetup,
    /// For `--compare`: the script as the solutions play it.
    pub(crate) expected: Vec<Snapshot>,
    /// The first panic of each section.
    panics: RefCell<BTreeMap<&'static str, Panic>>,
}

impl Cast {
    pub fn new(answers: Answers, setup: SketchSetup) -> Self {
        Self { answers, setup, expected: Vec::new(), panics: RefCell::default() }
    }

    /// For a benchmark, whose list has all its sections `parts` times: a cast for each part.
    pub(crate) fn split(self, parts: usize) -> Vec<Self> {
        let (length, mut answers) = (self.answers.len() / parts, self.answers.into_iter());
        let part = |_| Self::new(answers.by_ref().take(length).collect(), self.setup.clone());
        (0..parts).map(part).collect()
    }

    /// A section's answer with no guard around it, for calls that are too many to guard each.
    pub fn answer<A: Answer>(&self) -> Option<&A> {
        self.answers.iter().find_map(|answer| (&**answer as &dyn Any).downcast_ref())
    }

    /// Whether this is one side of a comparison.
    pub fn is_scripted(&self) -> bool {
        matches!(self.setup.request, Some(SketchRequest::Record(_) | SketchRequest::Compare(_)))
    }

    /// Calls into a section's answer. `None` if it was left out, is unwritten or panics: the
    /// sketch then does without it.
    pub fn call<A: Answer, R>(&self, call: impl FnOnce(&A) -> R) -> Option<R> {
        self.call_given(&[], call)
    }

    /// The same. If the call has to be stopped, the note says how large its inputs were.
    pub fn call_given<A: Answer, R>(
        &self,
        sizes: Sizes<'_>,
        call: impl FnOnce(&A) -> R,
    ) -> Option<R> {
        let answer = self.answer::<A>()?;
        supervised(&[answer.section()], sizes, || catch(|| call(answer)))
            .map_err(|panic| {
                let mut panics = self.panics.borrow_mut();
                let first = panics.entry(A::section(answer)).or_insert_with(|| panic.clone());
                if first.todo().is_some() {
                    *first = panic;
                }
            })
            .ok()
    }

    /// A section's answer with no guard around it, if it gets through `trial`.
    pub fn tried<A: Answer + Copy, R>(&self, trial: impl FnOnce(&A) -> R) -> Option<A> {
        self.call(trial).and(self.answer().copied())
    }

    /// Whether the harness has found that a section fails its checks.
    pub fn fails(&self, section: &str) -> bool {
        self.has_status(section, Status::Failed)
    }

    /// Whether the harness has found that a section is not started.
    pub fn is_unstarted(&self, section: &str) -> bool {
        self.has_status(section, Status::NotStarted)
    }

    fn has_status(&self, section: &str, status: Status) -> bool {
        self.setup.sections.iter().any(|state| state.name == section && state.status == status)
    }

    /// The program that runs shaders on a graphics card, or why there is none. `None` if the sketch
    /// is not meant to use one.
    pub fn device(&self) -> Option<&Result<PathBuf, String>> {
        self.setup.device.as_ref()
    }

    pub(crate) fn setup(&self) -> &SketchSetup {
        &self.setup
    }

    pub(crate) fn author(&self) -> &str {
        &self.setup.author
    }

    /// The label and the status of the section that a comparison is about.
    pub(crate) fn focus(&self) -> Option<(&str, Status)> {
        self.setup.sections.last().map(|last| (last.label.as_str(), last.status))
    }

    pub(crate) fn has_panicked(&self) -> bool {
        self.panics.borrow().values().any(|panic| panic.todo().is_none())
    }

    /// A line for each section that is missing from the picture or cannot be trusted in it.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut panics = self.panics.borrow().clone();
        let (mut notes, mut unstarted) = (Vec::new(), Vec::new());
        for section in &self.setup.sections {
            let (label, status) = (&section.label, section.status);
            let panic = panics.remove(section.name.as_str()).filter(|panic| panic.todo().is_none());
            let label = match &section.mistake {
                Some(title) => format!("{label} ({title})"),
                None => label.clone(),
            };
            if let Some(what) = &section.stopped {
                notes.push(format!("{label}: {what}. The sketch goes on without it"));
                continue;
            }
            notes.push(match (panic, status) {
                (Some(panic), _) => format!("{label}: panicked: {panic}"),
                (None, Status::Passed) => continue,
                (None, Status::NotStarted) => {
                    unstarted.push(section);
                    continue;
                }
                (None, Status::Failed) => format!("{label}: fails its checks, and is used anyway"),
                (None, _) => format!("{label}: {status}. It adds {}", section.adds),
            });
        }
        // Only the next one gets a whole sentence, or the notes would hide the sketch.
        if let [next, later @ ..] = &unstarted[..] {
            notes.push(format!("{}: not started. It adds {}", next.label, next.adds));
            let later: Vec<_> = later.iter().map(|section| section.label.as_str()).collect();
            notes.extend(
                (!later.is_empty()).then(|| format!("Also not started: {}", later.join(", "))),
            );
        }
        // Started by Cargo and not by the harness, a sketch knows only what it has met itself.
        notes.extend(panics.iter().map(|(section, panic)| format!("{section}: {panic}")));
        notes
    }
}
