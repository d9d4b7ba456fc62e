//! What each key does.

use anyhow::{Result, anyhow};
use particle_formats::{cases::Which, report::Status};
use workbook::judge::{DEFAULT_SEED, Verdict, cases::Cases, progress::Attempt, words};
use workbook::system::console::{FAINT, paint, wrap};

use super::{
    keyboard::Key,
    pane::Pane,
    question::{Question, Replacement, Reply},
    state::{Hints, View, Watch},
    typing::Typing,
    window::Window,
};
use crate::{
    commands::{hint, reset, solution, undo},
    listing,
    saves::Saves,
};

impl<'a> Watch<'a> {
    /// Says whether the screen must be drawn again.
    pub fn hear(&mut self, key: &Key, saves: &mut Saves<'a>) -> Result<bool> {
        // Such a terminal shows what is typed, and ends every key with Enter.
        let by_lines = self.keyboard.is_some_and(|keyboard| keyboard.needs_enter);
        let has_moved = match &mut self.view {
            View::Sections(pane) | View::Text(pane) => pane.hear(key),
            View::Cases(_, list, one) => one.as_mut().unwrap_or(list).hear(key),
            View::Typing(typing) => !matches!(key, Key::Letter(_)) && typing.result.hear(key),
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
            (View::Typing(typing), key) if !by_lines || matches!(key, Key::Line(_)) => {
                if !typing.hear(key)? {
                    self.view = View::Verdict;
                }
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
                let shown = hint::reveal(section, wants_more || hint::reveal(section, false) == 0);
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
                    Err(_) => {
                        self.say(&format!(
                            "This section does not pass yet, so its solution is not shown. For a hint, press h. \
                             `cargo xtask solution {} --anyway` shows it now.",
                            self.latest().number()
                        ));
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
        let start = match &mut self.view {
            View::Cases(_, list, _) => list.choice(false),
            _ => shown,
        };
        Typing::new(cases, start.unwrap_or(0)).map(View::Typing)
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
        self.with_window(section.chapter, |watch| {
            watch.check(section)?;
            watch.say(report.as_deref().unwrap_or("There is nothing to undo."));
            watch.show()
        })?;
        Ok(())
    }
}
