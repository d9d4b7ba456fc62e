//! How an answer did.

use anyhow::{Result, bail};
use particle_formats::{
    mistakes::{Behaviour, Catalogue, Names},
    report::{CheckName, Event, Outcome, PANIC, Status, given_lines},
};

use super::{
    own_tests::OwnTests,
    session::{Session, Stop},
};
use crate::{
    build::Program,
    rust::{
        diagnostics::{CompileErrors, Warning},
        inspection::Calls,
    },
};

/// The most of a student's own output that is kept for showing.
const PRINTED_BYTES: usize = 2000;
const NOT_BARRED: &str = "it uses only its arguments";

pub struct Verdict {
    pub status: Status,
    pub checks: Vec<Check>,
    pub errors: Option<CompileErrors>,
    pub warnings: Vec<Warning>,
    /// The end of what the answer printed: in the telling case, or else in all.
    pub printed: String,
    pub mistakes: Names,
    /// What is true of the failure on show, if no known mistake explains it.
    pub observations: Vec<String>,
    /// The gap on show is in a function that the student has written code in.
    pub has_leftover_todo: bool,
    /// Another run might go better, so this one must not be stored.
    pub has_stalled: bool,
    /// A file that it was checked with, and that grading will have as it was handed out.
    pub edited_library: Option<String>,
    /// Only at home, and only if the file has some.
    pub own_tests: Option<OwnTests>,
}

pub struct Check {
    pub name: CheckName,
    pub finding: Finding,
    /// How far it got before it failed.
    pub step: u32,
    /// It is no case, but a rule on what an answer may use.
    is_rule: bool,
}

/// Labelled lines: the inputs, then what was wrong.
type Lines = Vec<(String, String)>;

pub enum Finding {
    Passed,
    Unwritten(String),
    Failed(Lines),
    /// The program hung or crashed in this check.
    Stopped(Lines),
    NotRun,
}

impl Verdict {
    pub fn uncompiled(errors: CompileErrors) -> Self {
        Self {
            status: Status::CompileError,
            checks: Vec::new(),
            errors: Some(errors),
            warnings: Vec::new(),
            printed: String::new(),
            mistakes: Names::default(),
            observations: Vec::new(),
            has_leftover_todo: false,
            has_stalled: false,
            edited_library: None,
            own_tests: None,
        }
    }

    /// For an answer that uses a part of `std` which grading bars. It is run nowhere.
    pub(super) fn barred(part: &str) -> Self {
        let why = format!(
            "uses {part}. Remove it, because during grading an answer cannot use files, the \
             network or other programs. You can always use `println!`"
        );
        let checks = vec![Check::broken_rule(NOT_BARRED, why)];
        let blank = Self::uncompiled(CompileErrors::default());
        Self { status: Status::Failed, checks, errors: None, ..blank }
    }

    pub(super) fn of(session: Session, program: &Program<'_>, calls: &Calls) -> Result<Self> {
        let Session { events, printed, given, stop, read_input } = session;
        let mut events = events.into_iter();
        let names = match events.next() {
            None if stop.is_some() => Vec::new(),
            Some(Event::Planned(names)) if !names.is_empty() => names,
            Some(Event::Damaged(cause)) => bail!(cause),
            _ => bail!("this section has no checks"),
        };
        let mut checks: Vec<_> = names
            .into_iter()
            .map(|name| Check { name, finding: Finding::NotRun, step: 0, is_rule: false })
            .collect();
        let mut telling = None;
        for (check, event) in checks.iter_mut().zip(events) {
            check.finding = match event {
                Event::Checked(Outcome::Passed) => Finding::Passed,
                Event::Checked(Outcome::Unwritten(what)) => Finding::Unwritten(what),
                Event::Checked(Outcome::Failed { lines, step, printed }) => {
                    check.step = step;
                    telling.get_or_insert(printed.start as usize..printed.end as usize);
                    Finding::Failed(lines)
                }
                _ => break,
            };
        }
        if let Some(stop) = stop {
            let cause = ("your code".to_owned(), stop.to_string());
            let finding = Finding::Stopped(given_lines(&given).chain([cause]).collect());
            match checks.iter_mut().find(|check| matches!(check.finding, Finding::NotRun)) {
                Some(running) => running.finding = finding,
                None => checks.push(Check::extra("the program ends normally", finding)),
            }
            telling = None;
        }
        if read_input {
            let why = "read standard input. The checks give no input there: everything that your \
                function needs is in its arguments";
            checks.insert(0, Check::broken_rule("it waits for no input", why.to_owned()));
        }
        add_broken_rules(&mut checks, calls);

        let printed = telling.and_then(|range| printed.get(range)).unwrap_or(&printed);
        let printed =
            String::from_utf8_lossy(&printed[printed.len().saturating_sub(PRINTED_BYTES)..])
                .into_owned();
        let has_gaps = checks.iter().any(|check| matches!(check.finding, Finding::Unwritten(_)));
        let warnings = program
            .warnings
            .iter()
            .filter(|warning| !(has_gaps && warning.is_about_unused))
            .cloned()
            .collect();
        Ok(Self {
            status: status(&checks, stop),
            checks,
            errors: None,
            warnings,
            printed,
            mistakes: Names::default(),
            observations: Vec::new(),
            has_leftover_todo: false,
            has_stalled: stop == Some(Stop::Stall),
            edited_library: program.edited_library.clone(),
            own_tests: None,
        })
    }

