use particle_check::{Answer, InputError, Probes, Suite};
use particle_model::Vec2;

#[derive(Clone, Copy)]
pub struct Shapes {
    pub disc: fn(f32, f32, f32) -> Vec2,
    pub ring: fn(f32, f32, f32, f32) -> Vec2,
    pub cone: fn(f32, f32, f32, f32, f32) -> Vec2,
    pub bell: fn(f32, f32, f32) -> Vec2,
}

impl Answer for Shapes {
    fn section(&self) -> &'static str {
        "shapes"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
