use particle_check::{Answer, InputError, Probes, Suite, Trial, plain, tuple};
use particle_shader::{Fault, Member, Order, StructLayout};

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{WHOLE_WORKGROUP, changed, live_and_slots, numbered, only_the_first, pool},
        shader::{Dispatch, Shader},
    },
    types::{Look, Particle},
};

pub struct Layout(pub Shader);

const POOL: usize = 2;
const BYTES: u32 = 4 * Particle::WORDS as u32;
const PLACEHOLDER: &str = "replace_this_member";
/// A member may have any name. One with a name of Rust's must be where Rust has it.
const OFFSETS: [(&str, u32); 7] = [
    ("position", 0),
    ("velocity", 8),
    ("age", 16),
    ("lifetime", 20),
    ("size", 24),
    ("color", 28),
    ("colour", 28),
];
const MEMBERS_SHOWN: usize = 12;
const LOOK: Look = Look { colors: [[1.0, 0.9, 0.2, 0.8], [0.6, 0.1, 0.0, 0.3]], sizes: [6.0, 1.5] };

fn layout(shader: &Shader) -> Result<&StructLayout, Fault> {
    let layout = shader.module()?.layout(POOL as u32).filter(|layout| !layout.members.is_empty());
    let layout =
        layout.ok_or(Fault::Mismatch("`pool` must stay an array of structs".to_owned()))?;
    if layout.members.iter().all(|member| member.name != PLACEHOLDER) {
        return Ok(layout);
    }
    let line = shader.source().text.lines().position(|line| line.contains(PLACEHOLDER));
    let task = "declare the members of `Particle`".to_owned();
    Err(Fault::Unwritten { line: line.unwrap_or(0) as u32 + 1, task })
}

/// The name, Rust's offset and its own offset of each member that has a name of Rust's.
fn offsets(layout: &StructLayout) -> impl Iterator<Item = (&'static str, u32, u32)> {
    layout.members.iter().filter_map(|member| {
        let &(name, wanted) = OFFSETS.iter().find(|(name, _)| *name == member.name)?;
        Some((name, wanted, member.offset))
    })
}

/// A row for each member and for each gap.
fn picture(layout: &StructLayout) -> Vec<String> {
    let row =
        |start: u32, end: u32, what: &str| format!("bytes {start:2} to {:2}   {what:.60}", end - 1);
    let (mut rows, mut end) = (Vec::new(), 0);
    for Member { name, type_name, offset, size } in &layout.members {
        rows.extend((*offset > end).then(|| row(end, *offset, "-- padding --")));
        end = offset + size;
        rows.push(row(*offset, end, &format!("{name}: {type_name}")));
    }
    let rounding = match end.next_multiple_of(layout.alignment) == layout.size {
        true => format!("-- padding, up to a multiple of {} --", layout.alignment),
        false => "-- padding --".to_owned(),
    };
    rows.extend((layout.size > end).then(|| row(end, layout.size, &rounding)));
    rows.truncate(MEMBERS_SHOWN);
    rows
}

fn dispatch(look: Look, live: usize, pool: &[Particle]) -> Dispatch<'static> {
    let buffers = vec![look.words(), vec![live as u32], Particle::words(pool)];
    Dispatch { kernel: "fade", invocations: live, buffers, outputs: &[POOL] }
}

/// Fades a workgroup of equal particles, and judges the last.
fn fade(
    shader: &Shader,
    trial: &mut Trial,
    (look, age, lifetime): (Look, f32, f32),
    orders: &[Order],
    judge: impl Fn(&mut Trial, &Particle),
) {
    let ([start_size, end_size], [start, end]) = (look.sizes.map(plain), look.colors);
    let given = format!(
        "age {}, lifetime {}, start_size {start_size}, end_size {end_size}\nstart_color {}, end_color {}",
        plain(age),
        plain(lifetime),
        tuple(&start),
        tuple(&end)
    );
    let before = Particle { age, lifetime, ..numbered(0) };
    let dispatch = dispatch(look, WHOLE_WORKGROUP, &[before; WHOLE_WORKGROUP]);
    let last = |after: &Vec<Vec<u32>>| {
        Particle::read(&after[POOL][after[POOL].len() - Particle::WORDS..])[0]
    };
    shader.check((trial, &given), (&dispatch, orders), last, |trial, after| {
        judge(trial, after);
        if (Particle { size: before.size, color: before.color, ..*after }) != before {
            trial.fault(
                "bytes 0 to 23",
                "have changed, but only the size and the colour may change",
            );
        }
    });
}

