use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_model::{Body, Forces, Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Step(pub fn(&mut Body, Forces, f32));

impl Step {
    /// Says what is given, and takes the steps.
    fn run(self, trial: &mut Trial, mut body: Body, forces: Forces, dt: f32, steps: u32) -> Body {
        trial.given(format!(
            "position {}, velocity {}, age {}\nacceleration {}, drag_rate {}, dt {dt}{}",
            pair(body.position),
            pair(body.velocity),
            body.age,
            pair(forces.acceleration),
            forces.drag_rate,
            if steps == 1 { String::new() } else { format!(", {steps} steps") },
        ));
        trial.calls(steps);
        (0..steps).for_each(|_| self.0(&mut body, forces, dt));
        body
    }
}

impl Answer for Step {
    fn section(&self) -> &'static str {
        "step"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let step = *self;
        suite.table("step.csv", |row| {
            let start = Body::new(vector(row, "")?, vector(row, "v")?);
            let drag_rate = row.number_in("drag_rate", 0.0..=1e6)?;
            let forces = Forces { acceleration: vector(row, "a")?, drag_rate };
            let (dt, steps) = (row.number_in("dt", 0.0..=1e6)?, row.count("steps", 1..=1000)?);
            let (position, velocity) = (vector(row, "want_")?, vector(row, "want_v")?);
            let wanted = Body { position, velocity, age: row.number("want_age")? };
            // Rounding builds up with every step, in proportion to the numbers on the way.
            let largest = [start.position, start.velocity, position, velocity].map(Vec2::length);
            let scale = largest.into_iter().fold(0.0, f32::max) * steps as f32 / 40.0;
            Ok(move |trial: &mut Trial| {
                let got = step.run(trial, start, forces, dt, steps);
                trial.near_body(wanted, got, scale);
            })
        })?;

        suite.generated(
            "the body moves with the new velocity, and its age grows",
            move |trial, inputs| {
                let start = Body {
                    position: inputs.vector(-500.0..=500.0),
                    velocity: inputs.vector(-200.0..=200.0),
                    age: inputs.number(0.0..=9.0),
                };
                let acceleration = inputs.vector(-400.0..=400.0);
                let forces = Forces { acceleration, drag_rate: inputs.number(0.0..=3.0) };
                let dt = inputs.number(0.001..=2.0);
                let got = step.run(trial, start, forces, dt, 1);
                trial.near_vector(
                    "distance ",
                    got.velocity * dt,
                    got.position - start.position,
                    900.0,
                );
                trial.near("age", start.age + dt, got.age);
            },
        );

        suite.generated(
            "one second of drag is the same with any number of steps",
            move |trial, inputs| {
                let start = Body::new(Vec2::ZERO, inputs.vector(-200.0..=200.0));
                let forces = Forces { drag_rate: inputs.number(0.0..=4.0), ..Forces::default() };
                let steps = inputs.length(1..=30);
                let got = step.run(trial, start, forces, 1.0 / steps as f32, steps);
                trial.near_vector(
                    "v",
                    start.velocity / forces.drag_rate.exp(),
                    got.velocity,
                    200.0,
                );
            },
        );

        suite.generated("at terminal velocity, drag cancels gravity", move |trial, inputs| {
            let acceleration = inputs.vector(-400.0..=400.0);
            let forces = Forces { acceleration, drag_rate: inputs.number(0.5..=4.0) };
            let dt = inputs.number(0.01..=1.0);
            let terminal = acceleration * dt / (forces.drag_rate * dt).exp_m1();
            let got = step.run(trial, Body::new(Vec2::ZERO, terminal), forces, dt, 1);
            trial.near_vector("v", terminal, got.velocity, 400.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(step) = *self;
        let cases = [(40.0, 0.0, 0.5), (0.0, 1.5, 0.25), (40.0, 1.2, 0.5)];
        probes.add("step", cases, move |(gravity, drag_rate, dt)| {
            let mut body = Body { position: vec2(5.0, 8.0), velocity: vec2(12.0, -30.0), age: 2.0 };
            step(&mut body, Forces { acceleration: vec2(-0.1, 1.0) * gravity, drag_rate }, dt);
            (body.position, body.velocity, body.age)
        });
    }
}
