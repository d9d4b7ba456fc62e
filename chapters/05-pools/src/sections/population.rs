use particle_check::{Answer, InputError, Probes, Suite, Trial};

#[derive(Clone, Copy)]
pub struct Population {
    pub alive: fn(f64, f64) -> f64,
    pub affordable: fn(f64, f64, f64) -> f64,
    pub pixel_ceiling: fn(f64, f64) -> f64,
    pub bare_share: fn(f64, f64, f64) -> f64,
}

/// One of the four functions. Each argument has a name in the starter, and a column in the table.
#[derive(Clone, Copy)]
struct Function {
    name: &'static str,
    arguments: &'static [(&'static str, &'static str)],
    call: fn(Population, &[f64]) -> f64,
}

const ALIVE: Function = Function {
    name: "alive",
    arguments: &[("rate", "rate"), ("life", "life")],
    call: |answer, given| (answer.alive)(given[0], given[1]),
};
const AFFORDABLE: Function = Function {
    name: "affordable",
    arguments: &[
        ("tick_seconds", "tick_seconds"),
        ("fraction", "share"),
        ("nanoseconds_each", "each"),
    ],
    call: |answer, given| (answer.affordable)(given[0], given[1], given[2]),
};
const PIXEL_CEILING: Function = Function {
    name: "pixel_ceiling",
    arguments: &[("pixels", "pixels"), ("pixels_each", "each")],
    call: |answer, given| (answer.pixel_ceiling)(given[0], given[1]),
};
const BARE_SHARE: Function = Function {
    name: "bare_share",
    arguments: &[("count", "count"), ("pixels", "pixels"), ("pixels_each", "each")],
    call: |answer, given| (answer.bare_share)(given[0], given[1], given[2]),
};
const FUNCTIONS: [Function; 4] = [ALIVE, AFFORDABLE, PIXEL_CEILING, BARE_SHARE];

impl Population {
    fn check(self, trial: &mut Trial, function: Function, given: &[f64], wanted: f64) {
        let named = function
            .arguments
            .iter()
            .zip(given)
            .map(|((name, _), value)| format!("{name} {value}"));
        trial.given(named.collect::<Vec<_>>().join(", "));
        trial.near(function.name, wanted as f32, (function.call)(self, given) as f32);
    }
}

impl Answer for Population {
    fn section(&self) -> &'static str {
        "population"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.table_by_topic("population.csv", |row| {
            let function =
                row.choice("function", &FUNCTIONS.map(|function| (function.name, function)))?;
            let given =
                function.arguments.iter().map(|(_, column)| row.precise(column, 0.0..=1e12));
            let (given, wanted) =
                (given.collect::<Result<Vec<_>, _>>()?, row.precise("want_answer", 0.0..=1e30)?);
            Ok((function.name, move |trial: &mut Trial| {
                answer.check(trial, function, &given, wanted)
            }))
        })?;

        suite.topic(ALIVE.name);
        suite.generated_few(
            "the result equals the sum of the births in one lifetime",
            30,
            move |trial, inputs| {
                let (rate, life) = (inputs.precise(0.1..=50.0), inputs.count(1..=200));
                answer.check(trial, ALIVE, &[rate, life.into()], (0..life).map(|_| rate).sum());
            },
        );
        suite.topic(AFFORDABLE.name);
        suite.generated_few(
            "the particles use exactly the available time",
            30,
            move |trial, inputs| {
                // The fraction shows a result that was rounded.
                let (count, each) =
                    (inputs.precise(10.0..=9000.0) + 0.25, inputs.precise(1.0..=90.0));
                let fraction = inputs.pick(&[0.5, 0.25, 0.1]);
                answer.check(
                    trial,
                    AFFORDABLE,
                    &[count * each / fraction / 1e9, fraction, each],
                    count,
                );
            },
        );
        suite.topic(PIXEL_CEILING.name);
        let property = "the particles would cover the image exactly";
        suite.generated_few(property, 30, move |trial, inputs| {
            let (count, each) =
                (inputs.precise(10.0..=9000.0), f64::from(inputs.count(2..=20)) / 2.0);
            answer.check(trial, PIXEL_CEILING, &[count * each, each], count);
        });
        suite.topic(BARE_SHARE.name);
        let property = "each particle paints the same fraction of the pixels that are still bare";
        suite.generated_few(property, 30, move |trial, inputs| {
            let (count, pixels, each) = (
                inputs.length(1..=30),
                f64::from(inputs.count(5..=90)),
                f64::from(inputs.count(1..=4)),
            );
            let bare = (0..count).fold(pixels, |bare, _| bare - each * bare / pixels);
            answer.check(trial, BARE_SHARE, &[count.into(), pixels, each], bare / pixels);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let inputs = [[40.3, 26.0, 0.0], [3e-5, 0.25, 70.0], [901.0, 3.0, 0.0], [3.0, 10.0, 2.0]];
        for (function, given) in FUNCTIONS.into_iter().zip(inputs) {
            probes.add(function.name, [given], move |given| (function.call)(answer, &given));
        }
        probes.add(AFFORDABLE.name, [3e4], move |tick| (answer.affordable)(tick, 0.25, 50.0));
    }
}
