use particle_check::{Answer, InputError, Probes, Suite};
use particle_model::{Body, Forces, Vec2};

use crate::types::Emitter;

#[derive(Clone, Copy)]
pub struct Moving {
    pub birth_times: fn(&mut Emitter, f32) -> Vec<f32>,
    pub newborn: fn(&Emitter, Vec2, f32, Forces, f32) -> Body,
    pub move_to: fn(&mut Emitter, Vec2, bool),
}

impl Answer for Moving {
    fn section(&self) -> &'static str {
        "moving"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
