use particle_check::{Answer, InputError, Probes, Suite};
use particle_model::{Body, Vec2};

use crate::types::{Segment, Surface};

#[derive(Clone, Copy)]
pub struct Ground {
    pub crossing: fn(Vec2, Vec2, Segment) -> Option<f32>,
    pub rebound: fn(Vec2, Vec2, Surface) -> Vec2,
    pub sweep: fn(&mut Body, &[Segment], Surface, f32) -> bool,
}

impl Answer for Ground {
    fn section(&self) -> &'static str {
        "ground"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
