use std::f32::consts::TAU;

use particle_check::{
    Answer, InputError, Inputs, Probes, Suite, Trial, pair, plain, vector, vectors,
};
use particle_model::{Body, Vec2, vec2};

use crate::types::Attractor;

/// The lesson states these.
const STEPS_AN_ORBIT: u32 = 200;
const ORBITS: u32 = 50;
const ENERGY_TOLERANCE: f32 = 0.02;
const PLACE_TOLERANCE: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Attract {
    pub pull: fn(&[Attractor], Vec2) -> Vec2,
    pub energy: fn(&Body, &[Attractor]) -> f32,
    pub step: fn(&mut Body, &[Attractor], f32),
}

fn describe(attractors: &[Attractor]) -> String {
    let line = |one: &Attractor| {
        let (position, strength, softening) = (pair(one.position), one.strength, one.softening);
        format!("an attractor at {position}, strength {strength}, softening {softening}")
    };
    if attractors.is_empty() {
        "no attractors".to_owned()
    } else {
        attractors.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn some_attractors(inputs: &mut Inputs) -> Vec<Attractor> {
    let one = |_| Attractor {
        position: inputs.vector(-50.0..=50.0),
        strength: inputs.number(-5000.0..=9000.0),
        softening: inputs.number(5.0..=30.0),
    };
    (0..2).map(one).collect()
}

/// A body at the far end of its orbit around a sun with no softening.
struct Orbit {
    sun: Attractor,
    start: Body,
    dt: f32,
}

impl Orbit {
    /// `speed_fraction` is its speed, as a fraction of the speed of a circular orbit.
    fn new(inputs: &mut Inputs, speed_fraction: f32) -> Self {
        let (radius, speed) = (inputs.number(50.0..=200.0), inputs.number(50.0..=300.0));
        let sun = Attractor {
            position: inputs.vector(-50.0..=50.0),
            strength: speed * speed * radius,
            softening: 0.0,
        };
        let start = Body::new(sun.position + vec2(radius, 0.0), vec2(0.0, speed * speed_fraction));
        Self { sun, start, dt: TAU * radius / speed / STEPS_AN_ORBIT as f32 }
    }

    fn describe(&self) -> String {
        format!(
            "{}\na body at {}, velocity {}, dt {}",
            describe(&[self.sun]),
            pair(self.start.position),
            pair(self.start.velocity),
            plain(self.dt)
        )
    }

    fn energy(&self, body: &Body) -> f32 {
        body.velocity.length_squared() / 2.0
            - self.sun.strength / body.position.distance(self.sun.position)
    }
}

impl Answer for Attract {
    fn section(&self) -> &'static str {
        "attract"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        let read = |row: particle_check::Row<'_>| {
            let (strength, softening) =
                (row.number("strength")?, row.number_in("softening", 0.0..=1e9)?);
            let attractors = vectors(row, "")?.into_iter().map(|position| Attractor {
                position,
                strength,
                softening,
            });
            Ok((attractors.collect::<Vec<_>>(), Body::new(vector(row, "")?, vector(row, "v")?)))
        };
        suite.topic("pull");
        suite.table("attract.csv", |row| {
            let ((attractors, body), wanted) = (read(row)?, vector(row, "want_a")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}\npoint {}", describe(&attractors), pair(body.position)));
                let got = (answer.pull)(&attractors, body.position);
                trial.near_vector("pull ", wanted, got, wanted.length());
            })
        })?;
        let property = "the pull matches the slope of the potential energy, within 1%";
        suite.generated(property, move |trial, inputs| {
            let (attractors, point) = (some_attractors(inputs), inputs.vector(-60.0..=60.0));
            trial.given(format!("{}\npoint {}", describe(&attractors), pair(point)));
            let depth = |at: Vec2| {
                let well = |one: &Attractor| {
                    f64::from(one.strength)
                        / f64::from(one.position.distance(at)).hypot(one.softening.into())
                };
                attractors.iter().map(well).sum::<f64>()
            };
            let slope = Vec2::AXES
                .map(|way| ((depth(point + way / 8.0) - depth(point - way / 8.0)) * 4.0) as f32);
            let scale = attractors
                .iter()
                .map(|one| {
                    one.strength.abs()
                        / (one.position.distance_squared(point) + one.softening.powi(2))
                })
                .sum::<f32>();
            let strayed = (answer.pull)(&attractors, point).distance(slope.into()) / scale;
            trial.law("pull", 0.01, strayed);
        });

        suite.topic("energy");
        suite.table("attract.csv", |row| {
            let ((attractors, body), wanted) = (read(row)?, row.number("want_energy")?);
            Ok(move |trial: &mut Trial| {
                let (shown, position, velocity) =
                    (describe(&attractors), pair(body.position), pair(body.velocity));
                trial.given(format!("{shown}\na body at {position}, velocity {velocity}"));
                let got = (answer.energy)(&body, &attractors);
                trial.near_at_scale("energy", wanted, got, body.velocity.length_squared());
            })
        })?;
        let property =
            "on a circular orbit, the total energy is the negative of the kinetic energy";
        suite.generated_few(property, 20, move |trial, inputs| {
            let orbit = Orbit::new(inputs, 1.0);
            trial.given(orbit.describe());
            let squared = orbit.start.velocity.length_squared();
            let got = (answer.energy)(&orbit.start, &[orbit.sun]);
            trial.near_at_scale("energy", -squared / 2.0, got, squared);
        });

        suite.topic("step");
        let property = "with no attractors, a body moves in a straight line";
        suite.generated_few(property, 20, move |trial, inputs| {
            let (start, dt) = (
                Body::new(inputs.vector(-50.0..=50.0), inputs.vector(-50.0..=50.0)),
                inputs.number(0.1..=0.5),
            );
            trial.given(format!(
                "no attractors\na body at {}, velocity {}, dt {dt}",
                pair(start.position),
                pair(start.velocity)
            ));
            let mut body = start;
            (answer.step)(&mut body, &[], dt);
            let wanted =
                Body { position: start.position + start.velocity * dt, age: body.age, ..start };
            trial.near_body(wanted, body, 50.0);
        });
        let property = "the energy of an orbit stays nearly constant";
        suite.generated_few(property, 4, move |trial, inputs| {
            let speed_fraction = inputs.pick(&[1.0, 0.95]);
            let orbit = Orbit::new(inputs, speed_fraction);
            let (mut body, wanted) = (orbit.start, orbit.energy(&orbit.start));
            trial.given(orbit.describe());
            trial.calls(ORBITS * STEPS_AN_ORBIT);
            for step in 1..=ORBITS * STEPS_AN_ORBIT {
                (answer.step)(&mut body, &[orbit.sun], orbit.dt);
                // Testing only four times per orbit lets a slow drift grow to a visible size.
                if step.is_multiple_of(STEPS_AN_ORBIT / 4) {
                    let strayed = (orbit.energy(&body) / wanted - 1.0).abs();
                    if strayed.is_nan()
                        || strayed > ENERGY_TOLERANCE
                        || step == ORBITS * STEPS_AN_ORBIT
                    {
                        let label = format!("energy after {step} steps");
                        return trial.law(&label, ENERGY_TOLERANCE, strayed);
                    }
                }
            }
        });
        let property = "a planet completes a quarter of its orbit in a quarter of the time";
        suite.generated_few(property, 8, move |trial, inputs| {
            let orbit = Orbit::new(inputs, 1.0);
            trial.given(format!("{}\n{} steps", orbit.describe(), STEPS_AN_ORBIT / 4));
            trial.calls(STEPS_AN_ORBIT / 4);
            let (mut body, out) = (orbit.start, orbit.start.position - orbit.sun.position);
            (0..STEPS_AN_ORBIT / 4).for_each(|_| (answer.step)(&mut body, &[orbit.sun], orbit.dt));
            let strayed = body.position.distance(orbit.sun.position + out.perp()) / out.length();
            trial.law("position", PLACE_TOLERANCE, strayed);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        const THREE: [Attractor; 3] = [
            Attractor { position: vec2(-3.0, 5.0), strength: 200.0, softening: 2.0 },
            Attractor { position: vec2(0.0, -2.0), strength: -40.0, softening: 0.0 },
            Attractor { position: vec2(4.0, 0.0), strength: 500.0, softening: 3.0 },
        ];
        let (answer, points) = (*self, [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(0.0, -2.0)]);
        probes.add("pull", points, move |point| (answer.pull)(&THREE, point));
        probes.add("energy", points, move |point| {
            (answer.energy)(&Body::new(point, vec2(6.0, 8.0)), &THREE)
        });
        probes.add("step", [0.25], move |dt| {
            let mut body = Body::new(Vec2::ZERO, vec2(6.0, 8.0));
            (answer.step)(&mut body, &THREE, dt);
            (body.position, body.velocity)
        });
    }
}
