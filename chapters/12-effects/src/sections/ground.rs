use particle_check::{
    Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, plain, vector, vectors,
};
use particle_model::{Body, Vec2, vec2};

use crate::types::{Segment, Surface};

/// At this scale, a position may be wrong by 0.2 pixels, which leaves room for other gaps.
const POSITION_SCALE: f32 = 20_000.0;
/// How far below the ground rounding may leave a particle, in pixels.
const MOST_DEPTH: f32 = 0.005;
const GRAVITY: f32 = 900.0;
const DT: f32 = 1.0 / 60.0;
const ELASTIC: Surface = Surface { restitution: 1.0, friction: 0.0, rest_speed: 0.0 };

#[derive(Clone, Copy)]
pub struct Ground {
    pub crossing: fn(Vec2, Vec2, Segment) -> Option<f32>,
    pub rebound: fn(Vec2, Vec2, Surface) -> Vec2,
    pub sweep: fn(&mut Body, &[Segment], Surface, f32) -> bool,
}

impl Ground {
    fn try_crossing(self, trial: &mut Trial, path: [Vec2; 2], one: Segment, wanted: Option<f32>) {
        let [from, to] = path;
        trial.given(format!("from {}, to {}\n{}", pair(from), pair(to), shown_ground(&[one])));
        let got = (self.crossing)(from, to, one);
        trial.result("crossing", || format!("{got:?}"));
        match (wanted, got) {
            (Some(wanted), Some(got)) => trial.near_at_scale("fraction", wanted, got, 100.0),
            _ => trial.equal("crossing", wanted, got),
        }
    }

    fn stops_at_the_corner(self, [from, to]: [Vec2; 2], corners: [Vec2; 3]) -> bool {
        joined(&corners).into_iter().any(|one| (self.crossing)(from, to, one).is_some())
    }

    fn rebounded(self, trial: &mut Trial, velocity: Vec2, normal: Vec2, surface: Surface) -> Vec2 {
        let surface_line = shown_surface(surface);
        trial.given(format!(
            "velocity {}, normal {}\n{surface_line}",
            pair(velocity),
            pair(normal)
        ));
        (self.rebound)(velocity, normal, surface)
    }

    fn swept(self, trial: &mut Trial, mut body: Body, world: &World) -> (Body, bool) {
        let (position, velocity) = (pair(body.position), pair(body.velocity));
        trial.given(format!("position {position}, velocity {velocity}, {}", world.shown));
        let has_hit = (self.sweep)(&mut body, &world.ground, world.surface, world.dt);
        (body, has_hit)
    }

    /// Takes steps with gravity, and stops early if the body leaves the air above the ground.
    fn fallen(self, trial: &mut Trial, mut body: Body, world: &World, steps: u32) -> Body {
        for _ in 0..steps {
            body.velocity.y += GRAVITY * world.dt;
            (body, _) = self.swept(trial, body, world);
            let Some(depth) = world.depth(body.position) else { break };
            let is_above = depth <= MOST_DEPTH;
            trial.expect("position", is_above, || {
                let side = if depth > 0.0 { "below" } else { "above" };
                let got = format!("{}, which is {:.3} {side} it", pair(body.position), depth.abs());
                ["above the ground".to_owned(), got]
            });
            if !is_above {
                break;
            }
        }
        body
    }

    fn check_crossing(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("crossing");
        suite.table("crossing.csv", |row| {
            let path = [vector(row, "from_")?, vector(row, "to_")?];
            let one = segment(row, vector(row, "start_")?, vector(row, "end_")?)?;
            let wanted = match row.flag("want_enters")? {
                true => Some(row.number("want_fraction")?),
                false => None,
            };
            Ok(move |trial: &mut Trial| self.try_crossing(trial, path, one, wanted))
        })?;

        suite.generated(
            "a move enters only from the air, between the ends",
            move |trial, inputs| {
                let start = inputs.vector(-300.0..=300.0);
                let run = inputs.number(20.0..=200.0) * vec2(1.0, inputs.number(-2.0..=2.0));
                let one = Segment { start, end: start + run };
                let place = inputs.pick(&[-0.5, -0.01, 0.01, 0.3, 0.5, 0.8, 0.99, 1.01, 1.5]);
                let down = vec2(inputs.number(-0.3..=0.3), 1.0) * inputs.number(10.0..=400.0);
                let direction = inputs.pick(&[down, down, down, -down]);
                let fraction = inputs.pick(&[-0.25, 0.1, 0.25, 0.5, 0.6, 0.9, 1.25]);
                let from = start + run * place - direction * fraction;
                let enters =
                    direction == down && [place, fraction].iter().all(|n| (0.0..1.0).contains(n));
                self.try_crossing(trial, [from, from + direction], one, enters.then_some(fraction));
            },
        );

        suite.generated("there is no crack between two segments", move |trial, inputs| {
            // Near (0, 0), rounding cannot hide the error of a long move.
            let corners = bend(inputs.vector(-20.0..=20.0), 1.0, inputs);
            for _ in 0..8 {
                let down = vec2(inputs.number(-0.8..=0.8), 1.0);
                let from = corners[1] - down * inputs.number(1.0..=90.0);
                let to = corners[1] + down * inputs.number(1.0..=90.0);
                let ground = shown_ground(&joined(&corners));
                trial.given(format!("from {}, to {}\n{ground}", pair(from), pair(to)));
                trial.expect("crossing", self.stops_at_the_corner([from, to], corners), || {
                    ["Some for at least one segment".to_owned(), "None for both".to_owned()]
                });
            }
        });
        Ok(())
    }

