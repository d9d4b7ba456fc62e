use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, plain, vector};
use particle_model::vec2;
use particle_shader::Order;

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{MOST, WHOLE_WORKGROUP, changed, live_and_slots, numbered, only_the_first, pool},
        shader::{Dispatch, Shader},
    },
    types::{Motion, Particle},
};

pub struct Invocation(pub Shader);

const POOL: usize = 2;
const MOTION: Motion = Motion { gravity: vec2(6.0, 20.0), damping: 0.75, dt: 0.25 };

fn dispatch(motion: Motion, live: usize, pool: &[Particle]) -> Dispatch<'static> {
    let buffers = vec![motion.words(), vec![live as u32], Particle::words(pool)];
    Dispatch { kernel: "advance", invocations: live, buffers, outputs: &[POOL] }
}

/// Steps a workgroup of equal particles, and judges the first.
fn step(
    shader: &Shader,
    trial: &mut Trial,
    (motion, before): (Motion, Particle),
    orders: &[Order],
    judge: impl Fn(&mut Trial, &Particle),
) {
    let given = format!(
        "position {}, velocity {}, age {}\ngravity {}, damping {}, dt {}",
        pair(before.position),
        pair(before.velocity),
        plain(before.age),
        pair(motion.gravity),
        plain(motion.damping),
        plain(motion.dt)
    );
    let dispatch = dispatch(motion, WHOLE_WORKGROUP, &[before; WHOLE_WORKGROUP]);
    let first = |after: &Vec<Vec<u32>>| Particle::read(&after[POOL][..Particle::WORDS])[0];
    shader.check((trial, &given), (&dispatch, orders), first, |trial, after| {
        judge(trial, after);
        let rest = |one: &Particle| (one.lifetime, one.size, one.color);
        if rest(after) != rest(&before) {
            trial.fault("rest", "has changed, but must stay as it is");
        }
    });
}

/// Each live particle must take exactly one step, from its own numbers.
fn cover(
    shader: &Shader,
    trial: &mut Trial,
    (live, slots): (usize, usize),
    wanted: usize,
    orders: &[Order],
) {
    let (before, given) = (pool(slots), format!("live {live}, and `pool` has the length {slots}"));
    let dispatch = dispatch(MOTION, live, &before);
    shader.check(
        (trial, &given),
        (&dispatch, orders),
        |after| after[POOL].clone(),
        |trial, after| {
            only_the_first(
                trial,
                wanted,
                &changed(&dispatch.buffers[POOL], after, Particle::WORDS),
            );
            let mut both = before.iter().zip(Particle::read(after)).take(live).enumerate();
            let is_odd = |before: &Particle, after: &Particle| {
                let start = after.position - after.velocity * MOTION.dt;
                !(start.abs_diff_eq(before.position, 0.01) && after.age == before.age + MOTION.dt)
            };
            if let Some((slot, _)) = both.find(|(_, (before, after))| is_odd(before, after)) {
                trial
                    .fault(&format!("slot {slot}"), "has not taken one step from its own position");
            }
        },
    );
}

impl Answer for Invocation {
    fn section(&self) -> &'static str {
        "invocation"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("step");
        suite.table("advance.csv", |row| {
            let (gravity, dt) = (vector(row, "g")?, row.number_in("dt", 0.0..=10.0)?);
            let motion = Motion { gravity, damping: row.number_in("damping", 0.0..=1.0)?, dt };
            let (position, velocity, age) =
                (vector(row, "")?, vector(row, "v")?, row.number("age")?);
            let (shader, before) =
                (self.0.clone(), Particle { position, velocity, age, ..numbered(0) });
            let wanted = (vector(row, "want_")?, vector(row, "want_v")?, row.number("want_age")?);
            Ok(move |trial: &mut Trial| {
                step(&shader, trial, (motion, before), FIXED, |trial, after| {
                    trial.near_vector("v", wanted.1, after.velocity, velocity.length());
                    trial.near_vector("", wanted.0, after.position, position.length());
                    trial.near("age", wanted.2, after.age);
                });
            })
        })?;
        let shader = self.0.clone();
        suite.generated("a particle moves with its new velocity", move |trial, inputs| {
            let (gravity, damping) = (inputs.vector(-300.0..=300.0), inputs.number(0.5..=1.0));
            let motion = Motion { gravity, damping, dt: inputs.number(0.01..=0.5) };
            let (position, velocity) =
                (inputs.vector(-500.0..=500.0), inputs.vector(-300.0..=300.0));
            let before =
                Particle { position, velocity, age: inputs.number(0.0..=2.0), ..numbered(0) };
            step(&shader, trial, (motion, before), &[Order::Forward], |trial, after| {
                let wanted = damping * velocity + damping * motion.dt * gravity;
                trial.near_vector("v", wanted, after.velocity, 500.0);
                trial.near_vector("", position + wanted * motion.dt, after.position, 1000.0);
                trial.near("age", before.age + motion.dt, after.age);
            });
        });

        suite.topic("guard");
        suite.table("guard.csv", |row| {
            let slots = row.count("slots", 1..=MOST)?;
            let (live, wanted) =
                (row.count("live", 0..=slots)?, row.count("want_changed", 0..=MOST)?);
            let (shader, sizes) = (self.0.clone(), (live as usize, slots as usize));
            Ok(move |trial: &mut Trial| cover(&shader, trial, sizes, wanted as usize, FIXED))
        })?;
        let shader = self.0.clone();
        suite.generated_few("each live particle takes one step", 30, move |trial, inputs| {
            let sizes = live_and_slots(inputs);
            cover(&shader, trial, sizes, sizes.0, &sampled(inputs));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let other = Motion { gravity: vec2(-13.0, -7.0), damping: 0.4, dt: 0.7 };
        self.0.probe(probes, "step", [(MOTION, 3), (other, 17)], |shader, (motion, number)| {
            let dispatch = dispatch(motion, WHOLE_WORKGROUP, &[numbered(number); WHOLE_WORKGROUP]);
            shader.behaviour(&dispatch, |after| Particle::read(&after[POOL])[0].numbers())
        });
        self.0.probe(probes, "guard", [(3, 3), (3, 9), (70, 200)], |shader, (live, slots)| {
            let dispatch = dispatch(MOTION, live, &pool(slots));
            shader.behaviour(&dispatch, |after| {
                let changed = changed(&dispatch.buffers[POOL], &after[POOL], Particle::WORDS);
                (
                    changed.len(),
                    changed.first().copied(),
                    Particle::read(&after[POOL])[1].position.x.round(),
                )
            })
        });
    }
}
