use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Hooke(pub fn(Vec2, f32, f32) -> Vec2);

impl Answer for Hooke {
    fn section(&self) -> &'static str {
        "SECTION"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let Self(pull) = *self;
        suite.table("SECTION.csv", |row| {
            let (offset, wanted) = (vector(row, "")?, vector(row, "want_")?);
            let rest = row.number_in("rest", 0.0..=1e6)?;
            let stiffness = row.number_in("stiffness", 0.0..=1e6)?;
            Ok(move |trial: &mut Trial| {
                trial.given(given(offset, rest, stiffness));
                trial.near_vector("", wanted, pull(offset, rest, stiffness), rest * stiffness);
            })
        })?;

        suite.generated("the force is proportional to the stretch", move |trial, inputs| {
            let outwards = Vec2::from_angle(inputs.number(-3.0..=3.0));
            let offset = outwards * inputs.number(1.0..=200.0);
            let (rest, stiffness) = (inputs.number(0.0..=200.0), inputs.number(1.0..=10.0));
            trial.given(format!("{}\nthen 1 pixel further out", given(offset, rest, stiffness)));
            let wanted = pull(offset, rest, stiffness) - outwards * stiffness;
            trial.near_vector("", wanted, pull(offset + outwards, rest, stiffness), 2000.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(pull) = *self;
        probes.add("pull", [20.0, 80.0], move |rest| pull(vec2(30.0, -40.0), rest, 3.0));
    }
}

fn given(offset: Vec2, rest: f32, stiffness: f32) -> String {
    format!("offset {}, rest {rest}, stiffness {stiffness}", pair(offset))
}
