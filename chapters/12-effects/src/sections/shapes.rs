use std::f32::consts::TAU;

use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, plain, vector};
use particle_model::Vec2;

/// A crowd has this many values of `u`, each with this many values of `v`.
const CROWD_SIDE: u32 = 100;
/// The fraction of a bell curve that is within one standard deviation of its middle.
const WITHIN_ONE_DEVIATION: f32 = 0.683;
/// The lesson states this.
const BELL_TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Shapes {
    pub disc: fn(f32, f32, f32) -> Vec2,
    pub ring: fn(f32, f32, f32, f32) -> Vec2,
    pub cone: fn(f32, f32, f32, f32, f32) -> Vec2,
    pub bell: fn(f32, f32, f32) -> Vec2,
}

/// The arguments of one function, other than `u` and `v`.
#[derive(Clone, Copy)]
enum Shape {
    Disc { radius: f32 },
    Ring { inner: f32, outer: f32 },
    Cone { radius: f32, direction: f32, half_angle: f32 },
    Bell { deviation: f32 },
}

impl Shape {
    fn point(self, answer: Shapes, u: f32, v: f32) -> Vec2 {
        match self {
            Self::Disc { radius } => (answer.disc)(radius, u, v),
            Self::Ring { inner, outer } => (answer.ring)(inner, outer, u, v),
            Self::Cone { radius, direction, half_angle } => {
                (answer.cone)(radius, direction, half_angle, u, v)
            }
            Self::Bell { deviation } => (answer.bell)(deviation, u, v),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Disc { radius } => format!("radius {radius}"),
            Self::Ring { inner, outer } => format!("inner {inner}, outer {outer}"),
            Self::Cone { radius, direction, half_angle } => {
                format!("radius {radius}, direction {}, half_angle {half_angle}", plain(direction))
            }
            Self::Bell { deviation } => format!("deviation {deviation}"),
        }
    }

    /// The size of the numbers that go into a point. An error in an angle grows with the distance.
    fn scale(self) -> f32 {
        match self {
            Self::Disc { radius } | Self::Cone { radius, .. } => radius,
            Self::Ring { outer, .. } => outer,
            Self::Bell { deviation } => 6.0 * deviation,
        }
    }

    /// The fraction of the shape's points that should be nearer to the centre than `point`.
    fn fraction_nearer(self, point: Vec2) -> f32 {
        let squared = point.length_squared();
        match self {
            Self::Disc { radius } | Self::Cone { radius, .. } => squared / radius.powi(2),
            Self::Ring { inner, outer } => {
                (squared - inner.powi(2)) / (outer.powi(2) - inner.powi(2))
            }
            Self::Bell { deviation } => 1.0 - (-squared / (2.0 * deviation.powi(2))).exp(),
        }
    }

    /// The fraction of the shape's angles that come before the angle of `point`.
    fn fraction_turned(self, point: Vec2) -> f32 {
        let (first, all) = match self {
            Self::Cone { direction, half_angle, .. } => (direction - half_angle, 2.0 * half_angle),
            _ => (0.0, TAU),
        };
        (point.to_angle() - first).rem_euclid(TAU) / all
    }

    /// The fraction of a crowd of points for which `test` is true. Evenly spaced values of `u` and
    /// `v` stand for random values, so that no right answer can be unlucky.
    fn crowd(self, answer: Shapes, trial: &mut Trial, test: impl Fn(Vec2) -> bool) -> f32 {
        let points = CROWD_SIDE * CROWD_SIDE;
        trial.given(format!("{}\n{points} points, with evenly spaced u and v", self.describe()));
        trial.calls(points);
        let evenly = || (0..CROWD_SIDE).map(|index| (index as f32 + 0.5) / CROWD_SIDE as f32);
        let crowd = evenly().flat_map(|u| evenly().map(move |v| self.point(answer, u, v)));
        crowd.filter(|&point| test(point)).count() as f32 / points as f32
    }
}

fn length(row: Row<'_>, column: &str) -> Result<f32, InputError> {
    row.number_in(column, 0.0..=1e6)
}

