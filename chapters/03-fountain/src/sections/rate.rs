use particle_check::{Answer, InputError, Probes, Suite, Trial, plain};

#[derive(Clone, Copy)]
pub struct Rate(pub fn(&mut f32, f32, f32) -> u32);

impl Rate {
    /// The births in several equal frames, and what is carried after them.
    fn run(self, mut carried: f32, rate: f32, dt: f32, frames: u32) -> (u64, f32) {
        let births = (0..frames).map(|_| u64::from((self.0)(&mut carried, rate, dt))).sum();
        (births, carried)
    }
}

impl Answer for Rate {
    fn section(&self) -> &'static str {
        "rate"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.table("rate.csv", |row| {
            let (start, rate) =
                (row.number_in("carried", 0.0..=0.9999)?, row.number_in("rate", 0.0..=1e5)?);
            let (pace, frames) =
                (row.count("frames_a_second", 1..=1000)?, row.count("frames", 1..=10_000)?);
            let (wanted, rest) =
                (u64::from(row.count("want_births", 0..=u32::MAX)?), row.number("want_carried")?);
            Ok(move |trial: &mut Trial| {
                let times =
                    if frames == 1 { String::new() } else { format!(", for {frames} frames") };
                trial.given(format!("carried {start}, rate {rate}, dt 1/{pace}{times}"));
                trial.input("dt", 1.0 / pace as f32);
                trial.calls(frames);
                let (births, carried) = answer.run(start, rate, 1.0 / pace as f32, frames);
                // If a float cannot store `dt` exactly, the last birth may be one frame late.
                let is_one_frame_late =
                    !pace.is_power_of_two() && births + 1 == wanted && carried - rest > 0.999;
                if !is_one_frame_late {
                    trial.equal("births", wanted, births);
                    trial.near_at_scale("carried", rest, carried, wanted.max(frames.into()) as f32);
                }
            })
        })?;

        suite.generated(
            "frames of different lengths give the exact number of births",
            move |trial, inputs| {
                let most = inputs.pick(&[2.0, 900.0, 100_000.0]);
                let (rate, mut carried) = (inputs.number(0.0..=most), 0.0);
                for _ in 0..inputs.length(1..=6) {
                    let (before, dt) = (carried, inputs.number(0.0..=0.5));
                    trial.given(format!("carried {before}, rate {rate}, dt {dt}"));
                    let births = (answer.0)(&mut carried, rate, dt);
                    if !(0.0..1.0).contains(&carried) {
                        let fault =
                            format!("wanted at least 0 and less than 1, got {}", plain(carried));
                        trial.fault("carried", fault);
                    }
                    trial.near("births + carried", before + rate * dt, births as f32 + carried);
                }
            },
        );
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let cases = [
            (0.0, 3.0),
            (0.0, 1.0),
            (0.5, 9.0),
            (0.25, 3.0),
            (0.0, 8.0),
            (0.625, 0.5),
            (0.875, 27.0),
        ];
        probes.add("births_due", cases, move |(carried, rate)| answer.run(carried, rate, 0.25, 1));
    }
}
