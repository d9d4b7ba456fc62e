//! Columns for the checks, and the comparison of a fast step with the plain one.

use particle_check::{InputError, Inputs, Probes, Row, Suite, Trial, pair, plain, tuple};
use particle_model::vec2;

use super::plain::Particle;
use crate::types::{Columns, Motion};

const FIELDS: [&str; 6] = ["x", "y", "vx", "vy", "age", "lifetime"];
/// The motion of the tables. With these numbers, no result is rounded.
pub const MOTION: Motion = Motion { kick: vec2(2.0, 6.0), damping: 0.5, dt: 0.25 };
/// Every length up to this is tried: four groups of eight lanes, and one more.
pub const LONGEST: usize = 33;

/// Particle `i` is at (10 i, 3), with velocity (i, −2) and a lifetime of 1. The particles at the
/// indices `dying` die in one step of [`MOTION`].
pub fn numbered(count: usize, dying: &[usize]) -> Columns {
    let mut columns = Columns::default();
    for index in 0..count {
        let age = if dying.contains(&index) { 0.75 } else { 0.5 };
        columns.push(
            index as u32 + 1,
            &Particle::from_fields([10.0 * index as f32, 3.0, index as f32, -2.0, age, 1.0]),
        );
    }
    columns
}

/// About a third of these particles die in the step.
pub fn some_columns(inputs: &mut Inputs, count: usize) -> (Columns, Motion) {
    let (mut columns, dt) = (Columns::default(), inputs.number(0.01..=0.5));
    for serial in 1..=count as u32 {
        let [x, y, vx, vy, age] = [(); 5].map(|()| inputs.count(0..=999) as f32 / 7.0);
        let particle = Particle::from_fields([
            x,
            y,
            vx,
            -vy,
            age,
            age + dt * inputs.pick(&[0.5, 1.0, 1.5, 2.0, 9.0, 9.0]),
        ]);
        columns.push(serial, &particle);
    }
    (columns, Motion { kick: inputs.vector(-9.0..=9.0), damping: inputs.number(0.5..=0.99), dt })
}

pub fn stepped_plainly(before: &Columns, motion: Motion) -> (Columns, Vec<usize>) {
    let (mut after, mut dead) = (Columns::default(), Vec::new());
    for (index, (serial, fields)) in before.rows().enumerate() {
        let mut particle = Particle::from_fields(fields);
        particle.advance(motion);
        after.push(serial, &particle);
        dead.extend((!particle.is_alive()).then_some(index));
    }
    (after, dead)
}

pub fn describe(columns: &Columns, Motion { kick, damping, dt }: Motion) -> String {
    format!("length {}, kick {}, damping {damping}, dt {dt}", columns.serial.len(), pair(kick))
}

/// In the result of `try`.
const SHOWN_ROWS: usize = 20;

/// Shows the first particle whose bits are not the wanted ones.
pub fn compare(trial: &mut Trial, before: &Columns, wanted: &Columns, got: &Columns) {
    let rows = before.rows().zip(wanted.rows().zip(got.rows()));
    let rows: Vec<_> = rows.map(|((_, was), ((_, wanted), (_, got)))| (was, wanted, got)).collect();
    let wrong = rows.iter().position(|(_, wanted, got)| wanted != got);
    let Some(index) = wrong.or(rows.len().checked_sub(1)) else { return };
    let (was, wanted, got) = rows[index];
    trial.input("length / 8", rows.len() / 8);
    trial.input("length % 8", rows.len() % 8);
    FIELDS.into_iter().zip(was).for_each(|(name, was)| trial.input(name, was));
    for ((name, wanted), got) in FIELDS.into_iter().zip(wanted).zip(got) {
        trial
            .equal_shown(&format!("{name}, index {index}"), &wanted, &got, |&number| plain(number));
        if wanted != got && (wanted - got).abs() <= 1e-4 * wanted.abs().max(1.0) {
            trial.fault("", "the difference is only rounding: use the same operations as the doc comment, in the same order");
        }
    }
    if wrong.is_some() {
        trial.fault("", format!("before the step, ({}) was {}", FIELDS.join(", "), tuple(&was)));
    }
    trial.end_if_failed();
}

