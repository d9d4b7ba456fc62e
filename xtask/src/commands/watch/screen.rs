//! What `watch` shows.

use std::io;

use anyhow::Result;
use console::Term;
use particle_formats::report::Status;
use workbook::contents::Section;
use workbook::judge::words;
use workbook::system::console::{
    FAINT, GOOD, STRONG, height, paint, printable, row, rows_of, say, width, wrap,
};

use super::state::{Hints, View, Watch};
use crate::{commands::hint, listing};

const KEYS: [(char, &str); 11] = [
    ('h', "hint"),
    ('l', "list"),
    ('r', "run the sketch"),
    ('c', "compare"),
    ('a', "all cases"),
    ('t', "try inputs"),
    ('s', "solution"),
    ('n', "next"),
    ('x', "reset"),
    ('u', "undo"),
    ('q', "quit"),
];
const LONGEST_BAR: usize = 30;
const PRINTED_LINES: usize = 5;
const LONGEST_PRINTED: usize = 160;
const TYPING: &str = "Type the inputs to change, as NAME=VALUE, and press Enter.";

impl Watch<'_> {
    pub fn show(&mut self) -> Result<()> {
        let keys = row("", &KEYS.map(|(key, does)| format!("{} {does}", paint(STRONG, key))));
        let Some(keyboard) = self.keyboard else {
            return say(&format!("{}\nWatching your files for changes.\n", self.text(None)));
        };
        keyboard.set_typing(matches!(self.view, View::Typing(..)));
        let (rows, by_lines) = (height().filter(|_| !keyboard.needs_enter), keyboard.needs_enter);
        // The cursor needs a row too.
        let without = |text: &str| rows.map(|rows| rows.saturating_sub(rows_of(text) + 1));
        let text = match &mut self.view {
            View::Verdict | View::Question(_) => format!("{}\n{keys}", self.text(without(&keys))),
            View::Typing(typing) if by_lines => format!("{}\n\n{TYPING}", typing.result.whole()),
            View::Typing(typing) => {
                let prompt = wrap("", &format!("{TYPING} Escape goes back."));
                let prompt = format!("{prompt}\n> {}_", typing.line);
                let rows = without(&prompt).unwrap_or(usize::MAX);
                format!("{}\n\n{prompt}", typing.result.in_rows(rows, false))
            }
            View::Sections(pane)
            | View::Text(pane)
            | View::Cases(_, pane, None)
            | View::Cases(_, _, Some(pane)) => match by_lines {
                true => format!("{}\n\n{keys}", pane.whole()),
                false => pane.in_rows(rows.map_or(usize::MAX, |rows| rows - 1), true),
            },
        };
        if by_lines {
            return say(&format!("{text}\nPress Enter after each key.\n"));
        }
        clear()?;
        say(&text)
    }

    /// In the cursor's row, until the next screen.
    pub fn show_busy(&self) -> io::Result<()> {
        let has_screen = self.keyboard.is_some_and(|keyboard| !keyboard.needs_enter);
        Term::stdout().write_str(if has_screen { "Checking your file...\r" } else { "" })
    }

    /// What the sketch has printed, in at most so many rows.
    pub fn printed(&self, rows: usize) -> Option<String> {
        let printed = &self.window.as_ref()?.printed.text;
        let last = printed.lines().rev().take(PRINTED_LINES).collect::<Vec<_>>().into_iter().rev();
        let options = textwrap::Options::new(width().min(LONGEST_PRINTED))
            .initial_indent("  | ")
            .subsequent_indent("  | ");
        let text =
            last.map(|line| textwrap::fill(&printable(line), &options) + "\n").collect::<String>();
        let lines: Vec<_> = text.lines().collect();
        let shown = &lines[lines.len().saturating_sub(PRINTED_LINES.min(rows.saturating_sub(1)))..];
        (!shown.is_empty()).then(|| format!("  The sketch printed:\n{}", shown.join("\n")))
    }

    /// The verdict and the message must fit into `rows`. Other parts get the room that is left.
    fn text(&self, rows: Option<usize>) -> String {
        let room =
            |text: String| rows.map_or(usize::MAX, |rows| rows.saturating_sub(rows_of(&text) + 1));
        let mut extras = Vec::from_iter(self.printed(room(self.with(&[], Some(0)))));
        if self.hints == Hints::Kept && rows.is_some() {
            let hints = hint::text(self.section, hint::reveal(self.section, false));
            extras.extend((rows_of(&hints) <= room(self.with(&extras, None))).then_some(hints));
        }
        self.with(&extras, rows)
    }

    /// The verdicts are shortened to fit into `rows`, so that their headings do not scroll away.
    fn with(&self, extras: &[String], rows: Option<usize>) -> String {
        let current = self.verdict.as_ref().map(|verdict| (self.section, verdict));
        let places = |(section, verdict)| row("  ", &words::places(section, verdict));
        let mut below = Vec::from_iter(current.map(places));
        if self.statuses.iter().all(|&status| status == Status::Passed) {
            below.push(listing::next(self.workbook, None));
        }
        below.extend_from_slice(extras);
        match &self.view {
            View::Question(question) => below.push(wrap("", &question.text())),
            _ => below.extend(self.message.clone()),
        }
        below.push(self.progress());
        let mut text = below.join("\n\n");
        let adds =
            |section: Section<'_>| wrap("  ", &format!("The sketch now has {}.", section.adds));
        let fitted = |(section, verdict), other_rows: usize| match rows {
            Some(rows) => words::in_rows(section, verdict, rows.saturating_sub(other_rows + 1)),
            None => words::in_full(section, verdict),
        };
        let passed = self.passed.as_ref().map(|(section, verdict)| {
            let least = current
                .map_or(0, |(section, verdict)| rows_of(&words::in_rows(section, verdict, 0)) + 1);
            let adds = adds(*section);
            format!(
                "{}\n\n{adds}",
                fitted((*section, verdict), rows_of(&text) + rows_of(&adds) + 1 + least)
            )
        });
        if let Some(current) = current {
            let above = passed.as_deref().map_or(0, |passed| rows_of(passed) + 1);
            text = format!("{}\n\n{text}", fitted(current, rows_of(&text) + above));
        }
        passed.into_iter().chain([text]).collect::<Vec<_>>().join("\n\n")
    }

    fn progress(&self) -> String {
        let tally = listing::tally(&self.statuses);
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

/// At `clear_screen`, some terminals add a copy of the screen to their history. But on Windows the
/// other way leaves the last rows.
fn clear() -> io::Result<()> {
    let terminal = Term::stdout();
    if cfg!(windows) {
        return terminal.clear_screen();
    }
    terminal.move_cursor_to(0, 0)?;
    terminal.clear_to_end_of_screen()
}
