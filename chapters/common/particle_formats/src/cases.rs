//! Cases as a student's tools show them: what was given and what came out, also where that is right.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Which of a section's cases to run. Checks and their cases are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Which {
    /// Only name the checks.
    None,
    All,
    OfCheck(usize),
    /// With all its steps, and all that it prints.
    One {
        check: usize,
        number: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub check: usize,
    pub number: u32,
    /// How many cases its check has.
    pub of: u32,
    /// Not all of them, if there are many. The first that is wrong is always here.
    pub steps: Vec<Step>,
    pub steps_in_all: u32,
    /// The `todo!` that it has reached.
    pub unwritten: Option<String>,
    /// Its bytes of all that was printed.
    pub printed: Range<u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    /// From 1.
    pub number: u32,
    pub given: String,
    pub outputs: Vec<Output>,
    /// How many more outputs there were.
    pub omitted: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Output {
    pub label: String,
    pub is_right: bool,
    pub found: Found,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Found {
    Compared {
        wanted: String,
        got: String,
    },
    /// A fault in the check's own words, or a panic.
    Said(String),
    /// Why a shader could not run to its end.
    Stopped(String),
    /// What the answer gave, in a form that does not depend on any wanted value.
    Result(String),
}

impl Step {
    /// What the answer gave, by label, for a row whose wanted values no longer hold.
    pub fn results(&self) -> Vec<(&str, &str)> {
        let has_plain = self.outputs.iter().any(|output| matches!(output.found, Found::Result(_)));
        let results = self.outputs.iter().filter_map(|Output { label, found, .. }| match found {
            Found::Result(got) => Some((&**label, &**got)),
            Found::Compared { got, .. } if !has_plain => Some((&**label, &**got)),
            _ => None,
        });
        results.collect()
    }

    /// Those that were judged. If there are none, the plain results.
    pub fn findings(&self) -> impl Iterator<Item = &Output> {
        let is_judged = |output: &Output| !matches!(output.found, Found::Result(_));
        let has_judged = self.outputs.iter().any(is_judged);
        self.outputs.iter().filter(move |output| is_judged(output) == has_judged)
    }

    pub fn is_wrong(&self) -> bool {
        self.outputs.iter().any(|output| !output.is_right)
    }
}

impl Case {
    pub fn is_wrong(&self) -> bool {
        self.steps.iter().any(Step::is_wrong)
    }

    pub fn passes(&self) -> bool {
        !self.is_wrong() && self.unwritten.is_none()
    }
}
