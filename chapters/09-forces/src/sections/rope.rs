use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};

use crate::types::{Link, Point};

/// The lesson states these.
const PASSES: u32 = 30;
const STRETCH_TOLERANCE: f32 = 0.02;
const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy)]
pub struct Rope {
    pub verlet: fn(&mut Point, Vec2, f32),
    pub satisfy: fn(&mut [Point], Link),
    pub step: fn(&mut [Point], &[Link], Vec2, f32, u32),
}

fn describe(points: &[Point]) -> String {
    let line = |(index, point): (usize, &Point)| {
        let pinned = if point.is_pinned { ", pinned" } else { "" };
        let (position, previous) = (pair(point.position), pair(point.previous));
        format!("point {index} at {position}, previous {previous}{pinned}")
    };
    points.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn compare(trial: &mut Trial, wanted: &[Point], got: &[Point]) {
    for (index, (wanted, got)) in wanted.iter().zip(got).enumerate() {
        trial.near_vector(
            &format!("points[{index}].position."),
            wanted.position,
            got.position,
            50.0,
        );
        trial.near_vector(
            &format!("points[{index}].previous."),
            wanted.previous,
            got.previous,
            50.0,
        );
        trial.equal(&format!("points[{index}].is_pinned"), wanted.is_pinned, got.is_pinned);
    }
}

/// A horizontal rope that is pinned at (0, 0).
fn horizontal_rope(links: usize, length: f32) -> (Vec<Point>, Vec<Link>) {
    let point = |index: usize| Point {
        is_pinned: index == 0,
        ..Point::at(vec2(index as f32 * length, 0.0))
    };
    (
        (0..=links).map(point).collect(),
        (0..links).map(|one| Link { one, other: one + 1, length }).collect(),
    )
}

impl Answer for Rope {
    fn section(&self) -> &'static str {
        "rope"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("verlet");
        suite.table("verlet.csv", |row| {
            let before = Point {
                position: vector(row, "")?,
                previous: vector(row, "previous_")?,
                is_pinned: row.flag("pinned")?,
            };
            let (acceleration, dt) = (vector(row, "a")?, row.number("dt")?);
            let wanted = Point {
                position: vector(row, "want_")?,
                previous: vector(row, "want_previous_")?,
                ..before
            };
            Ok(move |trial: &mut Trial| {
                trial.given(format!(
                    "{}\nacceleration {}, dt {dt}",
                    describe(&[before]),
                    pair(acceleration)
                ));
                let mut point = before;
                (answer.verlet)(&mut point, acceleration, dt);
                compare(trial, &[wanted], &[point]);
            })
        })?;
        suite.generated("a thrown point stays on its parabola", move |trial, inputs| {
            let (velocity, gravity, dt) =
                (inputs.vector(-9.0..=9.0), inputs.vector(-9.0..=9.0), inputs.pick(&[0.25, 0.5]));
            let at = |step: f32| velocity * step * dt + gravity * (step * dt).powi(2) / 2.0;
            let mut point = Point { previous: at(-1.0), ..Point::at(at(0.0)) };
            trial.given(format!(
                "{}\nacceleration {}, dt {dt}, 4 steps",
                describe(&[point]),
                pair(gravity)
            ));
            trial.calls(4);
            (0..4).for_each(|_| (answer.verlet)(&mut point, gravity, dt));
            compare(trial, &[Point { previous: at(3.0), ..Point::at(at(4.0)) }], &[point]);
        });

        suite.topic("satisfy");
        suite.table("satisfy.csv", |row| {
            let read = |prefix: &str, pin: &str| {
                Ok(Point { is_pinned: row.flag(pin)?, ..Point::at(vector(row, prefix)?) })
            };
            let (before, length) = (
                [read("one_", "one_pinned")?, read("other_", "other_pinned")?],
                row.number("length")?,
            );
            let wanted = [
                Point { position: vector(row, "want_one_")?, ..before[0] },
                Point { position: vector(row, "want_other_")?, ..before[1] },
            ];
            Ok(move |trial: &mut Trial| {
                let shown = describe(&before);
                trial.given(format!("{shown}\na link from point 0 to point 1, of length {length}"));
                let mut points = before;
                (answer.satisfy)(&mut points, Link { one: 0, other: 1, length });
                compare(trial, &wanted, &points);
            })
        })?;
        let property = "a link gets the correct length, and its midpoint does not move";
        suite.generated(property, move |trial, inputs| {
            let (middle, length) = (inputs.vector(-40.0..=40.0), inputs.number(1.0..=30.0));
            let half = inputs.vector(1.0..=20.0) * vec2(inputs.pick(&[1.0, -1.0]), 1.0);
            let (one, other) = inputs.pick(&[(0, 1), (2, 0), (1, 2)]);
            let mut points = [Point::at(Vec2::ZERO); 3];
            (points[one].position, points[other].position) = (middle - half, middle + half);
            let shown = describe(&points);
            trial.given(format!(
                "{shown}\na link from point {one} to point {other}, of length {length}"
            ));
            let (mut wanted, half) = (points, half.normalize() * length / 2.0);
            (wanted[one].position, wanted[other].position) = (middle - half, middle + half);
            (answer.satisfy)(&mut points, Link { one, other, length });
            compare(trial, &wanted, &points);
        });

        suite.topic("step");
        suite.single("each point moves once, before the passes", move |trial| {
            let (start, links) = horizontal_rope(2, 10.0);
            // With no passes, the two free points have only fallen, by (10, 5).
            let mut wanted = start.clone();
            (wanted[1].position, wanted[2].position) = (vec2(20.0, 5.0), vec2(30.0, 5.0));
            for passes in 0..=4 {
                trial.given(format!("{}\nlinks of length 10, from point 0 to point 1 and from point 1 to point 2\ngravity (40, 20), dt 0.5, passes {passes}", describe(&start)));
                let mut got = start.clone();
                (answer.step)(&mut got, &links, vec2(40.0, 20.0), 0.5, passes);
                compare(trial, &wanted, &got);
                trial.end_if_failed();
                // What one more pass must add.
                (answer.satisfy)(&mut wanted, links[0]);
                (answer.satisfy)(&mut wanted, links[1]);
            }
        });
        suite.generated_few("the links of a swinging rope keep their lengths", 2, move |trial, inputs| {
            let (count, length, gravity) = (inputs.count(5..=8) as usize, inputs.number(20.0..=30.0), inputs.number(300.0..=500.0));
            let (mut points, links) = horizontal_rope(count, length);
            trial.given(format!("a rope of {count} links of length {length}, which starts horizontal and is pinned at one end\ngravity (0, {gravity}), 120 steps of 1/60 s, passes {PASSES}"));
            let (mut worst, mut lowest) = (0.0_f32, 0.0_f32);
            for _ in 0..120 {
                (answer.step)(&mut points, &links, vec2(0.0, gravity), DT, PASSES);
                let stretches = links.iter().map(|link| (points[link.one].position.distance(points[link.other].position) / length - 1.0).abs());
                worst = stretches.fold(worst, |worst, stretch| if stretch <= worst { worst } else { stretch });
                lowest = lowest.max(points[count].position.y);
            }
            trial.law("length of the worst link", STRETCH_TOLERANCE, worst);
            trial.law("largest y of the free end", 0.1, (lowest / (count as f32 * length) - 1.0).abs());
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("verlet", [false, true], move |is_pinned| {
            let mut point =
                Point { position: vec2(5.0, 2.0), previous: vec2(2.0, -0.5), is_pinned };
            (answer.verlet)(&mut point, vec2(-6.0, 16.0), 0.25);
            point
        });
        let cases = [
            (16.0, false, false),
            (4.0, false, false),
            (16.0, true, false),
            (16.0, false, true),
            (16.0, true, true),
            (0.0, false, false),
        ];
        probes.add("satisfy", cases, move |(x, one, other)| {
            let mut points = [(0.0, one), (x, other)].map(|(x, is_pinned)| Point {
                is_pinned,
                ..Point::at(vec2(2.0, 1.0) + x * vec2(0.6, -0.8))
            });
            (answer.satisfy)(&mut points, Link { one: 0, other: 1, length: 10.0 });
            points
        });
        probes.add("step", [0, 1, 3], move |passes| {
            // The links start too long, so that a pass has an effect before the move too.
            let (mut points, links) = (horizontal_rope(3, 13.0).0, horizontal_rope(3, 10.0).1);
            (answer.step)(&mut points, &links, vec2(40.0, 20.0), 0.5, passes);
            points
        });
    }
}
