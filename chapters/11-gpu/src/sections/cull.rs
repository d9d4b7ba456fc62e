use particle_check::{
    Answer, InputError, Inputs, Probes, Row, Suite, Trial, ends, pair, plain, vector, vectors,
};
use particle_model::{Vec2, vec2};
use particle_shader::{Fault, Order, Run, Vertex};

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{MOST, live_and_slots, numbered, pool},
        shader::{Buffers, Dispatch, Shader, slices},
    },
    types::{EMPTY_DRAW, Particle, View},
};

pub struct Cull(pub Shader);

const VISIBLE: usize = 3;
const DRAW: usize = 4;
/// Left from an earlier frame.
const STALE: u32 = 999;
const VIEW: View = View { top_left: vec2(-40.0, 30.0), bottom_right: vec2(160.0, 110.0) };
const CORNERS: [(&str, Vec2); 4] = [
    ("top left", vec2(-1.0, -1.0)),
    ("top right", vec2(1.0, -1.0)),
    ("bottom left", vec2(-1.0, 1.0)),
    ("bottom right", vec2(1.0, 1.0)),
];
/// The particle whose corners are judged is the second in the list, and the third in the pool.
const LISTED: [u32; 2] = [1, 2];

fn view_of(row: Row<'_>) -> Result<View, InputError> {
    let top_left = vec2(row.number("left")?, row.number("top")?);
    let bottom_right = vec2(row.number("right")?, row.number("bottom")?);
    if !top_left.cmplt(bottom_right).all() {
        return Err(row.error("`right` must be more than `left`, and `bottom` more than `top`"));
    }
    Ok(View { top_left, bottom_right })
}

fn any_view(inputs: &mut Inputs) -> View {
    let top_left = inputs.vector(-200.0..=200.0).round();
    View { top_left, bottom_right: top_left + inputs.vector(100.0..=900.0).round() }
}

fn view_words(view: View) -> String {
    format!("top_left {}, bottom_right {}", pair(view.top_left), pair(view.bottom_right))
}

fn square(position: Vec2, size: f32) -> Particle {
    Particle { position, size, ..numbered(0) }
}

/// The slots past the live particles hold visible ones, which must not be listed.
fn dispatch(view: View, live: &[Particle], slots: usize) -> Dispatch<'static> {
    let mut pool = live.to_vec();
    pool.resize(slots.max(1), square(view.top_left, 1.0));
    let buffers = vec![
        view.words(),
        vec![live.len() as u32],
        Particle::words(&pool),
        vec![STALE; pool.len()],
        EMPTY_DRAW.to_vec(),
    ];
    Dispatch { kernel: "cull", invocations: live.len(), buffers, outputs: &[VISIBLE, DRAW] }
}

/// The arguments of the draw, and the indices that it would use, sorted.
fn listed(after: &Buffers) -> (Vec<u32>, Vec<u32>) {
    let mut visible = Vec::from_iter(after[VISIBLE].iter().copied().take(after[DRAW][1] as usize));
    visible.sort_unstable();
    (after[DRAW].clone(), visible)
}

fn check_cull(
    shader: &Shader,
    trial: &mut Trial,
    (view, live, slots): (View, &[Particle], usize),
    orders: &[Order],
    wanted: &[u32],
) {
    let list = |each: fn(&Particle) -> String| ends(live.iter().map(each).collect());
    let given = format!(
        "{}\npositions {}\nsizes {}, and `pool` has the length {}",
        view_words(view),
        list(|one| pair(one.position)),
        list(|one| plain(one.size)),
        slots.max(1)
    );
    shader.check(
        (trial, &given),
        (&dispatch(view, live, slots), orders),
        listed,
        |trial, (draw, visible)| {
            trial.equal_lists("visible, sorted", wanted, visible, u32::to_string);
            trial.end_if_failed();
            trial.equal("instance_count", wanted.len() as u32, draw[1]);
            if [draw[0], 0, draw[2], draw[3]] != EMPTY_DRAW {
                trial.fault("draw", "only its `instance_count` may change");
            }
        },
    );
}

fn corners(shader: &Shader, view: View, particle: Particle) -> Result<Vec<Vertex>, Fault> {
    let pool = [pool(2), vec![particle]].concat();
    let mut buffers = dispatch(view, &pool, pool.len()).buffers;
    buffers.push(LISTED.to_vec());
    let run = Run::Checked(Order::Forward);
    Ok(shader.module()?.draw("corner", (4, 2), &mut slices(&mut buffers), run)?.split_off(4))
}

