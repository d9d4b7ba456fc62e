//! What `watch` shows.

use anyhow::Result;
use console::Term;
use particle_formats::report::Status;
use workbook::contents::Section;
use workbook::judge::{Verdict, words};
use workbook::system::console::{
    FAINT, GOOD, STRONG, height, paint, row, rows_of, say, width, wrap,
};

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
        let keys = row("", &KEYS.map(|(key, does)| format!("{} {does}", paint(STRONG, key))));
        match self.keyboard {
            None => say(&format!("{}\nWatching your files for changes.\n", self.text(None))),
            Some(Keyboard { needs_enter: true, .. }) => {
                say(&format!("{}\n{keys}\nPress Enter after each key.\n", self.text(None)))
            }
            Some(_) => {
                // The main screen and not the alternate one, so that a long list can be scrolled.
                Term::stdout().clear_screen()?;
                // The cursor needs a row too.
                let rows = height().map(|rows| rows.saturating_sub(rows_of(&keys) + 1));
                say(&format!("{}\n{keys}", self.text(rows)))
            }
        }
    }

    /// The verdicts are shortened to fit into `rows`, so that their headings do not scroll away.
    fn text(&self, rows: Option<usize>) -> String {
        let mut below = Vec::from_iter(
            self.current.map(|(section, verdict)| row("  ", &words::places(section, verdict))),
        );
        if self.statuses.iter().all(|&status| status == Status::Passed) {
            below.push(listing::next(None));
        }
        below.extend(self.message.map(String::from));
        below.push(self.progress());
        let mut text = below.join("\n\n");
        let adds =
            |section: Section<'_>| wrap("  ", &format!("The sketch now has {}.", section.adds));
        let fitted = |(section, verdict), other_rows: usize| match rows {
            Some(rows) => words::in_rows(section, verdict, rows.saturating_sub(other_rows + 1)),
            None => words::in_full(section, verdict),
        };
        let passed = self.passed.map(|passed| {
            let least = self
                .current
                .map_or(0, |(section, verdict)| rows_of(&words::in_rows(section, verdict, 0)) + 1);
            let adds = adds(passed.0);
            format!("{}\n\n{adds}", fitted(passed, rows_of(&text) + rows_of(&adds) + 1 + least))
        });
        if let Some(current) = self.current {
            let above = passed.as_deref().map_or(0, |passed| rows_of(passed) + 1);
            text = format!("{}\n\n{text}", fitted(current, rows_of(&text) + above));
        }
        passed.into_iter().chain([text]).collect::<Vec<_>>().join("\n\n")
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