    fn check_rebound(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("rebound");
        suite.table("rebound.csv", |row| {
            let (velocity, surface) = (vector(row, "v")?, surface(row)?);
            let normal = vector(row, "normal_")?.try_normalize();
            let normal = normal.ok_or_else(|| row.error("the normal has no direction"))?;
            let wanted = vector(row, "want_v")?;
            Ok(move |trial: &mut Trial| {
                let got = self.rebounded(trial, velocity, normal, surface);
                trial.near_vector("v", wanted, got, 10.0 * velocity.length());
            })
        })?;

        suite.generated("a slope acts like flat ground that is turned", move |trial, inputs| {
            let velocity = vec2(inputs.number(-400.0..=400.0), inputs.number(5.0..=400.0));
            let rest_speed = velocity.y * inputs.pick(&[0.0, 0.5, 0.9, 1.1]);
            let surface = Surface { rest_speed, ..any_surface(inputs) };
            let flat = self.rebounded(trial, velocity, Vec2::NEG_Y, surface);
            // A hit gives no energy, and friction cannot reverse the sliding.
            let room = 0.01;
            trial.within("vx", velocity.x.min(0.0) - room..=velocity.x.max(0.0) + room, flat.x);
            trial.within("vy", -velocity.y - room..=room, flat.y);

            let turn = Vec2::from_angle(inputs.number(-1.3..=1.3));
            let got =
                self.rebounded(trial, turn.rotate(velocity), turn.rotate(Vec2::NEG_Y), surface);
            trial.near_vector("v", turn.rotate(flat), got, 10.0 * velocity.length());
        });
        Ok(())
    }

    fn check_one_step(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.table("sweep.csv", |row| {
            let (starts, ends) = (vectors(row, "start_")?, vectors(row, "end_")?);
            if starts.len() != ends.len() {
                return Err(row.error("there must be as many starts as ends"));
            }
            let ground = starts.into_iter().zip(ends).map(|(start, end)| segment(row, start, end));
            let dt = row.number_in("dt", 0.0..=10.0)?;
            let world = World::new(ground.collect::<Result<_, _>>()?, surface(row)?, dt);
            let start = Body { age: 1.5, ..Body::new(vector(row, "")?, vector(row, "v")?) };
            let (position, velocity) = (vector(row, "want_")?, vector(row, "want_v")?);
            let has_hit = row.flag("want_hit")?;
            Ok(move |trial: &mut Trial| {
                let got = self.swept(trial, start, &world);
                compare(trial, (Body { position, velocity, ..start }, has_hit), got);
            })
        })?;

        suite.generated("a perfect bounce is a mirror image", move |trial, inputs| {
            let (point, one) = slope(inputs.number(-1.0..=1.0), inputs);
            let velocity = vec2(inputs.number(-0.5..=0.5), 1.0) * inputs.number(100.0..=900.0);
            let (dt, fraction) = (inputs.number(0.1..=0.5), inputs.number(0.1..=0.9));
            let start = Body::new(point - velocity * dt * fraction, velocity);
            let mirrored = velocity.reflect(one.normal());
            let wanted = Body::new(point + mirrored * dt * (1.0 - fraction), mirrored);
            let got = self.swept(trial, start, &World::new(vec![one], ELASTIC, dt));
            compare(trial, (wanted, true), got);
        });

        suite.generated("a hit leaves a small gap", move |trial, inputs| {
            let (point, one) = slope(inputs.number(-1.0..=1.0), inputs);
            let sticky = Surface { restitution: 0.0, friction: 9.0, rest_speed: 0.0 };
            let world = World::new(vec![one], sticky, 0.5);
            let start = Body::new(point - vec2(0.0, inputs.number(1.0..=40.0)), vec2(0.0, 100.0));
            let (got, _) = self.swept(trial, start, &world);
            let gap = -world.depth(got.position).unwrap_or(f32::NAN);
            trial.within("gap", 0.004..=0.031, (gap * 1e3).round() / 1e3);
        });
        Ok(())
    }

