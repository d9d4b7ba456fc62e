//! What each key does.

use anyhow::{Result, anyhow};
use particle_formats::{cases::Which, report::Status};
use workbook::judge::{
    DEFAULT_SEED, Verdict, cases::Cases, own_inputs::Start, progress::Attempt, words,
};
use workbook::system::{
    console::{BAD, FAINT, paint, wrap},
    interrupt::Interrupted,
};

use super::{
    keyboard::Key,
    pane::Pane,
    question::{Question, Replacement, Reply},
    state::{Hints, View, Watch},
    window::Window,
};
use crate::{
    commands::{hint, reset, solution, undo},
    listing,
    saves::Saves,
};

const LONGEST_INPUTS: usize = 1000;
const HOW_TO_CHOOSE: &str = "Choose a case in the list of all cases, and press t there.";

impl<'a> Watch<'a> {
    /// Says whether the screen must be drawn again.
    pub fn hear(&mut self, key: &Key, saves: &mut Saves<'a>) -> Result<bool> {
        // Such a terminal shows what is typed, and ends every key with Enter.
        let by_lines = self.keyboard.is_some_and(|keyboard| keyboard.needs_enter);
        let has_moved = match &mut self.view {
            View::Sections(pane) | View::Text(pane) => pane.hear(key),
            View::Cases(_, list, one) => one.as_mut().unwrap_or(list).hear(key),
            View::Typing(_, pane) => !matches!(key, Key::Letter(_)) && pane.hear(key),
            View::Verdict | View::Question(_) => false,
        };
        if has_moved || *key == Key::Redraw {
            return Ok(!by_lines);
        }
        match (&mut self.view, key) {
            (View::Question(question), _) => match question.hear(key) {
                Reply::Unfinished => return Ok(!by_lines),
                Reply::Yes => {
                    let replacement = question.replacement;
                    self.replace(replacement, saves)?;
                }
                Reply::No => {
                    self.view = View::Verdict;
                    self.say("Nothing was changed. To quit, press q.");
                }
            },
            (View::Typing(..), Key::Letter(letter)) if !by_lines => {
                self.own_inputs.extend((self.own_inputs.len() < LONGEST_INPUTS).then_some(letter));
            }
            (View::Typing(..), Key::Backspace) => drop(self.own_inputs.pop()),
            (View::Typing(cases, _), Key::Line(_) | Key::Enter)
                if by_lines != (*key == Key::Enter) =>
            {
                if let Key::Line(line) = key {
                    self.own_inputs.clone_from(line);
                }
                let result = tried(cases, self.own_start, &self.own_inputs)?;
                let again = paint(FAINT, wrap("", "To try other values, press t."));
                self.view = View::Text(Pane::of_text(&format!("{result}\n\n{again}")));
            }
            (View::Sections(pane), Key::Enter) => {
                let Some(chosen) = pane.choice(by_lines) else { return Ok(false) };
                self.passed = None;
                self.check(self.sections[chosen])?;
            }
            (View::Cases(cases, list, one @ None), Key::Enter) => {
                let Some(check) = list.choice(by_lines) else { return Ok(false) };
                let text = words::cases::alone(cases, &cases.run_one((check, None))?);
                *one = Some(Pane::of_text(&text));
            }
            (View::Cases(_, _, one @ Some(_)), Key::Escape) => *one = None,
            (View::Verdict, Key::Escape) => return Ok(false),
            (_, Key::Escape) => self.view = View::Verdict,
            (_, &Key::Letter(letter)) => return self.obey(letter),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn obey(&mut self, letter: char) -> Result<bool> {
        let section = self.section;
        self.view = match letter {
            'h' => {
                let wants_more = self.hints == Hints::Asked && matches!(self.view, View::Verdict);
                let shown = hint::reveal(section, wants_more);
                let more = paint(FAINT, wrap("", "For the next hint, press h again."));
                let more = (shown < section.hints.len()).then(|| format!("\n\n{more}"));
                self.message = Some(hint::text(section, shown) + &more.unwrap_or_default());
                self.hints = Hints::Asked;
                View::Verdict
            }
            'l' => {
                let lines = listing::lines(&self.sections, &self.statuses).into_iter();
                let parts = lines.map(|(section, line)| (section.map(|one| one.number()), line));
                View::Sections(Pane::of_entries(parts, self.place(section), "go to a section"))
            }
            'a' => self.list_cases()?,
            't' => self.ask_for_inputs()?,
            's' => {
                let has_passed = self.statuses[self.place(self.latest())] == Status::Passed;
                match solution::text(self.latest(), has_passed)? {
                    Ok(text) => View::Text(Pane::of_text(&text)),
                    Err(refusal) => {
                        self.say(&refusal);
                        View::Verdict
                    }
                }
            }
            'r' | 'c' => self.show_sketch(letter == 'c').map(|()| View::Verdict)?,
            'n' => {
                self.passed = None;
                self.check(self.next_unpassed().unwrap_or(section)).map(|()| View::Verdict)?
            }
            'x' => View::Question(Question::new(section, Replacement::Reset)),
            'u' => View::Question(Question::new(section, Replacement::Undo)),
            _ => return Ok(false),
        };
        Ok(true)
    }

    fn cases(&self) -> Result<Box<Cases<'a>>> {
        let cases = Attempt::read(self.section).cases(DEFAULT_SEED)?.map(Box::new);
        cases.map_err(|_| anyhow!("your code cannot run yet. First fix the problem above"))
    }

    /// It opens at the first case that does not pass.
    fn list_cases(&self) -> Result<View<'a>> {
        let cases = self.cases()?;
        let ran = cases.run(Which::All)?;
        let first = ran.first_unpassed_check();
        let parts = (1..).zip(words::cases::by_check(&cases, &ran));
        let parts = parts.map(|(number, text): (u32, _)| (Some(number.to_string()), text + "\n"));
        let list = Pane::of_entries(parts, first.unwrap_or(0), "run one case");
        Ok(View::Cases(cases, list, None))
    }

