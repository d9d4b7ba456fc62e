use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Drift(pub fn(Vec2, Vec2, f32) -> Vec2);

impl Answer for Drift {
    fn section(&self) -> &'static str {
        "drift"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let Self(drift) = *self;
        suite.table("drift.csv", |row| {
            let (position, velocity) = (vector(row, "")?, vector(row, "v")?);
            let (dt, wanted) = (row.number_in("dt", 0.0..=1e6)?, vector(row, "want_")?);
            Ok(move |trial: &mut Trial| {
                trial.given(given(position, velocity, dt));
                trial.near_vector("", wanted, drift(position, velocity, dt), 0.0);
            })
        })?;

        suite.generated(
            "one second gives the same movement with any number of steps",
            move |trial, inputs| {
                let (start, velocity) =
                    (inputs.vector(-500.0..=500.0), inputs.vector(-200.0..=200.0));
                let steps = inputs.length(1..=40);
                let dt = 1.0 / steps as f32;
                trial.given(format!("{}, repeated for {steps} steps", given(start, velocity, dt)));
                trial.calls(steps);
                let end = (0..steps).fold(start, |position, _| drift(position, velocity, dt));
                trial.near_vector("", start + velocity, end, 700.0);
            },
        );

        suite.generated(
            "moving back with the opposite velocity returns to the start",
            move |trial, inputs| {
                let (start, velocity) =
                    (inputs.vector(-500.0..=500.0), inputs.vector(-90.0..=90.0));
                let dt = inputs.number(0.0..=4.0);
                let there = given(start, velocity, dt);
                trial.given(format!("{there}\nthen back at twice the speed, for half the time"));
                trial.calls(2);
                let end = drift(drift(start, velocity, dt), -2.0 * velocity, dt / 2.0);
                trial.near_vector("", start, end, 900.0);
            },
        );
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(drift) = *self;
        probes.add("drift", [0.25, 3.0], move |dt| drift(vec2(7.0, -20.0), vec2(12.0, 5.0), dt));
    }
}

fn given(position: Vec2, velocity: Vec2, dt: f32) -> String {
    format!("position {}, velocity {}, dt {dt}", pair(position), pair(velocity))
}
