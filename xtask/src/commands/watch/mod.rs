//! `watch`: the student's loop.

mod keyboard;
mod question;
mod saves;
mod screen;
mod terminal;
mod window;

use std::{
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use particle_formats::report::Status;
use workbook::build;
use workbook::contents::{Section, Workbook, inventory};
use workbook::judge::{
    DEFAULT_SEED, Verdict,
    progress::{self, Attempt},
};
use workbook::system::{
    console::{self, BAD, paint, wrap},
    disk,
    interrupt::{self, Interrupted},
};

use super::{hint, reset, undo};
use crate::listing;
use keyboard::{Key, Keyboard};
pub use keyboard::{has_terminal, is_dumb};
use question::{Question, Replacement, Reply};
use saves::Saves;
use screen::Screen;
use window::{News, Window};

const POLL: Duration = Duration::from_millis(30);
/// When one of these changes, this program is out of date, and so is its list of chapters.
const FOUNDATIONS: [&str; 6] = [
    "Cargo.toml",
    "xtask/src",
    "xtask/start",
    "xtask/workbook",
    "chapters/common/particle_formats",
    inventory::FILE,
];
const FOUNDATIONS_POLL: Duration = Duration::from_millis(500);

struct Watch<'a> {
    workbook: &'a Workbook,
    sections: Vec<Section<'a>>,
    /// Of each section, as last seen.
    statuses: Vec<Status>,
    section: Section<'a>,
    /// `None` while trouble with the workbook keeps the checks from running.
    verdict: Option<Verdict>,
    /// The section that has just passed, shown above the next.
    passed: Option<(Section<'a>, Verdict)>,
    /// The answer to the last key, or that trouble.
    message: Option<String>,
    window: Option<Window<'a>>,
    question: Option<Question<'a>>,
    keyboard: Option<&'a Keyboard>,
}

pub fn run(workbook: &Workbook, what: Option<&str>) -> Result<ExitCode> {
    let saves = Saves::new(workbook);
    let (section, sections) =
        (progress::current(workbook, what)?, workbook.sections().collect::<Vec<_>>());
    let statuses = progress::statuses(&sections)?;
    let keyboard = has_terminal().then(Keyboard::take);
    let mut watch = Watch {
        workbook,
        sections,
        statuses,
        section,
        verdict: None,
        passed: None,
        message: None,
        window: None,
        question: None,
        keyboard: keyboard.as_ref(),
    };
    match watch.run(saves) {
        Err(error)
            if error.is::<Interrupted>() && keyboard.as_ref().is_some_and(Keyboard::has_quit) =>
        {
            Ok(ExitCode::SUCCESS)
        }
        ended => ended.map(|()| ExitCode::SUCCESS),
    }
}

impl<'a> Watch<'a> {
    fn run(&mut self, mut saves: Saves<'a>) -> Result<()> {
        let root = &self.workbook.root;
        let (foundations, mut polled) = (build::stamp_of(root, &FOUNDATIONS), Instant::now());
        self.act(|watch| watch.check(watch.section))?;
        while !console::is_unread() {
            match self.keyboard.map(|keyboard| keyboard.next(POLL)) {
                Some(Some(key)) => self.hear(&key, &mut saves)?,
                Some(None) => {}
                None => thread::sleep(POLL),
            }
            interrupt::check()?;
            let saved = saves.take(self.section);
            if !saved.is_empty() || polled.elapsed() > FOUNDATIONS_POLL {
                polled = Instant::now();
                if build::stamp_of(root, &FOUNDATIONS) != foundations {
                    return console::say(
                        "\nThe workbook has been updated. Run `cargo xtask` to continue.",
                    );
                }
            }
            if !saved.is_empty() {
                self.act(|watch| watch.follow(&saved))?;
                self.refresh_window(&saved)?;
            }
            if let Some(news) = self.window.as_mut().map(Window::news).transpose()?.flatten() {
                self.window.take_if(|_| matches!(news, News::Ended(_)));
                let (News::Recovered(words) | News::Ended(words)) = news;
                self.message = Some(wrap("", &words)).filter(|words| !words.is_empty());
                self.question = None;
                self.show()?;
            }
        }
        Ok(())
    }

    fn hear(&mut self, key: &Key, saves: &mut Saves<'a>) -> Result<()> {
        let Some(mut question) = self.question.take() else {
            return match *key {
                Key::Redraw => self.show(),
                Key::Letter('x') => self.ask(Question::new(self.section, Replacement::Reset)),
                Key::Letter('u') => self.ask(Question::new(self.section, Replacement::Undo)),
                Key::Letter(letter @ ('h' | 'l' | 'r' | 'c' | 'n')) => {
                    self.act(|watch| watch.obey(letter))
                }
                _ => Ok(()),
            };
        };
        match question.hear(key) {
            // The terminal has shown the line as it was typed.
            Reply::Unfinished if self.keyboard.is_some_and(|keyboard| keyboard.needs_enter) => {
                self.question = Some(question);
                Ok(())
            }
            Reply::Unfinished => self.ask(question),
            Reply::Yes => self.act(|watch| watch.replace(&question, saves)),
            Reply::No => {
                self.message = Some(wrap("", "Nothing was changed. To quit, press q."));
                self.show()
            }
        }
    }

    fn ask(&mut self, question: Question<'a>) -> Result<()> {
        self.message = Some(wrap("", &question.text()));
        self.question = Some(question);
        self.show()
    }

    /// Does something and shows the outcome. An error is shown too, for the next save may mend it.
    fn act(&mut self, action: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        match action(self) {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => {
                self.message =
                    Some(wrap("", &format!("{} {}", paint(BAD, "error:"), disk::explained(&error))))
            }
            Ok(()) => {}
        }
        self.show()
    }

    fn check(&mut self, section: Section<'a>) -> Result<()> {
        (self.section, self.verdict, self.message, self.question) = (section, None, None, None);
        let verdict = Attempt::read(section).judge(DEFAULT_SEED)?;
        self.set_status(section, verdict.status);
        self.verdict = Some(verdict);
        Ok(())
    }

    fn set_status(&mut self, section: Section<'a>, status: Status) {
        let at = self.sections.iter().position(|&other| other == section);
        self.statuses[at.expect("it is one of the workbook's")] = status;
    }

    /// Turns to what was saved, and moves on if that passes.
    fn follow(&mut self, saved: &[Section<'a>]) -> Result<()> {
        let section = if saved.contains(&self.section) { self.section } else { saved[0] };
        let others: Vec<_> = saved.iter().copied().filter(|&other| other != section).collect();
        for (&other, status) in others.iter().zip(progress::statuses(&others)?) {
            self.set_status(other, status);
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

    fn next_unpassed(&self) -> Option<Section<'a>> {
        let is_unpassed = |section: &Section<'a>| {
            self.sections
                .iter()
                .zip(&self.statuses)
                .any(|(other, &status)| other == section && status != Status::Passed)
        };
        self.workbook.others(self.section).into_iter().find(is_unpassed)
    }

    fn obey(&mut self, letter: char) -> Result<()> {
        let section = self.section;
        // Right after a pass, the sketch to see is the one that it added to.
        let chapter = self.passed.as_ref().map_or(section, |(passed, _)| *passed).chapter;
        self.message = Some(match letter {
            'h' => hint::next(section),
            'l' => listing::contents(&self.sections, &self.statuses, Some(section)),
            'r' | 'c' => {
                console::notice("Opening the sketch.");
                self.window = Some(Window::open(chapter, letter == 'c')?);
                wrap("", "The sketch starts again whenever you save.")
            }
            _ => {
                self.passed = None;
                return self.check(self.next_unpassed().unwrap_or(section));
            }
        });
        Ok(())
    }

    fn replace(&mut self, question: &Question<'a>, saves: &mut Saves<'a>) -> Result<()> {
        let section = question.section;
        let report = match question.replacement {
            Replacement::Reset => Some(reset::reset(section)?),
            Replacement::Undo => undo::undo(section)?,
        };
        saves.overlook(section);
        self.passed = None;
        self.check(section)?;
        self.refresh_window(&[section])?;
        self.message = Some(report.unwrap_or_else(|| "There is nothing to undo.".to_owned()));
        Ok(())
    }

    fn refresh_window(&mut self, saved: &[Section<'a>]) -> Result<()> {
        match self
            .window
            .as_ref()
            .filter(|window| saved.iter().any(|&section| window.shows(section)))
        {
            Some(_) => self.act(|watch| watch.window.as_mut().map_or(Ok(()), Window::restart)),
            None => Ok(()),
        }
    }

    fn show(&self) -> Result<()> {
        Screen {
            statuses: &self.statuses,
            passed: self.passed.as_ref().map(|(section, verdict)| (*section, verdict)),
            current: self.verdict.as_ref().map(|verdict| (self.section, verdict)),
            message: self.message.as_deref(),
            keyboard: self.keyboard,
        }
        .show()
    }
}
