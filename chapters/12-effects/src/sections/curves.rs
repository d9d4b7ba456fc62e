use particle_check::{Answer, InputError, Probes, Suite};

use crate::types::{Key, Look};

/// `Table::get`, with its table.
pub type Lookup = Box<dyn Fn(f32) -> Look>;

#[derive(Clone, Copy)]
pub struct Curves {
    pub sample: fn(&[Key], f32) -> Look,
    pub bake: fn(&[Key], usize) -> Vec<Look>,
    pub lookup: fn(Vec<Look>) -> Lookup,
}

impl Answer for Curves {
    fn section(&self) -> &'static str {
        "curves"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.single("to be written", |_| ());
        Ok(())
    }

    fn probes(&self, _: &mut Probes) {}
}
