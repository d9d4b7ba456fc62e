use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, vector};
use particle_model::{Body, Vec2, Walls, vec2};

#[derive(Clone, Copy)]
pub struct Edges {
    pub walls: fn(Vec2, f32) -> Option<Walls>,
    pub bounce: fn(&mut Body, Walls, f32),
}

impl Edges {
    fn try_walls(self, trial: &mut Trial, size: Vec2, radius: f32, wanted: Option<Walls>) {
        trial.given(format!("size {}, radius {radius}", pair(size)));
        let show = |walls: Option<Walls>| match walls {
            Some(walls) => format!("min {}, max {}", pair(walls.min), pair(walls.max)),
            None => "None".to_owned(),
        };
        let got = (self.walls)(size, radius);
        trial.result("walls", || show(got));
        match (wanted, got) {
            (Some(wanted), Some(got)) => {
                trial.near_vector("min.", wanted.min, got.min, size.length());
                trial.near_vector("max.", wanted.max, got.max, size.length());
            }
            _ => trial.expect("walls", wanted == got, || [wanted, got].map(show)),
        }
    }

    fn bounced(self, trial: &mut Trial, mut body: Body, walls: Walls, restitution: f32) -> Body {
        trial.given(format!(
            "walls from {} to {}, restitution {restitution}\nposition {}, velocity {}",
            pair(walls.min),
            pair(walls.max),
            pair(body.position),
            pair(body.velocity),
        ));
        trial.input("walls.min", walls.min);
        trial.input("walls.max", walls.max);
        (self.bounce)(&mut body, walls, restitution);
        body
    }
}

impl Answer for Edges {
    fn section(&self) -> &'static str {
        "edges"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let edges = *self;
        suite.topic("walls");
        suite.table("walls.csv", |row| {
            let (size, radius) = viewport(row)?;
            let wanted = match row.flag("want_fits")? {
                true => {
                    Some(Walls { min: vector(row, "want_min_")?, max: vector(row, "want_max_")? })
                }
                false => None,
            };
            Ok(move |trial: &mut Trial| edges.try_walls(trial, size, radius, wanted))
        })?;

        suite.generated(
            "the width and the height must be at least one diameter",
            move |trial, inputs| {
                let radius = inputs.count(1..=200) as f32 / 2.0;
                let mut spare = || {
                    let roomy = inputs.count(1..=900) as f32;
                    inputs.pick(&[roomy, roomy, 0.25, 0.0, -0.25])
                };
                let (spare, min) = (vec2(spare(), spare()), Vec2::splat(radius));
                let wanted =
                    (spare.min_element() >= 0.0).then_some(Walls { min, max: min + spare });
                edges.try_walls(trial, 2.0 * radius + spare, radius, wanted);
            },
        );

        suite.topic("bounce");
        suite.table("edges.csv", |row| {
            let (size, radius) = viewport(row)?;
            let walls = Walls::inside(size, radius);
            let walls = walls.ok_or_else(|| {
                row.error("the viewport is smaller than the diameter of the ball")
            })?;
            let restitution = row.number_in("restitution", 0.0..=1.0)?;
            let start = Body::new(vector(row, "")?, vector(row, "v")?);
            let wanted = Body::new(vector(row, "want_")?, vector(row, "want_v")?);
            Ok(move |trial: &mut Trial| {
                let got = edges.bounced(trial, start, walls, restitution);
                trial.near_body(wanted, got, 0.0);
            })
        })?;

        suite.generated("x and y bounce independently", move |trial, inputs| {
            let min = inputs.vector(-50.0..=50.0).round();
            let walls = Walls { min, max: min + inputs.vector(4.0..=600.0).round() };
            let (restitution, age) = (inputs.number(0.0..=1.0), inputs.number(0.0..=9.0));
            let (mut start, mut wanted) =
                (Body { age, ..Body::default() }, Body { age, ..Body::default() });
            for axis in 0..2 {
                let [before, after] =
                    axis_case(inputs, walls.min[axis], walls.max[axis], restitution);
                (start.position[axis], start.velocity[axis]) = before;
                (wanted.position[axis], wanted.velocity[axis]) = after;
            }
            let got = edges.bounced(trial, start, walls, restitution);
            trial.near_body(wanted, got, 60.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { walls, bounce } = *self;
        let sides = [90.0, 6.0, 5.0, 2.0];
        let sizes = sides.map(|width| sides.map(|height| (width, f32::min(height, 70.0)))).concat();
        probes.add("walls", sizes, move |size| walls(size.into(), 3.0).map(|w| (w.min, w.max)));

        // Crossing each wall, two corners, returning from each side, touching each wall, and inside.
        let bodies = [
            [1.0, 30.0, -8.0, 4.0],
            [95.0, 30.0, 8.0, 4.0],
            [40.0, 1.0, 8.0, -4.0],
            [40.0, 75.0, 8.0, 4.0],
            [95.0, 75.0, 8.0, 4.0],
            [1.0, 1.0, -8.0, -4.0],
            [1.0, 75.0, 8.0, -4.0],
            [95.0, 1.0, -8.0, 4.0],
            [3.0, 67.0, -8.0, 4.0],
            [87.0, 3.0, 8.0, -4.0],
            [75.0, 30.0, 8.0, -4.0],
            [40.0, 30.0, 8.0, 4.0],
        ];
        probes.add("bounce", bodies, move |[x, y, vx, vy]| {
            let mut body = Body::new(vec2(x, y), vec2(vx, vy));
            bounce(&mut body, Walls { min: vec2(3.0, 3.0), max: vec2(87.0, 67.0) }, 0.25);
            (body.position, body.velocity)
        });
    }
}

fn viewport(row: Row<'_>) -> Result<(Vec2, f32), InputError> {
    let length = |column| row.number_in(column, 0.0..=1e6);
    Ok((vec2(length("width")?, length("height")?), length("radius")?))
}

/// Picks what happens along one axis, and gives (position, velocity) before and after it.
fn axis_case(inputs: &mut Inputs, min: f32, max: f32, restitution: f32) -> [(f32, f32); 2] {
    let (wall, out) = inputs.pick(&[(min, -1.0), (max, 1.0)]);
    let depth = inputs.pick(&[1.0 / 4096.0, 0.125, 1.0, 30.0]);
    let speed = inputs.number(0.1..=9.0) * inputs.pick(&[1.0, 100.0]);
    let (beyond, middle) = (wall + out * depth, (min + max) / 2.0);
    inputs.pick(&[
        [(beyond, out * speed), (wall, -out * speed * restitution)],
        [(beyond, -out * speed), (wall, -out * speed)],
        [(wall, out * speed); 2],
        [(middle, out * speed); 2],
    ])
}