    /// They change the case that is chosen in the list, or else the one in the verdict.
    fn ask_for_inputs(&mut self) -> Result<View<'a>> {
        let cases = self.cases()?;
        let shown = self.verdict.as_ref().and_then(Verdict::telling_check);
        let shown = shown.and_then(|shown| cases.names.iter().position(|name| *name == shown.name));
        self.own_start = match &mut self.view {
            View::Cases(_, list, _) => list.choice(false),
            _ => self.own_start.or(shown),
        };
        let start = cases.try_inputs(Start::Preferably(self.own_start.unwrap_or(0)), "")?;
        let text = words::cases::tried(&cases, &start, HOW_TO_CHOOSE);
        Ok(View::Typing(cases, Pane::of_text(&text)))
    }

    fn show_sketch(&mut self, compare: bool) -> Result<()> {
        let chapter = self.latest().chapter;
        self.say("The sketch's window gets your new code whenever you save.");
        match &mut self.window {
            Some(window) => window.live.options.compare = compare,
            None => {
                self.window = Some(Window::open(chapter, compare, &self.flags, false)?);
                return Ok(());
            }
        }
        self.with_window(chapter, |_| Ok(())).map(drop)
    }

    fn replace(&mut self, replacement: Replacement, saves: &mut Saves<'a>) -> Result<()> {
        let section = self.section;
        let report = match replacement {
            Replacement::Reset => Some(reset::reset(section)?),
            Replacement::Undo => undo::undo(section)?,
        };
        saves.overlook(section);
        self.passed = None;
        self.with_window(section.chapter, |watch| watch.check(section))?;
        self.say(report.as_deref().unwrap_or("There is nothing to undo."));
        Ok(())
    }
}

/// The result, or else why the inputs cannot be used.
fn tried(cases: &Cases<'_>, start: Option<usize>, inputs: &str) -> Result<String> {
    match cases.try_inputs(Start::Preferably(start.unwrap_or(0)), inputs) {
        Ok(tried) => Ok(words::cases::tried(cases, &tried, HOW_TO_CHOOSE)),
        Err(error) if error.is::<Interrupted>() => Err(error),
        Err(error) => Ok(wrap("", &format!("{} {error}", paint(BAD, "error:")))),
    }
}