impl Answer for Layout {
    fn section(&self) -> &'static str {
        "layout"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("Particle");
        let shader = self.0.clone();
        suite.single("the struct matches Rust's bytes", move |trial| {
            trial.given("the elements of `pool`");
            let layout = match layout(&shader) {
                Err(Fault::Unwritten { line, task }) => {
                    return trial.unwritten(format!("{task}, in line {line}"));
                }
                other => shader.unless_stopped(trial, other),
            };
            let Some(layout) = layout else { return };
            let misplaced = offsets(layout).find(|(_, wanted, got)| wanted != got);
            let fault = match misplaced {
                _ if layout.size != BYTES => {
                    ("size", format!("wanted {BYTES} bytes, got {}", layout.size))
                }
                Some((name, wanted, got)) => (name, format!("wanted at byte {wanted}, got {got}")),
                None => return trial.equal("size", BYTES, layout.size),
            };
            let rows = picture(layout).into_iter().map(|row| (String::new(), row));
            trial.stop([(fault.0.to_owned(), fault.1)].into_iter().chain(rows).collect());
        });

        suite.topic("fade");
        suite.table("fade.csv", |row| {
            let colors = [row.numbers("start_color")?, row.numbers("end_color")?];
            let look = Look { colors, sizes: [row.number("start_size")?, row.number("end_size")?] };
            let inputs =
                (look, row.number_in("age", 0.0..=1e6)?, row.number_in("lifetime", 1e-6..=1e6)?);
            let (size, color) = (row.number("want_size")?, row.numbers::<4>("want_color")?);
            let shader = self.0.clone();
            Ok(move |trial: &mut Trial| {
                fade(&shader, trial, inputs, FIXED, |trial, after| {
                    trial.near("size", size, after.size);
                    trial.near_color(&color, &after.color);
                });
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few("size and colour are equally far along", 60, move |trial, inputs| {
            let sizes = [inputs.number(5.0..=9.0), inputs.number(0.0..=3.0)];
            let look = Look { colors: [inputs.color(), inputs.color()], sizes };
            let lifetime = inputs.number(0.5..=4.0);
            let age = inputs.number(0.0..=lifetime);
            fade(&shader, trial, (look, age, lifetime), &[Order::Forward], |trial, after| {
                let along = (after.size - sizes[0]) / (sizes[1] - sizes[0]);
                trial.near("age that the size shows", age, along * lifetime);
                trial.end_if_failed();
                let [start, end] = look.colors;
                let color = [0, 1, 2, 3].map(|at| start[at] + along * (end[at] - start[at]));
                trial.near_color(&color, &after.color);
            });
        });

        suite.topic("guard");
        let shader = self.0.clone();
        suite.generated_few("only the live particles fade", 30, move |trial, inputs| {
            let (live, slots) = live_and_slots(inputs);
            let dispatch = dispatch(LOOK, live, &pool(slots));
            let given = format!("live {live}, and `pool` has the length {slots}");
            let read = |after: &Vec<Vec<u32>>| {
                changed(&dispatch.buffers[POOL], &after[POOL], Particle::WORDS)
            };
            shader.check((trial, &given), (&dispatch, &sampled(inputs)), read, |trial, changed| {
                only_the_first(trial, live, changed);
            });
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        self.0.probe(probes, "Particle", [()], |shader, ()| {
            let layout = layout(shader).ok()?;
            let misplaced =
                offsets(layout).filter(|(_, wanted, got)| wanted != got && layout.size == BYTES);
            Some((
                layout.size,
                layout.alignment,
                misplaced.map(|(_, wanted, got)| (wanted, got)).collect::<Vec<_>>(),
            ))
        });
        self.0.probe(
            probes,
            "fade",
            [(0.6, 2.5), (3.3, 1.5), (7.0, 0.5), (0.1, 0.8)],
            |shader, (age, lifetime)| {
                let before = [Particle { age, lifetime, ..numbered(3) }; WHOLE_WORKGROUP];
                let last = |after: &Vec<Vec<u32>>| {
                    Particle::read(&after[POOL])[WHOLE_WORKGROUP - 1].numbers()
                };
                shader.behaviour(&dispatch(LOOK, WHOLE_WORKGROUP, &before), last)
            },
        );
        self.0.probe(probes, "guard", [(3, 3), (3, 9), (70, 200)], |shader, (live, slots)| {
            let dispatch = dispatch(LOOK, live, &pool(slots));
            let read = |after: &Vec<Vec<u32>>| {
                changed(&dispatch.buffers[POOL], &after[POOL], Particle::WORDS).len()
            };
            shader.behaviour(&dispatch, read)
        });
    }
}