    fn check_many_steps(self, suite: &mut Suite) {
        suite.generated_few(
            "a particle comes to rest on a gentle slope",
            12,
            move |trial, inputs| {
                let surface = Surface { friction: inputs.number(0.3..=0.9), ..any_surface(inputs) };
                let (point, one) = slope(surface.friction * inputs.number(-0.7..=0.7), inputs);
                let start = Body::new(point - vec2(0.0, inputs.number(1.0..=20.0)), Vec2::ZERO);
                let got = self.fallen(trial, start, &World::new(vec![one], surface, DT), 120);
                trial.near_vector("v", Vec2::ZERO, got.velocity, 1000.0);
            },
        );

        suite.generated_few("a particle slides down a steep slope", 12, move |trial, inputs| {
            let surface = any_surface(inputs);
            let rise = surface.friction + inputs.number(0.3..=1.0);
            let (point, one) = slope(rise * inputs.pick(&[-1.0, 1.0]), inputs);
            let start = Body::new(point - vec2(0.0, 0.01), Vec2::ZERO);
            let got = self.fallen(trial, start, &World::new(vec![one], surface, DT), 30);
            // A block on a slope accelerates at g (sin θ − μ cos θ).
            let speed = GRAVITY * (rise - surface.friction) / rise.hypot(1.0) * 30.0 * DT;
            trial.within("speed", 0.95 * speed..=1.05 * speed, got.velocity.length());
        });

        suite.generated("a particle aimed at a corner stays above it", move |trial, inputs| {
            let corners = bend(inputs.vector(100.0..=900.0), 5.0, inputs);
            let velocity = vec2(inputs.number(-0.15..=0.15), 1.0) * inputs.number(300.0..=5000.0);
            let position = corners[1] - velocity * DT * inputs.number(0.1..=0.9);
            // The first step adds this gravity again.
            let start = Body::new(position, velocity - vec2(0.0, GRAVITY * DT));
            self.fallen(trial, start, &World::new(joined(&corners), any_surface(inputs), DT), 8);
        });

        suite.generated_few("a narrow valley holds a particle", 12, move |trial, inputs| {
            let bottom = inputs.vector(100.0..=900.0);
            let [left, right] = [-50.0, 50.0].map(|x| vec2(x, -inputs.number(100.0..=250.0)));
            let ground = joined(&[bottom + left, bottom, bottom + right]);
            let world = World::new(ground, any_surface(inputs), DT);
            let start = Body::new(bottom + vec2(inputs.number(-2.0..=2.0), -15.0), Vec2::ZERO);
            self.fallen(trial, start, &world, 120);
        });

        suite.generated_few("a fast particle stays above hills", 24, move |trial, inputs| {
            let corners = [0.0, 250.0, 400.0, 600.0, 750.0, 1000.0]
                .map(|x| vec2(x, inputs.number(300.0..=700.0)));
            let mut ground = joined(&corners);
            ground.rotate_left(inputs.count(0..=4) as usize);
            let velocity = vec2(inputs.number(-900.0..=900.0), inputs.number(0.0..=6000.0));
            let start = Body::new(vec2(inputs.number(200.0..=800.0), 250.0), velocity);
            self.fallen(trial, start, &World::new(ground, any_surface(inputs), DT), 90);
        });
    }
}

