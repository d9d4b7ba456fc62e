//! Asks before a key replaces work. People type whole commands into the watch by mistake, so the
//! answer is the section's number, which no word contains.

use workbook::contents::Section;

use super::keyboard::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replacement {
    Reset,
    Undo,
}

pub struct Question<'a> {
    section: Section<'a>,
    pub replacement: Replacement,
    typed: String,
}

pub enum Reply {
    Unfinished,
    Yes,
    No,
}

impl<'a> Question<'a> {
    pub fn new(section: Section<'a>, replacement: Replacement) -> Self {
        Self { section, replacement, typed: String::new() }
    }

    pub fn hear(&mut self, key: &Key) -> Reply {
        let number = self.section.number();
        match key {
            Key::Letter(letter) if number.starts_with(&format!("{}{letter}", self.typed)) => {
                self.typed.push(*letter);
                Reply::Unfinished
            }
            Key::Enter if self.typed == number => Reply::Yes,
            Key::Enter if self.typed.is_empty() => Reply::Unfinished,

            _ => Reply::No,
        }
    }

    pub fn text(&self) -> String {
        let with = match self.replacement {
            Replacement::Reset => "the starter",
            Replacement::Undo => "a backup",
        };
        format!(
            "Replace {} with {with}? A backup of your work will be kept.\nFor yes, type {} and \
             press Enter. For no, press Escape: {}",
            self.section.exercise(),
            self.section.number(),
            self.typed
        )
    }
}
