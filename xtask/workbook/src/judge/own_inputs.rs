//! An answer on inputs that the student has chosen: a row of a table, with some cells changed.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use particle_formats::{InputError, Table, cases::Which};

use super::cases::{Cases, Ran, is_a_stop};
use crate::system::console::{printable, row, wrap};

const SPACES: &str = "write INPUT=VALUE without spaces around the `=`";

/// Each input's name and its text.
type Inputs = Vec<(String, String)>;

/// The row whose inputs are changed.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    Named(&'a str),
    /// This check, or else the first row that has all the changed inputs.
    Preferably(usize),
}

pub struct Tried {
    /// The check whose row it began with.
    pub check: usize,
    pub inputs: Inputs,
    /// The first row of each other kind.
    pub other_starts: Vec<usize>,
    pub ran: Ran,
}

impl Tried {
    /// Whether the answer ran to its end.
    pub fn has_result(&self) -> bool {
        let mut outputs =
            self.ran.cases.iter().flat_map(|case| &case.steps).flat_map(|step| &step.outputs);
        self.ran.stopped.is_none()
            && self.ran.cases.iter().all(|case| case.unwritten.is_none())
            && outputs.all(|output| !is_a_stop(output))
    }
}

/// `x=1 xs=2 3`: a word without `=` continues the value before it.
fn read_changes(text: &str) -> Result<Inputs, String> {
    let mut changes = Inputs::new();
    for word in text.split_whitespace().map(|word| word.replace(['"', '\''], "")) {
        match (word.split_once('='), changes.last_mut()) {
            (Some(("", _)), _) => return Err(SPACES.to_owned()),
            (Some((name, value)), _) => {
                let name = name.to_lowercase().replace('-', "_");
                changes.retain(|(earlier, _)| *earlier != name);
                changes.push((name, value.to_owned()));
            }
            (None, Some((_, value))) => *value = format!("{value} {word}").trim().to_owned(),
            (None, None) => {
                return Err(format!(
                    "`{word:.60}` has no value. Write INPUT=VALUE, without spaces"
                ));
            }
        }
    }
    Ok(changes)
}

/// As they can be typed.
pub fn written(inputs: &Inputs) -> String {
    let one = |(name, value): &(String, String)| match value.is_empty() {
        true => format!("{name}=\"\""),
        false => printable(&format!("{name}={value:.200}")),
    };
    row("  ", &inputs.iter().map(one).collect::<Vec<_>>()).replace(" · ", "   ")
}

impl Cases<'_> {
    pub fn try_inputs(&self, start: Start<'_>, changes: &str) -> Result<Tried> {
        let (rows, label) = (self.rows()?, self.section.label());
        ensure!(
            !rows.is_empty(),
            "{label} has no table of cases, so it has no inputs that you can change. \
             `cargo xtask test {} --cases` shows its cases",
            self.section.number()
        );
        let mut firsts: Vec<_> = rows.keys().copied().collect();
        firsts.dedup_by_key(|check| self.kind(*check));
        let starts = match start {
            Start::Named(name) => {
                let (check, _) = self.find(name)?;
                ensure!(
                    rows.contains_key(&check),
                    "the inputs of case {} cannot be changed. Start from one of these:\n{}",
                    check + 1,
                    self.list(rows.into_keys())
                );
                vec![check]
            }
            Start::Preferably(check) if rows.contains_key(&check) => {
                let others = firsts.iter().filter(|&&first| self.kind(first) != self.kind(check));
                [check].into_iter().chain(others.copied()).collect()
            }
            Start::Preferably(_) => firsts.clone(),
        };
        let refuse = |why: &str, starts: &[usize]| {
            let allowed = starts.iter().map(|&check| {
                let heading =
                    format!("The inputs of case {} ({}):", check + 1, self.names[check].name);
                format!("\n{}\n{}", wrap("", &heading), written(&rows[&check]))
            });
            anyhow!("{}{}", printable(why), String::from_iter(allowed))
        };
        let changes = read_changes(changes).map_err(|why| refuse(&why, &starts))?;
        let has = |check: &usize, name: &str| rows[check].iter().any(|(own, _)| own == name);
        let Some(&check) =
            starts.iter().find(|check| changes.iter().all(|(name, _)| has(check, name)))
        else {
            let unknown =
                changes.iter().find(|(name, _)| !starts.iter().any(|check| has(check, name)));
            let why = unknown.map_or("no case has all of those inputs".to_owned(), |(name, _)| {
                format!("there is no input `{name:.60}`")
            });
            return Err(refuse(&why, &starts));
        };

        let mut inputs = rows[&check].clone();
        for (name, value) in &mut inputs {
            changes
                .iter()
                .filter(|(changed, _)| changed == name)
                .for_each(|(_, new)| value.clone_from(new));
        }
        let has_marks = changes.iter().any(|(_, value)| value.contains([',', '[', '(']));
        let advice = if has_marks { ". Write a list as 1 2 3, and a fraction as 0.5" } else { "" };
        let place = self.names[check].origin.clone().unwrap_or_default();
        let fixtures = self.section.chapter.tables().with_cells(place, changes);
        let ran =
            self.run_on(fixtures, Which::One { check, number: 0 }).map_err(|error| match error
                .downcast_ref::<InputError>(
            ) {
                Some(error) => {
                    refuse(&(error.cause.replacen("column `", "the input `", 1) + advice), &[check])
                }
                None => error,
            })?;
        firsts.retain(|&first| self.kind(first) != self.kind(check));
        Ok(Tried { check, inputs, other_starts: firsts, ran })
    }

    /// Rows of one kind have the same inputs, and call the same function.
    pub fn kind(&self, check: usize) -> impl PartialEq {
        (self.names[check].row().map(|(table, _)| table), &self.names[check].topic)
    }

    /// The inputs of each check that is a row of a table.
    pub fn rows(&self) -> Result<BTreeMap<usize, Inputs>> {
        let (fixtures, mut rows) = (self.section.chapter.tables(), BTreeMap::new());
        let mut tables: BTreeMap<&str, Vec<Table>> = BTreeMap::new();
        for (check, name) in self.names.iter().enumerate() {
            let Some((path, _)) = name.row() else { continue };
            if !tables.contains_key(path) {
                tables.insert(path, fixtures.tables(path.rsplit('/').next().unwrap_or(path))?);
            }
            let row = tables[path][0].rows().find(|row| Some(row.place()) == name.origin);
            let inputs =
                row.with_context(|| format!("{path} has just changed. Try again"))?.inputs();
            rows.insert(check, inputs.map(|(name, cell)| (name.into(), cell.into())).collect());
        }
        Ok(rows)
    }
}
