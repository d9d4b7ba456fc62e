//! A text that takes the place of the verdict, and can be scrolled. It may offer entries to choose from.

use std::ops::Range;

use workbook::system::console::{FAINT, STRONG, paint, row, rows_of};

use super::keyboard::Key;

pub struct Pane {
    lines: Vec<String>,
    entries: Vec<Entry>,
    chosen: usize,
    /// The first line on the screen. `None` until it has been shown.
    top: Option<usize>,
    /// How many lines were last on the screen.
    page: usize,
    /// The start of an entry's number.
    typed: String,
    /// What Enter does.
    action: &'static str,
}

struct Entry {
    number: String,
    lines: Range<usize>,
}

impl Pane {
    pub fn of_text(text: &str) -> Self {
        Self::of_entries([(None, text.to_owned())], 0, "")
    }

    /// A part that has a number can be chosen. Its text begins with two spaces, for the mark.
    pub fn of_entries(
        parts: impl IntoIterator<Item = (Option<String>, String)>,
        chosen: usize,
        action: &'static str,
    ) -> Self {
        let (mut lines, mut entries) = (Vec::new(), Vec::new());
        for (number, text) in parts {
            let start = lines.len();
            lines.extend(text.split('\n').map(String::from));
            entries.extend(number.map(|number| Entry { number, lines: start..lines.len() }));
        }
        Self { lines, entries, chosen, top: None, page: 1, typed: String::new(), action }
    }

    /// The entry that Enter chooses. With `must_type`, only one whose number has been typed.
    pub fn choice(&mut self, must_type: bool) -> Option<usize> {
        let typed = std::mem::take(&mut self.typed);
        let number = &self.entries.get(self.chosen)?.number;
        (!must_type || typed == *number).then_some(self.chosen)
    }

    /// Says whether the key is one that moves.
    pub fn hear(&mut self, key: &Key) -> bool {
        let (page, is_list) = (self.page.max(2) as isize - 1, !self.entries.is_empty());
        let lines = match *key {
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -page,
            Key::PageDown | Key::Letter(' ') => page,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            Key::Letter(letter @ ('0'..='9' | '.')) if is_list => {
                self.jump(letter);
                return true;
            }
            _ => return false,
        };
        self.typed.clear();
        match self.entries.get(self.chosen).map(|entry| entry.lines.clone()) {
            Some(own) if lines < 0 => {
                let goal = own.start.saturating_add_signed(lines);
                self.chosen =
                    self.entries.iter().rposition(|one| one.lines.start <= goal).unwrap_or(0);
            }
            Some(own) => {
                let goal = own.start.saturating_add_signed(lines);
                let later = self.entries.iter().position(|one| one.lines.start >= goal);
                self.chosen = later.unwrap_or(self.entries.len() - 1);
            }
            None => self.top = Some(self.top.unwrap_or(0).saturating_add_signed(lines)),
        }
        true
    }

    fn jump(&mut self, letter: char) {
        for typed in [format!("{}{letter}", self.typed), letter.to_string()] {
            if let Some(at) = self.entries.iter().position(|one| one.number.starts_with(&typed)) {
                (self.chosen, self.typed) = (at, typed);
                return;
            }
        }
    }

    /// For a terminal that scrolls by itself, and hands over only whole lines.
    pub fn whole(&self) -> String {
        let how = format!("\nTo {}, type its number and press Enter.", self.action);
        self.marked(0..self.lines.len()) + if self.entries.is_empty() { "" } else { &how }
    }

    /// As much as fits into `rows`, and its keys.
    pub fn in_rows(&mut self, rows: usize, with_keys: bool) -> String {
        let keys = if with_keys { self.keys() } else { String::new() };
        let rows = rows.saturating_sub(rows_of(&keys) + 1).max(1);
        // The first line from which the lines up to `end` fit.
        let first_for = |end: usize| end - fitting(self.lines[..end].iter().rev(), rows);
        let mut top = self.top.unwrap_or(0);
        if let Some(Entry { lines, .. }) = self.entries.get(self.chosen) {
            let start = if self.chosen == 0 { 0 } else { lines.start };
            top = self.top.unwrap_or(start.saturating_sub(rows / 3));
            top = top.min(start).max(first_for(lines.end)).min(lines.start);
        }
        top = top.min(first_for(self.lines.len()));
        (self.top, self.page) = (Some(top), fitting(self.lines[top..].iter(), rows));
        let (end, all) = (top + self.page, self.lines.len());
        let place =
            (self.page < all).then(|| paint(FAINT, format!("lines {} to {end} of {all}", top + 1)));
        format!("{}\n{}\n{keys}", self.marked(top..end), place.unwrap_or_default())
            .trim_end()
            .to_owned()
    }

    fn keys(&self) -> String {
        let mut keys = vec![if self.entries.is_empty() {
            ("arrows", "scroll")
        } else {
            ("arrows, digits", "move")
        }];
        keys.extend((!self.entries.is_empty()).then_some(("Enter", self.action)));
        keys.extend([("Escape", "go back"), ("q", "quit")]);
        row(
            "",
            &Vec::from_iter(
                keys.iter().map(|(key, does)| format!("{} {does}", paint(STRONG, key))),
            ),
        )
    }

    fn marked(&self, lines: Range<usize>) -> String {
        let marked = self.entries.get(self.chosen).map(|entry| entry.lines.start);
        let line = |at: usize| match Some(at) == marked {
            true => self.lines[at].replacen(' ', &paint(STRONG, '>'), 1),
            false => self.lines[at].clone(),
        };
        lines.map(line).collect::<Vec<_>>().join("\n")
    }
}

/// How many of `lines` fit into `rows`. One always does.
fn fitting<'a>(lines: impl Iterator<Item = &'a String>, mut rows: usize) -> usize {
    let fits = |line: &&String| rows.checked_sub(rows_of(line)).map(|left| rows = left).is_some();
    lines.take_while(fits).count().max(1)
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;

    /// The lines in sight after `keys`, of a list with 4 chapters of 5 sections that opens at 3.2.
    fn after(keys: &[Key]) -> String {
        let parts = (0..24).map(|line| match (line / 6 + 1, line % 6) {
            (chapter, 0) => (None, format!("{chapter}:")),
            (chapter, place) => {
                (Some(format!("{chapter}.{place}")), format!("  {chapter}.{place}"))
            }
        });
        let mut pane = Pane::of_entries(parts, 11, "choose");
        let mut text = pane.in_rows(6, true);
        for key in keys {
            assert!(pane.hear(key));
            text = pane.in_rows(6, true);
        }
        strip_str(&text).to_string().lines().take(4).map(str::trim).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_list_opens_at_the_chosen_entry_and_keeps_it_in_sight() {
        assert_eq!(after(&[]), "3.1|> 3.2|3.3|3.4");
        assert_eq!(after(&[Key::Up, Key::Up]), "> 2.5|3:|3.1|3.2");
        assert_eq!(after(&[Key::PageDown, Key::Down]), "3.4|3.5|4:|> 4.1");
        assert_eq!(after(&[Key::Home, Key::Up]), "1:|> 1.1|1.2|1.3");
        assert_eq!(after(&[Key::End, Key::Down]), "4.2|4.3|4.4|> 4.5");
        assert_eq!(after(&['4', '2', '.', '3'].map(Key::Letter)), "2.1|2.2|> 2.3|2.4");
    }
}
