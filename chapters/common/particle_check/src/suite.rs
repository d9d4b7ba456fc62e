//! A section's checks, gathered before any runs, so that a bad fixture is never the student's fault.

use particle_formats::{
    Fixtures, InputError, Row, Table,
    report::{CheckName, Outcome},
};

use particle_model::{
    Vec2, vec2,
    weather::{DVec2, dvec2},
};

use crate::{
    inputs::{CASES, Inputs},
    last_given, printing,
    trial::Trial,
};

type Case = Box<dyn Fn(&mut Trial, &mut Inputs)>;

pub(crate) struct Check {
    pub name: CheckName,
    pub cases: u32,
    case: Case,
}

impl Check {
    pub fn inputs(&self, seed: u64) -> Inputs {
        Inputs::new(seed, &self.name.name)
    }

    /// Runs cases until one does not pass. `printed` says how many bytes have been printed so far.
    pub fn run(&self, seed: u64, printed: impl Fn() -> u64) -> Outcome {
        last_given::set("");
        printing::begin_check();
        let (mut inputs, mut steps) = (self.inputs(seed), 0);
        for number in 0..self.cases {
            let start = printed();
            match Trial::run(&mut steps, |trial| self.case(number, trial, &mut inputs)) {
                Outcome::Passed => {}
                Outcome::Failed { lines, step, .. } => {
                    if printed() == start {
                        printing::explain_silence();
                    }
                    return Outcome::Failed { lines, step, printed: start..printed() };
                }
                unwritten => return unwritten,
            }
        }
        Outcome::Passed
    }

    pub fn case(&self, number: u32, trial: &mut Trial, inputs: &mut Inputs) {
        printing::begin_case();
        (inputs.case, inputs.taken) = (number * (CASES / self.cases), 0);
        (self.case)(trial, inputs);
    }
}

pub struct Suite {
    fixtures: Fixtures,
    seed: u64,
    topic: Option<String>,
    pub(crate) checks: Vec<Check>,
}

impl Suite {
    pub(crate) fn new(fixtures: Fixtures, seed: u64) -> Self {
        Self { fixtures, seed, topic: None, checks: Vec::new() }
    }

    /// Ties the checks that follow to one topic of [`Probes`](crate::Probes), so that a mistake
    /// named in a verdict is about the failure shown in it.
    pub fn topic(&mut self, topic: &str) {
        self.topic = Some(topic.to_owned());
    }

    /// A check for each row of the chapter's table `file`. `read` takes the row's cells and
    /// returns the check.
    pub fn table<C: Fn(&mut Trial) + 'static>(
        &mut self,
        file: &str,
        read: impl Fn(Row<'_>) -> Result<C, InputError>,
    ) -> Result<(), InputError> {
        for row in self.fixtures.tables(file)?.iter().flat_map(Table::rows) {
            self.push_fixed(&row.case()?, Some(row.place()), read(row)?);
        }
        Ok(())
    }

    /// The same, for a table whose rows are about several functions: `read` also gives the topic.
    pub fn table_by_topic<C: Fn(&mut Trial) + 'static>(
        &mut self,
        file: &str,
        read: impl Fn(Row<'_>) -> Result<(&'static str, C), InputError>,
    ) -> Result<(), InputError> {
        for row in self.fixtures.tables(file)?.iter().flat_map(Table::rows) {
            let (topic, case) = read(row)?;
            self.topic(topic);
            self.push_fixed(&row.case()?, Some(row.place()), case);
        }
        Ok(())
    }

    /// A check of one fixed case.
    pub fn single(&mut self, name: &str, case: impl Fn(&mut Trial) + 'static) {
        self.push_fixed(name, None, case);
    }

    /// A check of a property, on many cases drawn from the seed.
    pub fn generated(&mut self, name: &str, case: impl Fn(&mut Trial, &mut Inputs) + 'static) {
        self.generated_few(name, CASES, case);
    }

    /// The same, on only so many `cases`, for a property that takes a crowd or a long run to show.
    pub fn generated_few(
        &mut self,
        name: &str,
        cases: u32,
        case: impl Fn(&mut Trial, &mut Inputs) + 'static,
    ) {
        self.push(name, Some(CheckName::generated_from(self.seed)), cases, Box::new(case));
    }

    fn push_fixed(
        &mut self,
        name: &str,
        origin: Option<String>,
        case: impl Fn(&mut Trial) + 'static,
    ) {
        self.push(name, origin, 1, Box::new(move |trial, _| case(trial)));
    }

    fn push(&mut self, name: &str, origin: Option<String>, cases: u32, case: Case) {
        let name = CheckName { name: name.to_owned(), origin, topic: self.topic.clone() };
        self.checks.push(Check { name, cases, case });
    }
}

/// The vector in a row's columns `{prefix}x` and `{prefix}y`.
pub fn vector(row: Row<'_>, prefix: &str) -> Result<Vec2, InputError> {
    Ok(vec2(row.number(&format!("{prefix}x"))?, row.number(&format!("{prefix}y"))?))
}

/// The same in `f64`.
pub fn precise_vector(row: Row<'_>, prefix: &str) -> Result<DVec2, InputError> {
    let part = |axis: &str| row.precise(&format!("{prefix}{axis}"), -1e9..=1e9);
    Ok(dvec2(part("x")?, part("y")?))
}

/// The vectors in a row's columns `{prefix}xs` and `{prefix}ys`.
pub fn vectors(row: Row<'_>, prefix: &str) -> Result<Vec<Vec2>, InputError> {
    let (xs, ys) = (row.list(&format!("{prefix}xs"))?, row.list(&format!("{prefix}ys"))?);
    if xs.len() != ys.len() {
        return Err(row.error(format!(
            "`{prefix}xs` has {} numbers, but `{prefix}ys` has {}",
            xs.len(),
            ys.len()
        )));
    }
    Ok(xs.into_iter().zip(ys).map(Vec2::from).collect())
}