/// A row of `advance.csv`: the columns before and after a step of [`MOTION`], and the dead.
pub fn read_step(row: Row<'_>) -> Result<(Columns, Columns, Vec<usize>), InputError> {
    let count = row.count("length", 1..=10_000)? as usize;
    let before = numbered(count, &row.indices("dying", count)?);
    let mut after = before.clone();
    if row.is_changed() {
        return Ok((before, after, Vec::new()));
    }
    for (name, column) in [
        ("x", &mut after.x),
        ("y", &mut after.y),
        ("vx", &mut after.vx),
        ("vy", &mut after.vy),
        ("age", &mut after.age),
    ] {
        *column = row.list(&format!("want_{name}s"))?;
        if column.len() != count {
            return Err(row.error(format!("`want_{name}s` must have {count} numbers")));
        }
    }
    Ok((before, after, row.indices("want_dead", count)?))
}

/// Code that does all or some of a step.
pub trait Stepper: Copy + 'static {
    fn step(self, columns: &mut Columns, motion: Motion, dead: &mut Vec<usize>);

    /// Undoes the parts of a whole step's result that this code does not compute.
    fn narrow(self, _before: &Columns, _wanted: &mut (Columns, Vec<usize>)) {}

    fn check(
        self,
        trial: &mut Trial,
        before: &Columns,
        motion: Motion,
        mut wanted: (Columns, Vec<usize>),
    ) {
        trial.given(describe(before, motion));
        self.narrow(before, &mut wanted);
        let (mut got, mut dead) = (before.clone(), Vec::with_capacity(before.x.len()));
        trial.without_allocating(|| self.step(&mut got, motion, &mut dead));
        trial.result("dead", || format!("{dead:?}"));
        for (index, ((_, was), (_, is))) in
            before.rows().zip(got.rows()).enumerate().take(SHOWN_ROWS)
        {
            trial.result(&format!("index {index}"), || {
                format!("({}) {}, from {}", FIELDS.join(", "), tuple(&is), tuple(&was))
            });
        }
        compare(trial, before, &wanted.0, &got);
        let is_misjudged = |index: &usize| wanted.1.contains(index) != dead.contains(index);
        let misjudged = (0..before.x.len()).find(is_misjudged);
        trial.equal("dead", wanted.1, dead);
        if let Some(index) = misjudged {
            let [age, lifetime] = [before.age[index], before.lifetime[index]].map(plain);
            trial.fault("", format!("index {index} had age {age} and lifetime {lifetime}"));
        }
    }

    fn add_checks(self, suite: &mut Suite, name: &str) -> Result<(), InputError> {
        suite.table("advance.csv", |row| {
            let (before, after, dead) = read_step(row)?;
            Ok(move |trial: &mut Trial| {
                self.check(trial, &before, MOTION, (after.clone(), dead.clone()))
            })
        })?;
        suite.generated_few(name, 4, move |trial, inputs| {
            for count in 0..=LONGEST {
                let (before, motion) = some_columns(inputs, count);
                self.check(trial, &before, motion, stepped_plainly(&before, motion));
            }
        });
        Ok(())
    }

    fn add_probes(self, probes: &mut Probes, topic: &'static str) {
        let cases =
            [(3, &[1][..]), (8, &[7]), (8, &[0, 1, 2, 3, 4, 5, 6, 7]), (19, &[0, 9, 12, 17])];
        probes.add(topic, cases, move |(count, dying)| {
            let (mut columns, mut dead) = (numbered(count, dying), Vec::new());
            // One goes past its time, where the others only reach it.
            columns.age[2] = 0.875;
            // Another is already past it before the step.
            if count > 8 {
                columns.age[4] = 1.5;
            }
            for index in 0..count {
                columns.age[index] += 3.0 * index as f32;
                columns.lifetime[index] += 3.0 * index as f32;
            }
            self.step(&mut columns, MOTION, &mut dead);
            (columns, dead)
        });
    }
}
