use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, tuple, vector};
use particle_model::{Vec2, vec2};

use crate::types::Landscape;

/// A fraction of the fastest wind that the hills can make. The lesson states it.
const TOLERANCE: f32 = 0.01;
/// The side of the square whose flows in and out are compared, and the samples along each side.
const SIDE: f32 = 20.0;
const SAMPLES: u16 = 16;

#[derive(Clone, Copy)]
pub struct Flow {
    pub curl: fn(Landscape<'_>, Vec2, f32) -> Vec2,
    pub softness: fn(f32) -> f32,
    pub add_light: fn([f32; 3], [f32; 3], f32) -> [f32; 3],
}

/// Two crossing waves, each of height 100 · sin(wave · point).
struct Hills([Vec2; 2]);

impl Hills {
    fn new(inputs: &mut Inputs) -> Self {
        Self([1.0, -1.0].map(|sign| inputs.vector(0.03..=0.09) * vec2(1.0, sign)))
    }

    fn height(&self, point: Vec2) -> f32 {
        self.0.iter().map(|wave| 100.0 * wave.dot(point).sin()).sum()
    }

    fn uphill(&self, point: Vec2) -> Vec2 {
        self.0.iter().map(|wave| 100.0 * wave.dot(point).cos() * *wave).sum()
    }

    fn steepest(&self) -> f32 {
        self.0.iter().map(|wave| 100.0 * wave.length()).sum()
    }

    fn describe(&self) -> String {
        let [one, other] = self.0.map(|wave| format!("100 sin({} x {:+} y)", wave.x, wave.y));
        format!("height = {one} + {other}, reach 1")
    }
}

impl Answer for Flow {
    fn section(&self) -> &'static str {
        "flow"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("curl");
        suite.table("flow.csv", |row| {
            let (plane, bowl) = (vector(row, "slope_")?, row.number("bowl")?);
            let (point, reach, wanted) =
                (vector(row, "")?, row.number_in("reach", 0.01..=1e3)?, vector(row, "want_v")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "height = {} x + {} y + {bowl} (x² + y²)\npoint {}, reach {reach}",
                    plane.x,
                    plane.y,
                    pair(point)
                ));
                let height = |at: Vec2| plane.dot(at) + bowl * at.length_squared();
                let got = (answer.curl)(&height, point, reach);
                trial.near_vector("wind ", wanted, got, height(point).abs() / reach);
            })
        })?;
        let property = "the same amount of air flows into a square and out of it";
        suite.generated_few(property, 20, move |trial, inputs| {
            let (hills, centre) = (Hills::new(inputs), inputs.vector(-90.0..=90.0));
            trial.given(format!(
                "{}\na square of side {SIDE} around {}",
                hills.describe(),
                pair(centre)
            ));
            let through = |out: Vec2| {
                let along =
                    (0..SAMPLES).map(|sample| (f32::from(sample) + 0.5) / f32::from(SAMPLES) - 0.5);
                let wind = along.map(|along| {
                    let point = centre + (out / 2.0 + out.perp() * along) * SIDE;
                    (answer.curl)(&|at| hills.height(at), point, 1.0)
                });
                wind.sum::<Vec2>().dot(out) / f32::from(SAMPLES)
            };
            let outflow: f32 =
                [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(through).iter().sum();
            trial.law("divergence", TOLERANCE, outflow.abs() / hills.steepest());
        });
        let property = "the wind follows the contour lines, and its speed equals the slope";
        suite.generated(property, move |trial, inputs| {
            let (hills, point) = (Hills::new(inputs), inputs.vector(-90.0..=90.0));
            trial.given(format!("{}\npoint {}", hills.describe(), pair(point)));
            let (wind, uphill) =
                ((answer.curl)(&|at| hills.height(at), point, 1.0), hills.uphill(point));
            let strayed = wind.dot(uphill.normalize_or_zero()).abs() / hills.steepest();
            trial.law("direction", TOLERANCE, strayed);
            let strayed = (wind.length() - uphill.length()).abs() / hills.steepest();
            trial.law("speed", TOLERANCE, strayed);
        });

        suite.topic("softness");
        for (name, distance, wanted) in [
            ("at the centre of a puff", 0.0, 1.0),
            ("halfway to the edge", 0.5, 0.5625),
            ("at the edge", 1.0, 0.0),
            ("outside the edge", 1.4, 0.0),
        ] {
            suite.single(name, move |trial| {
                trial.given(format!("distance {distance}"));
                trial.near("softness", wanted, (answer.softness)(distance));
            });
        }
        let property = "a puff fades smoothly, and is 0 outside its edge";
        suite.generated(property, move |trial, inputs| {
            let angle = inputs.number(0.0..=1.5);
            let (inside, outside) = (angle.sin(), 1.0 + inputs.number(0.0..=3.0));
            for (distance, wanted) in [(inside, angle.cos().powi(4)), (outside, 0.0)] {
                trial.given(format!("distance {distance}"));
                trial.near("softness", wanted, (answer.softness)(distance));
            }
        });

        suite.topic("add_light");
        suite.table("light.csv", |row| {
            let (below, color, wanted) =
                (row.numbers("below")?, row.numbers("color")?, row.numbers::<3>("want")?);
            let opacity = row.number("opacity")?;
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "below {}, color {}, opacity {opacity}",
                    tuple(&below),
                    tuple(&color)
                ));
                trial.near_color(&wanted, &(answer.add_light)(below, color, opacity));
            })
        })?;
        let property = "two lights give the same colour in either order";
        suite.generated(property, move |trial, inputs| {
            let lights = [(); 2]
                .map(|()| inputs.color())
                .map(|[red, green, blue, opacity]| ([red, green, blue], opacity));
            let [one, other] =
                lights.map(|(color, opacity)| format!("{} at opacity {opacity}", tuple(&color)));
            trial.given(format!("two lights added to black: {one} and {other}"));
            trial.calls(2);
            let wanted = [0, 1, 2].map(|part| {
                lights.iter().map(|(color, opacity)| color[part] * opacity).sum::<f32>().min(1.0)
            });
            for order in [lights, [lights[1], lights[0]]] {
                let got = order.iter().fold([0.0; 3], |below, &(color, opacity)| {
                    (answer.add_light)(below, color, opacity)
                });
                trial.near_color(&wanted, &got);
                trial.end_if_failed();
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("curl", [0.25, 4.0], move |reach| {
            let point = vec2(1.0, 2.0);
            (answer.curl)(&|at| 3.0 * at.x - 7.0 * at.y + at.length_squared() * at.x, point, reach)
        });
        probes.add("softness", [0.0, 0.5, 1.2, 2.0], move |distance| (answer.softness)(distance));
        probes.add("add_light", [0.5, 1.0], move |opacity| {
            (answer.add_light)([0.2, 0.6, 0.9], [0.3, 0.1, 0.8], opacity)
        });
    }
}
