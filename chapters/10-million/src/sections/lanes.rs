use particle_check::{Answer, InputError, Probes, Suite};

use crate::{
    support::samples::Stepper,
    types::{Columns, Motion, Span},
};

#[derive(Clone, Copy)]
pub struct Lanes {
    pub along: fn(&mut [f32], &mut [f32], f32, Motion),
    pub grow_older: fn(&mut [f32], &[f32], f32, &mut Vec<usize>),
}

impl Lanes {
    /// A whole step, from its two parts.
    pub fn advance(self, span: Span<'_>, motion: Motion, dead: &mut Vec<usize>) {
        (self.along)(span.x, span.vx, motion.kick.x, motion);
        (self.along)(span.y, span.vy, motion.kick.y, motion);
        (self.grow_older)(span.age, span.lifetime, motion.dt, dead);
    }
}

#[derive(Clone, Copy)]
struct Moving(Lanes);

#[derive(Clone, Copy)]
struct Ageing(Lanes);

impl Stepper for Moving {
    fn step(self, columns: &mut Columns, motion: Motion, _: &mut Vec<usize>) {
        (self.0.along)(&mut columns.x, &mut columns.vx, motion.kick.x, motion);
        (self.0.along)(&mut columns.y, &mut columns.vy, motion.kick.y, motion);
    }

    fn narrow(self, before: &Columns, (wanted, dead): &mut (Columns, Vec<usize>)) {
        wanted.age.clone_from(&before.age);
        dead.clear();
    }
}

impl Stepper for Ageing {
    fn step(self, columns: &mut Columns, motion: Motion, dead: &mut Vec<usize>) {
        (self.0.grow_older)(&mut columns.age, &columns.lifetime, motion.dt, dead);
    }

    fn narrow(self, before: &Columns, (wanted, _): &mut (Columns, Vec<usize>)) {
        *wanted = Columns { age: wanted.age.clone(), ..before.clone() };
    }
}

impl Answer for Lanes {
    fn section(&self) -> &'static str {
        "lanes"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("along");
        Moving(*self)
            .add_checks(suite, "at every length, the particles move as in the plain version")?;
        suite.topic("grow_older");
        Ageing(*self)
            .add_checks(suite, "at every length, the particles age and die as in the plain version")
    }

    fn probes(&self, probes: &mut Probes) {
        Moving(*self).add_probes(probes, "along");
        Ageing(*self).add_probes(probes, "grow_older");
    }
}
