use particle_check::{Answer, InputError, Probes, Suite, Trial, precise_vector};
use particle_model::weather::{DVec2, Particle, dvec2};

/// The top left and bottom right corners of the margin.
const NEAR: [DVec2; 2] = [dvec2(-16.0, -16.0), dvec2(208.0, 144.0)];
const INSIDE: DVec2 = dvec2(96.0, 64.0);
const FAR: DVec2 = dvec2(300.0, 64.0);

#[derive(Clone, Copy)]
pub struct Offscreen {
    pub is_far_outside: fn(DVec2) -> bool,
    pub is_done: fn(&Particle, u64) -> bool,
}

fn dying(position: DVec2, dies: u64) -> Particle {
    Particle { serial: 1, position, velocity: dvec2(-2.0, 7.0), mass: 1.0, born: 1, dies }
}

impl Offscreen {
    fn check(self, trial: &mut Trial, position: DVec2, wanted: bool) {
        trial.given(format!("position ({}, {})", position.x, position.y));
        trial.equal("is_far_outside", wanted, (self.is_far_outside)(position));
    }
}

impl Answer for Offscreen {
    fn section(&self) -> &'static str {
        "offscreen"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("is_far_outside");
        suite.table("offscreen.csv", |row| {
            let (position, wanted) = (precise_vector(row, "")?, row.flag("want_far_outside")?);
            Ok(move |trial: &mut Trial| answer.check(trial, position, wanted))
        })?;
        let property = "the margin is 16 pixels wide on all four sides";
        suite.generated(property, move |trial, inputs| {
            let (axis, (side, outward)) =
                (inputs.pick(&[0, 1]), inputs.pick(&[(0, -1.0), (1, 1.0)]));
            let mut position = dvec2(inputs.precise(-16.0..=208.0), inputs.precise(-16.0..=144.0));
            for (beyond, wanted) in
                [(-0.5, false), (inputs.precise(1.0..=9000.0), true), (0.0, false), (0.125, true)]
            {
                position[axis] = NEAR[side][axis] + outward * beyond;
                answer.check(trial, position, wanted);
            }
        });

        suite.topic("is_done");
        let cases = [
            ("inside the image, before its death tick", INSIDE, -1, false),
            ("inside the margin, before its death tick", dvec2(96.0, -5.0), -1, false),
            ("far outside, before its death tick", FAR, -1, true),
            ("inside the image, at its death tick", INSIDE, 0, true),
            ("inside the image, after its death tick", INSIDE, 3, true),
            ("far outside, at its death tick", FAR, 0, true),
        ];
        for (name, position, late, wanted) in cases {
            suite.generated_few(name, 4, move |trial, inputs| {
                let dies = u64::from(inputs.count(5..=900));
                let tick = dies.saturating_add_signed(late);
                trial.given(format!(
                    "position ({}, {}), dies {dies}, tick {tick}",
                    position.x, position.y
                ));
                trial.equal("is_done", wanted, (answer.is_done)(&dying(position, dies), tick));
            });
        }
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { is_far_outside, is_done } = *self;
        let along = [
            -300.0, -30.0, -16.5, -16.0, -5.0, 5.0, 64.0, 120.0, 130.0, 143.5, 144.0, 144.5, 150.0,
            185.0, 200.0, 207.5, 208.0, 208.5, 230.0,
        ];
        probes.add("is_far_outside", [[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]], move |axes| {
            along.map(|place| is_far_outside(INSIDE + (place - INSIDE) * DVec2::from(axes)))
        });
        probes.add("is_done", [INSIDE, dvec2(96.0, -5.0), FAR], move |position| {
            let particle = Particle { born: 4, ..dying(position, 10) };
            [5, 6, 9, 10, 11, 13, 14].map(|tick| is_done(&particle, tick))
        });
    }
}