impl Shapes {
    /// The table and the generated check that every shape has.
    fn check(
        self,
        suite: &mut Suite,
        name: &str,
        read: fn(Row<'_>) -> Result<Shape, InputError>,
        generate: fn(&mut Inputs) -> Shape,
    ) -> Result<(), InputError> {
        suite.topic(name);
        suite.table(&format!("{name}.csv"), |row| {
            let (shape, wanted) = (read(row)?, vector(row, "want_")?);
            let below_one = |column| row.number_in(column, 0.0..=0.999_999_95);
            let (u, v) = (below_one("u")?, below_one("v")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("{}, u {u}, v {v}", shape.describe()));
                trial.near_vector("", wanted, shape.point(self, u, v), shape.scale());
            })
        })?;
        let property =
            format!("in a {name}, u and v are fractions of the points and of the angles");
        suite.generated(&property, move |trial, inputs| {
            // The centre has no angle, and rounding may move the first angle to the last.
            let (shape, u, v) =
                (generate(inputs), inputs.number(0.01..=0.99), inputs.number(0.01..=0.99));
            trial.given(format!("{}, u {u}, v {v}", shape.describe()));
            let point = shape.point(self, u, v);
            trial.near("fraction that is nearer", u, shape.fraction_nearer(point));
            trial.near("fraction of the angles", v, shape.fraction_turned(point));
        });
        Ok(())
    }
}

impl Answer for Shapes {
    fn section(&self) -> &'static str {
        "shapes"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        self.check(
            suite,
            "disc",
            |row| Ok(Shape::Disc { radius: length(row, "radius")? }),
            |inputs| Shape::Disc { radius: inputs.number(0.5..=300.0) },
        )?;
        let property = "a quarter of a disc's points are within half of its radius";
        suite.generated_few(property, 2, move |trial, inputs| {
            let radius = inputs.number(5.0..=300.0);
            let is_inside = |point: Vec2| point.length() < radius / 2.0;
            let inside = Shape::Disc { radius }.crowd(answer, trial, is_inside);
            trial.near("fraction within half of the radius", 0.25, inside);
        });

        self.check(
            suite,
            "ring",
            |row| {
                let (inner, outer) = (length(row, "inner")?, length(row, "outer")?);
                if inner > outer {
                    return Err(row.error("`inner` must not be larger than `outer`"));
                }
                Ok(Shape::Ring { inner, outer })
            },
            |inputs| Shape::Ring {
                inner: inputs.number(0.0..=80.0),
                outer: inputs.number(100.0..=300.0),
            },
        )?;

        self.check(
            suite,
            "cone",
            |row| {
                Ok(Shape::Cone {
                    radius: length(row, "radius")?,
                    direction: row.number_in("direction", -7.0..=7.0)?,
                    half_angle: row.number_in("half_angle", 0.0..=3.2)?,
                })
            },
            |inputs| Shape::Cone {
                radius: inputs.number(0.5..=300.0),
                direction: inputs.number(-6.0..=6.0),
                half_angle: inputs.number(0.2..=3.0),
            },
        )?;

        self.check(
            suite,
            "bell",
            |row| Ok(Shape::Bell { deviation: length(row, "deviation")? }),
            |inputs| Shape::Bell { deviation: inputs.number(0.5..=100.0) },
        )?;
        let property = "along x and along y, 68% of a bell's points are within one deviation";
        suite.generated_few(property, 2, move |trial, inputs| {
            let deviation = inputs.number(5.0..=100.0);
            for (name, axis) in [("x", Vec2::X), ("y", Vec2::Y)] {
                let is_inside = |point: Vec2| point.dot(axis).abs() < deviation;
                let inside = Shape::Bell { deviation }.crowd(answer, trial, is_inside);
                let error = (inside / WITHIN_ONE_DEVIATION - 1.0).abs();
                trial.law(&format!("points inside along {name}"), BELL_TOLERANCE, error);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        for (topic, shape) in [
            ("disc", Shape::Disc { radius: 7.0 }),
            ("ring", Shape::Ring { inner: 3.0, outer: 7.0 }),
            ("cone", Shape::Cone { radius: 7.0, direction: 1.3, half_angle: 0.45 }),
            ("bell", Shape::Bell { deviation: 7.0 }),
        ] {
            let numbers = [(0.3, 0.15), (0.85, 0.6), (0.0, 0.35)];
            probes.add(topic, numbers, move |(u, v)| shape.point(answer, u, v));
        }
        probes.add("bell", [0.0], move |deviation| (answer.bell)(deviation, 0.3, 0.15));
    }
}
