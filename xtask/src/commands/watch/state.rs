//! What the watch knows, and how a save changes it.

use std::ffi::OsString;

use anyhow::Result;
use particle_formats::report::Status;
use workbook::contents::{Chapter, Section, Workbook};
use workbook::judge::{
    DEFAULT_SEED, Verdict,
    cases::Cases,
    progress::{self, Attempt},
};
use workbook::system::{
    console::{BAD, paint, wrap},
    disk,
    interrupt::Interrupted,
};

use super::{keyboard::Keyboard, pane::Pane, question::Question, typing::Typing, window::Window};

pub struct Watch<'a> {
    pub workbook: &'a Workbook,
    pub sections: Vec<Section<'a>>,
    /// Of each section, as last seen.
    pub statuses: Vec<Status>,
    pub section: Section<'a>,
    /// `None` while trouble with the workbook keeps the checks from running.
    pub verdict: Option<Verdict>,
    /// The section that has just passed, shown above the next.
    pub passed: Option<(Section<'a>, Verdict)>,
    /// The answer to the last key, or that trouble.
    pub message: Option<String>,
    pub hints: Hints,
    pub view: View<'a>,
    pub window: Option<Window<'a>>,
    /// For the sketch.
    pub flags: Vec<OsString>,
    pub keyboard: Option<&'a Keyboard>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hints {
    Hidden,
    /// They are the message, so the key for a hint asks for one more.
    Asked,
    /// They were asked for before the last save, and stay if there is room.
    Kept,
}

/// What has the screen and the keys.
pub enum View<'a> {
    Verdict,
    Question(Question<'a>),
    Sections(Pane),
    /// The list, and maybe one case in front of it.
    Cases(Box<Cases<'a>>, Pane, Option<Pane>),
    Typing(Typing<'a>),
    Text(Pane),
}

impl<'a> Watch<'a> {
    /// An error becomes the message, because the next save may mend it.
    pub fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        match action(self) {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => {
                self.say(&format!("{} {}", paint(BAD, "error:"), disk::explained(&error)));
                self.view = View::Verdict;
            }
            Ok(()) => {}
        }
        Ok(())
    }

    pub fn say(&mut self, message: &str) {
        (self.message, self.hints) = (Some(wrap("", message)), Hints::Hidden);
    }

    pub fn check(&mut self, section: Section<'a>) -> Result<()> {
        if section != self.section {
            self.hints = Hints::Hidden;
        } else if self.hints == Hints::Asked {
            self.hints = Hints::Kept;
        }
        (self.section, self.verdict, self.message, self.view) =
            (section, None, None, View::Verdict);
        let (at, verdict) = (self.place(section), Attempt::read(section).judge(DEFAULT_SEED)?);
        (self.statuses[at], self.verdict) = (verdict.status, Some(verdict));
        Ok(())
    }

    pub fn place(&self, section: Section<'a>) -> usize {
        self.sections.iter().position(|&one| one == section).expect("it is one of the workbook's")
    }

    /// Of those that were saved together, the one to turn to.
    pub fn foremost(&self, saved: &[Section<'a>]) -> Section<'a> {
        if saved.contains(&self.section) { self.section } else { saved[0] }
    }

    /// Turns to what was saved, and moves on if that passes.
    pub fn follow(&mut self, saved: &[Section<'a>]) -> Result<()> {
        let section = self.foremost(saved);
        let others: Vec<_> = saved.iter().copied().filter(|&other| other != section).collect();
        for (&other, status) in others.iter().zip(progress::statuses(&others)?) {
            let at = self.place(other);
            self.statuses[at] = status;
        }
        self.passed = None;
        self.check(section)?;
        if let Some(next) = self.next_unpassed()
            && let Some(verdict) = self.verdict.take_if(|verdict| verdict.passes())
        {
            self.passed = Some((section, verdict));
            self.check(next)?;
        }
        Ok(())
    }

    pub fn next_unpassed(&self) -> Option<Section<'a>> {
        let is_unpassed =
            |&section: &Section<'a>| self.statuses[self.place(section)] != Status::Passed;
        self.workbook.others(self.section).into_iter().find(is_unpassed)
    }

    /// Right after a pass, the sketch and the solution to see are those of the section that passed.
    pub fn latest(&self) -> Section<'a> {
        self.passed.as_ref().map_or(self.section, |(passed, _)| *passed)
    }

    /// Does `check`. Meanwhile an open window gets the present code of `chapter`. Says whether that
    /// has left a new message.
    pub fn with_window(
        &mut self,
        chapter: &'a Chapter,
        check: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<bool> {
        let Some(mut window) = self.window.take() else { return check(self).map(|()| false) };
        window.live.chapter = chapter;
        window.printed.clear();
        let update = window.live.update(|| check(self));
        self.window = Some(window);
        let before = self.message.clone();
        self.attempt(|watch| {
            watch.message = update?.refusal.map(|why| wrap("", why)).or(before.clone());
            Ok(())
        })?;
        Ok(self.message != before)
    }
}
