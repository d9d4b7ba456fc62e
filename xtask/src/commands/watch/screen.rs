//! What `watch` shows.

use anyhow::Result;
use console::Term;
use particle_formats::report::Status;
use workbook::contents::Section;
use workbook::judge::{Verdict, words};
use workbook::system::console::{FAINT, GOOD, STRONG, paint, row, say, width, wrap};

use super::keyboard::Keyboard;
use crate::listing;

const KEYS: [(char, &str); 8] = [
    ('h', "hint"),
    ('l', "list"),
    ('r', "run the sketch"),
    ('c', "compare"),
    ('n', "next"),
    ('x', "reset"),
    ('u', "undo"),
    ('q', "quit"),
];
const LONGEST_BAR: usize = 30;

pub struct Screen<'a> {
    pub statuses: &'a [Status],
    pub passed: Option<(Section<'a>, &'a Verdict)>,
    pub current: Option<(Section<'a>, &'a Verdict)>,
    pub message: Option<&'a str>,
    pub keyboard: Option<&'a Keyboard>,
}

impl Screen<'_> {
    pub fn show(&self) -> Result<()> {
        let mut parts = Vec::new();
        if let Some((section, verdict)) = self.passed {
            parts.push(words::in_full(section, verdict));
            parts.push(wrap("  ", &format!("The sketch now has {}.", section.adds)));
        }
        if let Some((section, verdict)) = self.current {
            parts.push(words::in_full(section, verdict));
            parts.push(row("  ", &words::places(section, verdict)));
        }
        if self.statuses.iter().all(|&status| status == Status::Passed) {
            parts.push(listing::next(None));
        }
        parts.extend(self.message.map(String::from));
        parts.push(self.progress());
        let (text, keys) =
            (parts.join("\n\n"), KEYS.map(|(key, does)| format!("{} {does}", paint(STRONG, key))));
        match self.keyboard {
            None => say(&format!("{text}\nWatching your files for changes.\n")),
            Some(Keyboard { needs_enter: true, .. }) => {
                say(&format!("{text}\n{}\nPress Enter after each key.\n", row("", &keys)))
            }
            Some(_) => {
                // The main screen and not the alternate one, so that a long error can be scrolled.
                Term::stdout().clear_screen()?;
                say(&format!("{text}\n{}", row("", &keys)))
            }
        }
    }

    fn progress(&self) -> String {
        let tally = listing::tally(self.statuses);
        let length = width().saturating_sub(tally.len() + 3).min(LONGEST_BAR);
        let passed = self.statuses.iter().filter(|&&status| status == Status::Passed).count();
        let done = length * passed / self.statuses.len();
        match length {
            ..5 => wrap("", &tally),
            _ => format!(
                "[{}{}] {tally}",
                paint(GOOD, "#".repeat(done)),
                paint(FAINT, "-".repeat(length - done))
            ),
        }
    }
}
