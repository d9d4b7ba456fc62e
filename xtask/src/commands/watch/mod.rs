//! `watch`: the student's loop.

mod keyboard;
mod keys;
mod pane;
mod printed;
mod question;
mod screen;
mod state;
mod terminal;
mod typing;
mod window;

use std::{
    ffi::OsString,
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use workbook::build;
use workbook::contents::{Workbook, inventory};
use workbook::judge::progress;
use workbook::system::{
    console,
    interrupt::{self, Interrupted},
};

use crate::saves::{POLL, Saves};
use keyboard::Keyboard;
pub use keyboard::{has_terminal, is_dumb};
use state::{Hints, View, Watch};
use window::Window;

/// When one of these changes, this program is out of date, and so is its list of chapters.
const FOUNDATIONS: [&str; 7] = [
    "Cargo.toml",
    "xtask/src",
    "xtask/start",
    "xtask/workbook",
    "chapters/common/particle_formats",
    "chapters/common/particle_toml",
    inventory::FILE,
];
const FOUNDATIONS_POLL: Duration = Duration::from_millis(500);
/// Where the screen cannot be drawn again, the sketch's printing is shown only so often for each save.
const PRINTINGS_A_SAVE: u32 = 3;

#[derive(Default)]
pub struct Options<'a> {
    pub what: Option<&'a str>,
    pub compare: bool,
    /// The sketch's.
    pub flags: Vec<OsString>,
}

pub fn run(workbook: &Workbook, Options { what, compare, flags }: Options<'_>) -> Result<ExitCode> {
    let saves = Saves::new(workbook);
    let (section, sections) =
        (progress::current(workbook, what)?, workbook.sections().collect::<Vec<_>>());
    let statuses = progress::statuses(&sections)?;
    let open = || Window::open(section.chapter, compare, &flags, true);
    let window = (compare || !flags.is_empty()).then(open).transpose()?;
    let keyboard = has_terminal().then(Keyboard::take);
    let mut watch = Watch {
        workbook,
        sections,
        statuses,
        section,
        verdict: None,
        passed: None,
        message: None,
        hints: Hints::Hidden,
        view: View::Verdict,

        window,
        flags,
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
        let mut printings = 0;
        self.attempt(|watch| watch.check(watch.section))?;
        self.keyboard.map(Keyboard::make_room).transpose()?;
        self.show()?;
        while !console::is_unread() {
            let mut has_changed = false;
            match self.keyboard.map(|keyboard| keyboard.next(POLL)) {
                Some(Some(key)) => {
                    has_changed = true;
                    self.attempt(|watch| {
                        watch.hear(&key, &mut saves).map(|has| has_changed = has)
                    })?;
                }
                Some(None) => {}
                None => thread::sleep(POLL),
            }
            if has_changed {
                self.show()?;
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
                printings = 0;
                self.show_busy()?;
                let chapter = self.foremost(&saved).chapter;
                let is_other = self
                    .window
                    .as_ref()
                    .is_some_and(|one| one.live.chapter.number != chapter.number);
                // The verdict does not wait for the sketch.
                let check = |watch: &mut Self| {
                    watch.attempt(|watch| watch.follow(&saved))?;
                    if is_other && watch.message.is_none() {
                        watch.say(&format!("The window changes to the sketch of {}. Its first build can take a minute.", chapter.name));
                    }
                    watch.show()
                };
                if self.with_window(chapter, check)? {
                    self.show()?;
                }
            }
            self.look_at_window(&mut printings)?;
        }
        Ok(())
    }

    fn look_at_window(&mut self, printings: &mut u32) -> Result<()> {
        let Some(window) = &mut self.window else { return Ok(()) };
        if let Some(status) = window.live.has_ended()? {
            let failure = self.window.take().filter(|_| !status.success()).map(Window::failure);
            (self.message, self.hints) = (failure, Hints::Hidden);
            return self.show();
        }
        if !window.printed.refresh() || !matches!(self.view, View::Verdict) {
            return Ok(());
        }
        if self.keyboard.is_some_and(|keyboard| !keyboard.needs_enter) {
            return self.show();
        }
        *printings += 1;
        let printed = self.printed(usize::MAX).filter(|_| *printings <= PRINTINGS_A_SAVE);
        printed.map_or(Ok(()), |text| console::say(&format!("{text}\n")))
    }
}