impl Answer for Ground {
    fn section(&self) -> &'static str {
        "ground"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_crossing(suite)?;
        self.check_rebound(suite)?;
        suite.topic("sweep");
        self.check_one_step(suite)?;
        self.check_many_steps(suite);
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let ground = *self;
        let Self { crossing, rebound, sweep } = ground;
        let flat = Segment { start: vec2(2.0, 7.0), end: vec2(18.0, 7.0) };
        let rising = Segment { start: vec2(3.0, 19.0), end: vec2(19.0, 7.0) };
        let falling = Segment { start: vec2(-9.0, -6.0), end: vec2(21.0, 34.0) };
        // Entering, leaving, above, below, beside each end, slanting over each end, and each limit.
        let moves = [
            [6.0, 4.0, 9.0, 23.0],
            [9.0, 23.0, 6.0, 4.0],
            [6.0, -9.0, 9.0, 3.0],
            [9.0, 3.0, 6.0, -9.0],
            [6.0, 25.0, 9.0, 31.0],
            [9.0, 31.0, 6.0, 25.0],
            [-3.0, 2.0, -1.0, 29.0],
            [25.0, 2.0, 23.0, 29.0],
            [-9.0, 3.0, 31.0, 14.0],
            [29.0, 3.0, -11.0, 14.0],
            [15.0, 2.0, 35.0, 10.0],
            [-20.0, 2.0, 5.0, 8.0],
            [5.0, 7.0, 8.0, 12.0],
            [5.0, 7.0, 8.0, 2.0],
            [5.0, 3.0, 8.0, 7.0],
            [5.0, 7.0, 8.0, 7.0],
            [5.0, 3.0, 5.0, 3.0],
            [2.0, 4.0, 2.0, 12.0],
            [18.0, 4.0, 18.0, 12.0],
            [5.0, 6.97, 5.0, 7.09],
            [5.0, 6.3, 5.0, 6.8],
            [5.0, 7.2, 5.0, 7.9],
            [18.3, 6.99, 18.3, 7.02],
            [19.5, 6.0, 19.5, 9.0],
        ];
        probes.add("crossing", moves, move |[x, y, to_x, to_y]| {
            [flat, rising, falling].map(|one| crossing(vec2(x, y), vec2(to_x, to_y), one))
        });
        // Rounding decides which moves find a crack, so only ask whether any of them does.
        probes.add("crossing", [400], move |count| {
            (0..count).map(|number| number as f32).all(|n| {
                let corner = vec2(1.7 + 0.037 * n, 5.3 - 0.021 * n);
                let corners = [corner - vec2(83.1, 31.9), corner, corner + vec2(57.7, -44.3)];
                let down = vec2(0.8 * n.sin(), 1.0);
                ground.stops_at_the_corner([corner - 53.3 * down, corner + 37.9 * down], corners)
            })
        });

        let rough = Surface { restitution: 0.35, friction: 0.2, rest_speed: 12.0 };
        // Fast, slow, at the rest speed, slow only after the bounce, stopped, and straight down.
        let velocities = [
            [90.0, 50.0],
            [-70.0, 40.0],
            [60.0, 7.0],
            [5.0, 6.0],
            [30.0, 12.0],
            [45.0, 20.0],
            [6.0, 80.0],
            [-4.0, 70.0],
            [0.0, 55.0],
            [0.3, 0.4],
            [0.7, 0.1],
        ];
        probes.add("rebound", velocities, move |velocity| {
            rebound(velocity.into(), Vec2::NEG_Y, rough)
        });
        let velocities = [[20.0, 90.0], [-35.0, 60.0], [-60.0, 52.0], [41.0, 50.0]];
        probes.add("rebound", velocities, move |velocity| {
            rebound(velocity.into(), vec2(-0.6, -0.8), rough)
        });

        let shelf = |y| Segment { start: vec2(-30.0, y), end: vec2(40.0, y) };
        let valley = joined(&[vec2(-4.0, -57.0), vec2(2.0, 3.0), vec2(9.0, -53.0)]);
        let wide = joined(&[vec2(-38.0, -27.0), vec2(2.0, 3.0), vec2(32.0, -37.0)]);
        let bouncy = Surface { restitution: 0.9, friction: 0.02, rest_speed: 2.0 };
        // No hit, one hit, the nearest of three in each place, two hits, and too many hits.
        let steps = [
            (vec![], [3.0, -5.0, 20.0, 30.0], rough),
            (vec![shelf(9.0)], [3.0, -5.0, 20.0, 30.0], rough),
            (vec![shelf(2.0)], [3.0, -5.0, 20.0, 70.0], rough),
            (vec![shelf(2.0)], [3.0, 1.5, 20.0, 7.0], rough),
            (vec![shelf(2.0)], [3.0, 2.0, 20.0, 30.0], rough),
            (vec![shelf(2.0)], [3.0, -9.0, 4.0, 30.0], rough),
            (vec![shelf(2.0), shelf(5.0), shelf(8.0)], [3.0, -5.0, 20.0, 70.0], rough),
            (vec![shelf(8.0), shelf(2.0), shelf(5.0)], [3.0, -5.0, 20.0, 70.0], rough),
            (vec![shelf(5.0), shelf(8.0), shelf(2.0)], [3.0, -5.0, 20.0, 70.0], rough),
            (wide.clone(), [-3.0, -6.0, 2.0, 14.0], rough),
            (wide, [-3.0, -6.0, 9.0, 70.0], bouncy),
            (valley.clone(), [2.0, -20.0, 36.0, 9.0], bouncy),
            (valley, [2.0, -20.0, 150.0, 60.0], bouncy),
        ];
        probes.add("sweep", steps, move |(ground, [x, y, vx, vy], surface)| {
            let mut body = Body { age: 1.5, ..Body::new(vec2(x, y), vec2(vx, vy)) };
            (sweep(&mut body, &ground, surface, 0.4), body)
        });
    }
}

