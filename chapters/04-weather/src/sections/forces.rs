use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, precise_vector};
use particle_model::weather::{DVec2, Particle, Weather, dvec2};

#[derive(Clone, Copy)]
pub struct Forces {
    pub force: fn(&Particle, &Weather) -> DVec2,
    pub advance: fn(&mut Particle, &Weather),
    pub steady_velocity: fn(&Weather, f64) -> Option<DVec2>,
}

fn weather(gravity: DVec2, push: DVec2, air: f64) -> Weather {
    // No particle has this weather's average mass, so an answer that uses it fails.
    Weather { gravity, push, air, ..Weather::POLLEN }
}

fn moving(mass: f64, velocity: DVec2) -> Particle {
    Particle { serial: 3, position: DVec2::ZERO, velocity, mass, born: 4, dies: 900 }
}

fn describe(Weather { gravity, push, air, .. }: &Weather) -> String {
    format!("gravity {}, push {}, air {air}", pair(gravity.as_vec2()), pair(push.as_vec2()))
}

fn given(particle: &Particle, weather: &Weather) -> String {
    format!(
        "mass {}, velocity {}\n{}",
        particle.mass,
        pair(particle.velocity.as_vec2()),
        describe(weather)
    )
}

impl Forces {
    fn check_force(self, trial: &mut Trial, particle: Particle, weather: Weather, wanted: DVec2) {
        trial.given(given(&particle, &weather));
        let wanted = wanted.as_vec2();
        trial.near_vector("force ", wanted, (self.force)(&particle, &weather).as_vec2(), 0.0);
    }
}

impl Answer for Forces {
    fn section(&self) -> &'static str {
        "forces"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let (answer, none) = (*self, DVec2::ZERO);
        suite.topic("force");
        suite.generated_few("the weight is proportional to the mass", 30, move |trial, inputs| {
            let (gravity, mass) = (inputs.precise_vector(-1.0..=1.0), inputs.precise(2.0..=9.0));
            let particle = moving(mass, none);
            answer.check_force(trial, particle, weather(gravity, none, 0.0), gravity * mass);
        });
        suite.generated_few(
            "the wind force does not depend on the mass",
            30,
            move |trial, inputs| {
                let (push, mass) = (inputs.precise_vector(-1.0..=1.0), inputs.precise(2.0..=9.0));
                answer.check_force(trial, moving(mass, none), weather(none, push, 0.0), push);
            },
        );
        suite.generated_few("drag points against the velocity", 30, move |trial, inputs| {
            let (velocity, air) = (inputs.precise_vector(-9.0..=9.0), inputs.precise(0.1..=0.9));
            let particle = moving(inputs.precise(2.0..=9.0), velocity);
            answer.check_force(trial, particle, weather(none, none, air), velocity * -air);
        });
        suite.single("the three forces are added", move |trial| {
            let particle = moving(0.5, dvec2(0.3, 2.0));
            answer.check_force(trial, particle, Weather::RAIN, dvec2(0.085, 0.075));
        });

        suite.topic("advance");
        suite.table("forces.csv", |row| {
            let start = moving(row.precise("mass", 0.05..=1e3)?, precise_vector(row, "v")?);
            let (gravity, push) = (precise_vector(row, "gravity_")?, precise_vector(row, "push_")?);
            let (weather, ticks) = (
                weather(gravity, push, row.precise("air", 0.0..=1e3)?),
                row.count("ticks", 1..=10_000)?,
            );
            let (position, velocity) =
                (precise_vector(row, "want_")?, precise_vector(row, "want_v")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("position (0, 0), {}, ticks {ticks}", given(&start, &weather)));
                trial.calls(ticks);
                let mut got = start;
                (0..ticks).for_each(|_| (answer.advance)(&mut got, &weather));
                trial.near_vector("v", velocity.as_vec2(), got.velocity.as_vec2(), 0.0);
                trial.near_vector("", position.as_vec2(), got.position.as_vec2(), 0.0);
                if (Particle { position: start.position, velocity: start.velocity, ..got }) != start
                {
                    trial.fault("other fields", "only the position and the velocity may change");
                }
            })
        })?;

        suite.topic("steady_velocity");
        let property = "a tick does not change the terminal velocity";
        suite.generated(property, move |trial, inputs| {
            let (gravity, push) =
                (inputs.precise_vector(-1.0..=1.0), inputs.precise_vector(-1.0..=1.0));
            let thinness = inputs.pick(&[1.0, 1.0, 1e9]);
            let (weather, mass) = (
                weather(gravity, push, inputs.precise(0.1..=0.5) / thinness),
                inputs.precise(0.3..=4.0),
            );
            trial.given(format!("mass {mass}, {}", describe(&weather)));
            let Some(steady) = (answer.steady_velocity)(&weather, mass) else {
                return trial.fault("terminal velocity", "got None, although `air` is not 0");
            };
            trial.result("terminal velocity", || pair(steady.as_vec2()));
            let mut later = moving(mass, steady);
            weather.advance(&mut later);
            if !later.velocity.abs_diff_eq(steady, 1e-4) {
                let (mut settled, got) = (moving(mass, none), pair(steady.as_vec2()));
                (0..2000).for_each(|_| weather.advance(&mut settled));
                let text = match thinness {
                    1.0 => format!("wanted {}, got {got}", pair(settled.velocity.as_vec2())),
                    _ => format!("got {got}, but one tick changes that velocity"),
                };
                trial.fault("terminal velocity", text);
            }
        });
        suite.single("there is no terminal velocity without drag", move |trial| {
            let weather = Weather { air: 0.0, ..Weather::RAIN };
            trial.given(format!("mass 1, {}", describe(&weather)));
            trial.equal("terminal velocity", None, (answer.steady_velocity)(&weather, 1.0));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { force, advance, steady_velocity } = *self;
        let (start, windy) =
            (moving(4.0, dvec2(6.0, -2.0)), weather(dvec2(0.25, 1.5), dvec2(3.0, -0.75), 0.5));
        probes.add("force", [start], move |start| force(&start, &windy));
        probes.add("advance", [start], move |mut particle| {
            advance(&mut particle, &windy);
            particle
        });
        probes.add("steady_velocity", [0.5, 0.0], move |air| {
            steady_velocity(&Weather { air, ..windy }, 4.0)
        });
    }
}
