//! What can stop a shader, and how to say that. An invocation is numbered across the whole dispatch.

use std::fmt::Write;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It called `todo()`.
    Unwritten {
        line: u32,
        task: String,
    },
    /// The shader does not declare what its caller gives or needs.
    Mismatch(String),
    OutOfBounds {
        access: Access,
        element: String,
        array: String,
        length: usize,
    },
    Race(Box<Race>),
    /// Some invocations of a workgroup wait at a barrier. The others have ended, or wait at another.
    Barrier {
        line: u32,
        waiting: Vec<u32>,
        absent: Vec<u32>,
        other_line: Option<u32>,
    },
    Endless {
        line: u32,
        invocation: u32,
        rounds: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub invocation: u32,
    pub line: u32,
    pub is_write: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub element: String,
    /// In the order in which they happened to run.
    pub accesses: [Access; 2],
    pub is_in_workgroup_memory: bool,
    pub is_between_workgroups: bool,
    /// Rows of text that show what both invocations did to the nearby elements. It may be empty.
    pub picture: Vec<String>,
}

/// A label, such as `line 12`, and a text.
type Line = (String, String);

impl Access {
    fn line(self, element: &str) -> Line {
        let verb = if self.is_write { "writes" } else { "reads" };
        (format!("line {}", self.line), format!("invocation {} {verb} {element}", self.invocation))
    }
}

impl Fault {
    /// The kind of fault, without its place.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unwritten { .. } => "unwritten",
            Self::Mismatch(_) => "declarations",
            Self::OutOfBounds { .. } => "out of bounds",
            Self::Race(_) => "data race",
            Self::Barrier { .. } => "barrier",
            Self::Endless { .. } => "loop",
        }
    }

    /// For a verdict. The first has the [kind](Self::kind) as its label.
    pub fn lines(&self) -> Vec<Line> {
        let at = |line: &u32, text: String| (format!("line {line}"), text);
        let (summary, details) = match self {
            Self::Unwritten { line, task } => (task.clone(), vec![at(line, "todo()".to_owned())]),
            Self::Mismatch(what) => (what.clone(), Vec::new()),
            Self::OutOfBounds { access, element, array, length } => {
                let elements = if *length == 1 { "element" } else { "elements" };
                let index = element.trim_end_matches(']').rsplit('[').next().unwrap_or_default();
                let has_wrapped = index.parse().is_ok_and(|index: u32| index > u32::MAX / 2);
                let note = if has_wrapped { ". A u32 that goes below 0 becomes huge" } else { "" };
                (format!("{array} has only {length} {elements}{note}"), vec![access.line(element)])
            }
            Self::Race(race) => (race.summary(), race.details()),
            Self::Barrier { line, waiting, absent, other_line } => {
                let others = match other_line {
                    Some(other) if other == line => (
                        String::new(),
                        format!("here in another round of a loop: {}", list(absent)),
                    ),
                    Some(other) => at(other, format!("waiting here instead: {}", list(absent))),
                    None => (String::new(), format!("ended without reaching it: {}", list(absent))),
                };
                let summary = "every invocation of a workgroup must reach the same barrier";
                (
                    summary.to_owned(),
                    vec![at(line, format!("waiting here: {}", list(waiting))), others],
                )
            }
            Self::Endless { line, invocation, rounds } => (
                format!(
                    "one invocation has run over {rounds} rounds of its loops, which is the \
                     workbook's limit. Look for a loop that never ends"
                ),
                vec![at(line, format!("invocation {invocation} is still in this loop"))],
            ),
        };
        [(self.kind().to_owned(), summary)].into_iter().chain(details).collect()
    }
}

impl Race {
    fn summary(&self) -> String {
        let reason = match self {
            Self { is_between_workgroups: true, .. } => {
                "They are in different workgroups, so no barrier can decide which is first"
            }
            Self { is_in_workgroup_memory: true, .. } => {
                "No workgroupBarrier() is between them, so either may be first"
            }
            _ => "Nothing decides which is first",
        };
        format!("two invocations use {}. {reason}", self.element)
    }

    fn details(&self) -> Vec<Line> {
        let picture = self.picture.iter().map(|row| (String::new(), row.clone()));
        self.accesses.iter().map(|access| access.line(&self.element)).chain(picture).collect()
    }
}

/// `invocations 0 to 2, 5, 7`. Only the first few runs of numbers are written.
fn list(invocations: &[u32]) -> String {
    const MOST_RUNS: usize = 4;
    let mut text = if invocations.len() == 1 { "invocation" } else { "invocations" }.to_owned();
    for (number, run) in invocations.chunk_by(|one, next| one + 1 == *next).enumerate() {
        let comma = if number == 0 { "" } else { "," };
        _ = match run {
            _ if number == MOST_RUNS => return text + " and more",
            [first, .., last] => write!(text, "{comma} {first} to {last}"),
            _ => write!(text, "{comma} {}", run[0]),
        };
    }
    text
}