/// The arguments of `sweep` that are the same in every step.
struct World {
    ground: Vec<Segment>,
    surface: Surface,
    dt: f32,
    shown: String,
}

impl World {
    fn new(ground: Vec<Segment>, surface: Surface, dt: f32) -> Self {
        let shown = format!("dt {dt}\n{}\n{}", shown_surface(surface), shown_ground(&ground));
        Self { ground, surface, dt, shown }
    }

    /// How far a point is straight below the ground, or `None` if it is beside the ground.
    fn depth(&self, point: Vec2) -> Option<f32> {
        if !point.is_finite() {
            return Some(f32::NAN);
        }
        let one = self.ground.iter().find(|one| (one.start.x..=one.end.x).contains(&point.x))?;
        let (run, offset) = (one.end - one.start, point - one.start);
        Some(offset.y - offset.x * run.y / run.x)
    }
}

fn compare(trial: &mut Trial, wanted: (Body, bool), got: (Body, bool)) {
    let speed = wanted.0.velocity.length();
    trial.near_vector("", wanted.0.position, got.0.position, POSITION_SCALE);
    trial.near_vector("v", wanted.0.velocity, got.0.velocity, 10.0 * speed.max(100.0));
    trial.near("age", wanted.0.age, got.0.age);
    trial.equal("returned", wanted.1, got.1);
}

fn shown_surface(Surface { restitution, friction, rest_speed }: Surface) -> String {
    format!("restitution {restitution}, friction {friction}, rest_speed {}", plain(rest_speed))
}

fn shown_ground(ground: &[Segment]) -> String {
    let line = |one: &Segment| format!("a segment from {} to {}", pair(one.start), pair(one.end));
    match ground {
        [] => "no segments".to_owned(),
        _ => ground.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

fn segment(row: Row<'_>, start: Vec2, end: Vec2) -> Result<Segment, InputError> {
    match start.x < end.x {
        true => Ok(Segment { start, end }),
        false => Err(row.error("the start of a segment must be to the left of its end")),
    }
}

fn surface(row: Row<'_>) -> Result<Surface, InputError> {
    Ok(Surface {
        restitution: row.number_in("restitution", 0.0..=1.0)?,
        friction: row.number_in("friction", 0.0..=100.0)?,
        rest_speed: row.number_in("rest_speed", 0.0..=1e6)?,
    })
}

/// A surface whose rest speed is well above the speed that gravity adds in one step.
fn any_surface(inputs: &mut Inputs) -> Surface {
    let (restitution, friction) = (inputs.number(0.1..=0.6), inputs.number(0.0..=0.6));
    Surface { restitution, friction, rest_speed: 40.0 }
}

/// A point, and a long segment through it that drops by `drop` for each pixel to the right.
fn slope(drop: f32, inputs: &mut Inputs) -> (Vec2, Segment) {
    let (point, half) = (inputs.vector(100.0..=500.0), 300.0 * vec2(1.0, drop));
    (point, Segment { start: point - half, end: point + half })
}

/// The three corners of a peak, a valley or a bent slope.
fn bend(corner: Vec2, steepest: f32, inputs: &mut Inputs) -> [Vec2; 3] {
    let [left, right] = [(); 2]
        .map(|()| inputs.number(40.0..=200.0) * vec2(1.0, inputs.number(-steepest..=steepest)));
    [corner - left, corner, corner + right]
}

fn joined(corners: &[Vec2]) -> Vec<Segment> {
    corners.windows(2).map(|ends| Segment { start: ends[0], end: ends[1] }).collect()
}
