use particle_check::{Answer, InputError, Probes, Suite};

use crate::types::{Event, Particle, Rule};

type Advance<'a> = &'a dyn Fn(&mut Particle) -> bool;
type Child<'a> = &'a dyn Fn(&Particle, usize) -> Particle;
type Happening = (Event, Particle);

#[derive(Clone, Copy)]
pub struct Chains {
    pub step: fn(&mut Vec<Particle>, Advance<'_>) -> Vec<Happening>,
    pub emit: fn(&mut Vec<Particle>, &[Happening], &[Rule], usize, Child<'_>) -> usize,
}

impl Answer for Chains {
    fn section(&self) -> &'static str {
        "chains"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
