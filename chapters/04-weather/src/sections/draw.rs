use particle_check::{Answer, InputError, Probes, Suite, Trial, dealing, precise_vector};
use particle_model::weather::{DVec2, LEAST_MASS, Particle, Spread, Weather, dvec2};

type Random<'a> = &'a mut dyn FnMut() -> f64;

const SERIAL: u64 = 41;

#[derive(Clone, Copy)]
pub struct Draw {
    pub around: fn(f64, f64, Random<'_>) -> f64,
    pub draw: fn(&Weather, u64, u64, Random<'_>) -> Particle,
}

/// The rain's middles, with these half-ranges in the order of the samples.
fn rain_with([x, y, vx, vy, mass, life]: [f64; 6]) -> Weather {
    let mut weather = Weather::RAIN;
    (weather.at.width, weather.velocity.width) = (dvec2(x, y), dvec2(vx, vy));
    (weather.mass.width, weather.life.width) = (mass, life as u32);
    weather
}

fn lived(middle: u32, width: u32) -> Weather {
    Weather { life: Spread { middle, width }, ..rain_with([0.0; 6]) }
}

fn describe(Weather { at, velocity, mass, life, .. }: &Weather) -> String {
    let spread = |Spread { middle, width }: &Spread<DVec2>| {
        format!("({}, {}) ± ({}, {})", middle.x, middle.y, width.x, width.y)
    };
    format!(
        "at {}, velocity {}\nmass {} ± {}, life {} ± {}",
        spread(at),
        spread(velocity),
        mass.middle,
        mass.width,
        life.middle,
        life.width
    )
}

impl Draw {
    fn sampled(
        self,
        trial: &mut Trial,
        weather: &Weather,
        tick: u64,
        numbers: &[f64],
    ) -> (Particle, usize) {
        let shown = describe(weather);
        trial.given(format!("{shown}\ntick {tick}, serial {SERIAL}, random numbers {numbers:?}"));
        dealing(numbers, |random| (self.draw)(weather, tick, SERIAL, random))
    }

    fn check(
        self,
        trial: &mut Trial,
        weather: &Weather,
        numbers: &[f64],
        wanted: Particle,
        samples: usize,
    ) {
        let (got, calls) = self.sampled(trial, weather, wanted.born, numbers);
        trial.equal("calls of random", samples, calls);
        trial.near_vector("", wanted.position.as_vec2(), got.position.as_vec2(), 0.0);
        trial.near_vector("v", wanted.velocity.as_vec2(), got.velocity.as_vec2(), 0.0);
        trial.near("mass", wanted.mass as f32, got.mass as f32);
        trial.equal("serial", SERIAL, got.serial);
        trial.equal("born", wanted.born, got.born);
        trial.equal("dies", wanted.dies, got.dies);
    }
}

impl Answer for Draw {
    fn section(&self) -> &'static str {
        "draw"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("around");
        suite.table("around.csv", |row| {
            let (middle, width) =
                (row.precise("middle", -1e9..=1e9)?, row.precise("width", 0.0..=1e9)?);
            let number = row.precise("random", 0.0..=1.0)?;
            let (wanted, samples) = (row.number("want_value")?, row.count("want_draws", 0..=1)?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "middle {middle}, half-range {width}, next random number {number}"
                ));
                trial.input("random()", number);
                let (got, calls) =
                    dealing(&[number], |random| (answer.around)(middle, width, random));
                trial.near("value", wanted, got as f32);
                trial.equal("calls of random", samples as usize, calls);
            })
        })?;

        suite.topic("draw");
        suite.table("draw.csv", |row| {
            let (weather, numbers) =
                (row.choice("weather", &Weather::ALL)?, row.numbers::<6>("random")?.map(f64::from));
            let wanted = Particle {
                serial: SERIAL,
                position: precise_vector(row, "want_")?,
                velocity: precise_vector(row, "want_v")?,
                mass: row.precise("want_mass", 0.0..=1e9)?,
                born: row.count("tick", 0..=u32::MAX)?.into(),
                dies: row.count("want_dies", 0..=u32::MAX)?.into(),
            };
            Ok(move |trial: &mut Trial| answer.check(trial, &weather, &numbers, wanted, 6))
        })?;
        suite.table("life.csv", |row| {
            let weather =
                lived(row.count("life", 0..=1_000_000)?, row.count("width", 0..=1_000_000)?);
            let (number, life) =
                (row.precise("random", 0.0..=1.0)?, row.count("want_life", 0..=u32::MAX)?);
            Ok(move |trial: &mut Trial| {
                let (got, _) = answer.sampled(trial, &weather, 100, &[number]);
                trial.equal("dies", 100 + u64::from(life), got.dies);
            })
        })?;
        suite.single("the mass is never below LEAST_MASS", move |trial| {
            for (number, mass) in [(0.0, LEAST_MASS), (0.2578125, LEAST_MASS), (0.265625, 0.0625)] {
                let (got, _) =
                    answer.sampled(trial, &rain_with([0.0, 0.0, 0.0, 0.0, 2.0, 0.0]), 1, &[number]);
                trial.near("mass", mass as f32, got.mass as f32);
            }
        });
        let property = "a half-range of 0 uses no random number";
        suite.generated(property, move |trial, inputs| {
            let widths = [8.0, 4.0, 2.0, 1.0, 0.5, 16.0].map(|width| inputs.pick(&[0.0, width]));
            // Each offset is in eighths of a half-range, so a value shows which sample it used.
            let eighths = [(); 6].map(|()| f64::from(inputs.count(0..=15)) / 8.0 - 1.0);
            let mut next = eighths.iter();
            let [x, y, vx, vy, mass, life] = widths.map(|width| match width {
                0.0 => 0.0,
                _ => width * next.next().unwrap_or(&0.0),
            });
            let (weather, born) = (rain_with(widths), inputs.count(1..=9000).into());
            let wanted = Particle {
                serial: SERIAL,
                position: weather.at.middle + dvec2(x, y),
                velocity: weather.velocity.middle + dvec2(vx, vy),
                mass: weather.mass.middle + mass,
                born,
                dies: born + (f64::from(weather.life.middle) + life) as u64,
            };
            let numbers = eighths.map(|eighth| eighth.midpoint(1.0));
            answer.check(trial, &weather, &numbers, wanted, 6 - next.len());
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { around, draw } = *self;
        probes.add(
            "around",
            [(20.0, 8.0), (20.0, 0.0), (20.0, 1e-9), (0.0, 8.0)],
            move |(middle, width)| dealing(&[0.125], |random| around(middle, width, random)),
        );
        let cases: [(Weather, &[f64]); 8] = [
            (rain_with([0.0, 0.0, 0.0, 0.0, 2.0, 0.0]), &[0.2578125]),
            (rain_with([8.0, 4.0, 2.0, 1.0, 0.5, 16.0]), &[0.0, 0.125, 0.25, 0.625, 0.75, 0.875]),
            (rain_with([0.0, 0.0, 0.0, 0.0, 2.0, 0.0]), &[0.0]),
            (lived(26, 6), &[0.625]),
            (lived(26, 6), &[0.375]),
            (lived(26, 6), &[0.484375]),
            (lived(26, 6), &[0.525]),
            (lived(4, 4), &[0.0]),
        ];
        probes.add("draw", cases, move |(weather, numbers)| {
            dealing(numbers, |random| draw(&weather, 100, SERIAL, random))
        });
    }
}