    pub fn passes(&self) -> bool {
        self.status == Status::Passed
    }

    /// Whether there is more to say than its status, even if it passes.
    pub fn has_asides(&self) -> bool {
        self.own_tests.is_some() || self.passes() && !self.warnings.is_empty()
    }

    /// Whether it compiles, and uses nothing that is barred.
    pub fn can_run(&self) -> bool {
        self.checks.first().is_some_and(|first| first.name.name != NOT_BARRED)
    }

    pub fn breaks_a_rule(&self) -> bool {
        self.checks.iter().any(|check| check.is_rule)
    }

    /// Whether it ran and did something wrong, as opposed to nothing yet.
    pub fn is_wrong(&self) -> bool {
        self.checks.iter().any(Check::is_wrong)
    }

    /// The known mistakes of an answer that has got this verdict.
    pub fn names(&self, catalogue: Catalogue<'_>, behaviour: &Behaviour) -> Names {
        let wrong = self.checks.iter().filter(|check| check.is_wrong()).map(|check| &check.name);
        let shown = self.telling_check().filter(|check| check.is_wrong()).map(|check| &check.name);
        catalogue.names(behaviour, &wrong.collect::<Vec<_>>(), shown)
    }

    /// Of the failure on show.
    pub(super) fn panic(&self) -> Option<&str> {
        let Finding::Failed(lines) = &self.telling_check()?.finding else { return None };
        lines.iter().find(|(label, _)| label == PANIC).map(|(_, text)| text.as_str())
    }

    /// The line of `file` with the `todo!` on show.
    pub(super) fn line_of_todo(&self, file: &str) -> Option<usize> {
        let Finding::Unwritten(what) = &self.telling_check()?.finding else { return None };
        what.rsplit_once(&format!("({file}:"))?.1.strip_suffix(')')?.parse().ok()
    }

    /// The inputs on which it hung or crashed, in one line.
    pub fn stopped_on(&self) -> Option<String> {
        let Finding::Stopped(lines) = &self.telling_check()?.finding else { return None };
        let given = lines.split_last()?.1.iter().map(|(_, text)| text.as_str());
        Some(format!("{:.200}", given.collect::<Vec<_>>().join(", "))).filter(|all| !all.is_empty())
    }

    pub fn checks_passed(&self) -> usize {
        self.checks.iter().filter(|check| matches!(check.finding, Finding::Passed)).count()
    }

    /// The one check that a student should look at: a crash, the first failure, or the first gap.
    pub fn telling_check(&self) -> Option<&Check> {
        let urgency = |check| match check {
            &Check { finding: Finding::Stopped(_), .. } => Some((0, check)),
            Check { finding: Finding::Failed(_), .. } => Some((1, check)),
            Check { finding: Finding::Unwritten(_), .. } => Some((2, check)),
            _ => None,
        };
        self.checks.iter().filter_map(urgency).min_by_key(|(rank, _)| *rank).map(|(_, check)| check)
    }
}

impl Check {
    /// A check of the harness's own. No probe has its topic, so no mistake is named for it.
    fn extra(name: &str, finding: Finding) -> Self {
        let name = CheckName { name: name.to_owned(), origin: None, topic: Some(String::new()) };
        Self { name, finding, step: 0, is_rule: false }
    }

    fn broken_rule(name: &str, why: String) -> Self {
        let finding = Finding::Failed(vec![("your code".to_owned(), why)]);
        Self { is_rule: true, ..Self::extra(name, finding) }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.finding, Finding::Failed(_) | Finding::Stopped(_))
    }
}

fn add_broken_rules(checks: &mut Vec<Check>, Calls { finished, to_avoid, .. }: &Calls) {
    if let Some(function) = to_avoid.first() {
        let why = format!("calls {function}. The lesson explains why you must not use it here");
        checks.insert(0, Check::broken_rule("it follows the lesson's rules", why));
    }
    if !finished.is_empty() {
        let why = format!(
            "calls the library's finished {}. This section asks you to write that code yourself",
            finished.join(" and ")
        );
        checks.insert(0, Check::broken_rule("it is your own code", why));
    }
}

fn status(checks: &[Check], stop: Option<Stop>) -> Status {
    let count = |is: fn(&Finding) -> bool| checks.iter().filter(|check| is(&check.finding)).count();
    match stop {
        Some(Stop::Deadline(_) | Stop::Stall) => Status::TimedOut,
        Some(_) => Status::Crashed,
        None => Status::of_checks(
            checks.len(),
            count(|finding| matches!(finding, Finding::Passed)),
            count(|finding| matches!(finding, Finding::Unwritten(_))),
        ),
    }
}
