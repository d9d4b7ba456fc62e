use particle_check::{Answer, InputError, Probes, Suite, Trial};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::Rng};

/// The gap between two results of `unit`.
const STEP: f64 = f64::EPSILON / 2.0;

#[derive(Clone, Copy)]
pub struct Streams {
    pub stream: fn(u64, u32) -> Xoshiro256PlusPlus,
    pub unit: fn(u64) -> f64,
}

impl Streams {
    fn check_unit(self, trial: &mut Trial, bits: u64, wanted: f64) {
        trial.given(format!("bits {bits:#018X}"));
        trial.equal("unit", wanted, (self.unit)(bits));
    }
}

impl Answer for Streams {
    fn section(&self) -> &'static str {
        "streams"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("stream");
        suite.table("streams.csv", |row| {
            let (seed, number) = (row.count("seed", 0..=u32::MAX)?, row.count("stream", 0..=1000)?);
            let wanted = row.number_in("want_first", 0.0..=1.0)?;
            Ok(move |trial: &mut Trial| {
                trial.given(format!("seed {seed}, stream {number}"));
                let first = (answer.stream)(seed.into(), number).next_u64();
                let got = ((first as f64 / u64::MAX as f64 * 1e7).round() / 1e7) as f32;
                trial.near("first number, divided by 2^64", wanted, got);
            })
        })?;
        let property = "each stream is one jump after the previous stream";
        suite.generated_few(property, 20, move |trial, inputs| {
            let seeds = [inputs.count(0..=99).into(), inputs.bits(), u64::MAX];
            let (seed, number) = (inputs.pick(&seeds), inputs.length(1..=12));
            trial.given(format!(
                "seed {seed}, stream {number}, compared with your stream {} after one jump",
                number - 1
            ));
            let mut before = (answer.stream)(seed, number - 1);
            before.jump();
            trial.equal(
                "first number",
                before.next_u64(),
                (answer.stream)(seed, number).next_u64(),
            );
        });

        suite.topic("unit");
        let cases = [
            ("all bits 0 gives 0", 0, 0.0),
            ("only the highest bit gives 0.5", 1 << 63, 0.5),
            ("all bits 1 gives less than 1", u64::MAX, 1.0 - STEP),
            ("the lowest of the 53 bits changes the result", 1 << 11, STEP),
        ];
        for (name, bits, wanted) in cases {
            suite.single(name, move |trial| answer.check_unit(trial, bits, wanted));
        }
        suite.generated("the lowest 11 bits do not change the result", move |trial, inputs| {
            let steps = inputs.bits() / 2048;
            answer.check_unit(trial, steps * 2048 + inputs.bits() % 2048, steps as f64 * STEP);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { stream, unit } = *self;
        probes.add("stream", [(5, 0), (9, 1), (12, 3)], move |(seed, number)| {
            stream(seed, number).next_u64()
        });
        // As bits, because floats would be compared with room for rounding.
        probes.add("unit", [1 << 63, u64::MAX, 2047, 0x3456_789A_BCDE_F012], move |bits| {
            unit(bits).to_bits()
        });
    }
}
