//! The student types inputs, and sees each result above the line that they type on.

use anyhow::Result;
use workbook::judge::{cases::Cases, own_inputs::Start, words};
use workbook::system::{
    console::{BAD, paint, wrap},
    interrupt::Interrupted,
};

use super::{keyboard::Key, pane::Pane};

const LONGEST_LINE: usize = 1000;
const HOW_TO_CHOOSE: &str = "Choose a case in the list of all cases, and press t there.";

pub struct Typing<'a> {
    cases: Box<Cases<'a>>,
    /// The check whose inputs are changed.
    start: usize,
    /// The changes of the earlier lines.
    changes: String,
    pub line: String,
    pub result: Pane,
}

impl<'a> Typing<'a> {
    pub fn new(cases: Box<Cases<'a>>, start: usize) -> Result<Self> {
        let (changes, line, result) = (String::new(), String::new(), Pane::of_text(""));
        let mut typing = Self { cases, start, changes, line, result };
        typing.try_with("").map(|()| typing)
    }

    /// Says whether the typing goes on. A line that changes no input ends it, so that a command
    /// which is typed into the watch by mistake does not leave the student here.
    pub fn hear(&mut self, key: &Key) -> Result<bool> {
        match key {
            Key::Escape => return Ok(false),
            Key::Letter(letter) if self.line.len() < LONGEST_LINE => self.line.push(*letter),
            Key::Backspace => drop(self.line.pop()),
            Key::Line(line) => return self.enter(line),
            Key::Enter => {
                let line = std::mem::take(&mut self.line);
                return self.enter(&line);
            }
            _ => {}
        }
        Ok(true)
    }

    fn enter(&mut self, line: &str) -> Result<bool> {
        match line.contains('=').then(|| self.try_with(line)) {
            None => return Ok(false),
            Some(Err(error)) if error.is::<Interrupted>() => return Err(error),
            Some(Err(error)) => {
                self.result =
                    Pane::of_text(&wrap("", &format!("{} {error}", paint(BAD, "error:"))));
            }
            Some(Ok(())) => {}
        }
        Ok(true)
    }

    fn try_with(&mut self, line: &str) -> Result<()> {
        let changes = format!("{} {line}", self.changes);
        let tried = self.cases.try_inputs(Start::Preferably(self.start), &changes)?;
        self.result = Pane::of_text(&words::cases::tried(&self.cases, &tried, HOW_TO_CHOOSE));
        (self.start, self.changes) = (tried.check, changes);
        Ok(())
    }
}