/// `place` judges x and y of each vertex's position.
fn check_corners(
    shader: &Shader,
    trial: &mut Trial,
    (view, particle): (View, Particle),
    place: impl Fn(&mut Trial, usize, [f32; 2]),
) {
    let given = format!(
        "{}\nposition {}, size {}, in slot 2 of `pool`\nlisted {LISTED:?}, instance 1",
        view_words(view),
        pair(particle.position),
        plain(particle.size)
    );
    let vertices = corners(shader, view, particle).inspect_err(|_| trial.given(&given));
    let Some(vertices) = shader.unless_stopped(trial, vertices) else { return };
    for (number, Vertex { position: [x, y, z, w], locations: [color, offset] }) in
        vertices.into_iter().enumerate()
    {
        let (name, wanted) = CORNERS[number];
        trial.given(format!("{given}, vertex {number}, which is the {name}"));
        trial.near_vector("offset ", wanted, vec2(offset[0], offset[1]), 0.0);
        place(trial, number, [x, y]);
        trial.near("z", 0.0, z);
        trial.near("w", 1.0, w);
        trial.near_color(&particle.color, &color);
    }
}

impl Answer for Cull {
    fn section(&self) -> &'static str {
        "cull"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("cull");
        suite.table("cull.csv", |row| {
            let (shader, view, size) =
                (self.0.clone(), view_of(row)?, row.number_in("size", 0.0..=1e6)?);
            let live: Vec<_> =
                vectors(row, "")?.into_iter().map(|position| square(position, size)).collect();
            if live.len() > MOST as usize {
                return Err(row.error(format!("`xs` may have at most {MOST} numbers")));
            }
            let wanted = row.counts("want_visible")?;
            Ok(move |trial: &mut Trial| {
                check_cull(&shader, trial, (view, &live, live.len()), FIXED, &wanted)
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few("each visible particle is listed once", 40, move |trial, inputs| {
            let (view, (count, slots)) = (any_view(inputs), live_and_slots(inputs));
            let (middle, half) =
                (view.point_at([0.0; 2]), (view.bottom_right - view.top_left) / 2.0);
            let (mut live, mut wanted) = (Vec::new(), Vec::new());
            for index in 0..count as u32 {
                // Its square ends so far beyond one edge.
                let (size, gap) =
                    (inputs.count(4..=9) as f32, inputs.pick(&[-30.0, -2.0, 0.0, 2.0, 30.0]));
                let way = inputs.pick(&[Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]);
                live.push(square(middle + way * (half + size + gap), size));
                wanted.extend((gap < 0.0).then_some(index));
            }
            check_cull(&shader, trial, (view, &live, slots), &sampled(inputs), &wanted);
        });

        suite.topic("corner");
        suite.table("corner.csv", |row| {
            let inputs =
                (view_of(row)?, square(vector(row, "")?, row.number_in("size", 0.0..=1e6)?));
            let (shader, xs, ys) =
                (self.0.clone(), row.numbers::<4>("want_xs")?, row.numbers::<4>("want_ys")?);
            Ok(move |trial: &mut Trial| {
                check_corners(&shader, trial, inputs, |trial, number, got| {
                    trial.near_vector("", vec2(xs[number], ys[number]), got.into(), 0.0);
                });
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few("the quad covers the particle's square", 60, move |trial, inputs| {
            let (view, position) = (any_view(inputs), inputs.vector(-300.0..=900.0));
            let particle =
                Particle { color: inputs.color(), ..square(position, inputs.number(1.0..=40.0)) };
            check_corners(&shader, trial, (view, particle), |trial, number, got| {
                let wanted = CORNERS[number].1 * particle.size;
                trial.near_vector(
                    "pixels from the centre, ",
                    wanted,
                    view.point_at(got) - position,
                    2000.0,
                );
            });
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        // Inside. Then at each edge: overlapping, touching and outside. Then diagonally outside.
        let xs = [50, -43, -45, -52, 163, 165, 172, 50, 50, 50, 50, 50, 50, -44, -60, 70];
        let ys = [70, 70, 70, 70, 70, 70, 70, 27, 25, 18, 113, 115, 122, 26, 130, 33];
        let live: Vec<_> =
            xs.into_iter().zip(ys).map(|(x, y)| square(vec2(x as f32, y as f32), 5.0)).collect();
        let many = vec![live[0]; 70];
        self.0.probe(
            probes,
            "cull",
            [(live.clone(), 16), (live, 19), (many, 70)],
            |shader, (live, slots)| {
                shader.behaviour(&dispatch(VIEW, &live, slots), |after| {
                    let (draw, visible) = listed(after);
                    (draw, Vec::from_iter(visible.iter().copied().step_by(1 + visible.len() / 20)))
                })
            },
        );
        self.0.probe(probes, "corner", [square(vec2(17.0, 93.0), 6.0)], |shader, particle| {
            let numbers = |vertex: &Vertex| (vertex.position, vertex.locations);
            let vertices = corners(shader, VIEW, particle).map_err(|fault| fault.kind());
            vertices.map(|vertices| Vec::from_iter(vertices.iter().map(numbers)))
        });
    }
}
