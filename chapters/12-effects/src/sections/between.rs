use particle_check::{Answer, InputError, Probes, Suite};
use particle_model::{Clock, Forces, Vec2};

use crate::types::Particle;

#[derive(Clone, Copy)]
pub struct Between {
    pub fraction: fn(&Clock) -> f32,
    pub shown: fn(&Particle, f32) -> Vec2,
    pub advance: fn(&mut Particle, Forces, f32),
    pub place: fn(&mut Particle, Vec2),
}

impl Answer for Between {
    fn section(&self) -> &'static str {
        "between"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
