use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};
use particle_shader::{Fault, Order, Run};

use crate::{
    support::{
        orders::{FIXED, sampled},
        samples::{WHOLE_WORKGROUP, changed, live_and_slots, only_the_first},
        shader::{Buffers, Dispatch, Shader, slices},
    },
    types::Emitter,
};

pub struct Hashing(pub Shader);

const LAUNCHES: usize = 1;
const WORDS: usize = 4;
/// In a slot that nothing has written.
const UNTOUCHED: f32 = -7777.0;
const BIRTHS: u32 = WHOLE_WORKGROUP as u32;
const EMITTER: Emitter = Emitter {
    position: vec2(250.0, 400.0),
    position_jitter: vec2(9.0, 5.0),
    velocity: vec2(15.0, -200.0),
    velocity_jitter: vec2(30.0, 20.0),
    seed: 7,
    first_serial: 41,
    due: BIRTHS,
};

fn dispatch(emitter: Emitter, slots: usize) -> Dispatch<'static> {
    let buffers = vec![emitter.words(), vec![UNTOUCHED.to_bits(); WORDS * slots]];
    Dispatch { kernel: "jitter", invocations: emitter.due as usize, buffers, outputs: &[LAUNCHES] }
}

/// The position and the velocity of each.
fn launches(after: &Buffers) -> Vec<[Vec2; 2]> {
    let all = after[LAUNCHES].as_chunks::<WORDS>().0.iter().map(|words| words.map(f32::from_bits));
    all.map(|[x, y, vx, vy]| [vec2(x, y), vec2(vx, vy)]).collect()
}

fn call(shader: &Shader, function: &str, arguments: &[u32]) -> Result<u32, Fault> {
    let mut buffers = dispatch(EMITTER, 1).buffers;
    shader.module()?.call(
        function,
        arguments,
        &mut slices(&mut buffers),
        Run::Checked(Order::Forward),
    )
}

fn random(shader: &Shader, arguments: [u32; 3]) -> Result<f32, Fault> {
    call(shader, "random", &arguments).map(f32::from_bits)
}

/// The PCG hash, backwards.
fn input_of(hash: u32) -> u32 {
    // Multiplying by these undoes a multiplication by the hash's two factors.
    const INVERSES: [u32; 2] = [2897767785, 3425435293];
    let mixed = (hash ^ hash >> 22).wrapping_mul(INVERSES[0]);
    let shift = (mixed >> 28) + 4;
    let state = (0..8).fold(mixed, |known, _| mixed ^ known >> shift);
    state.wrapping_sub(2_891_336_453).wrapping_mul(INVERSES[1])
}

fn any_count(row: Row<'_>, column: &str) -> Result<u32, InputError> {
    row.count(column, 0..=u32::MAX)
}

fn given(emitter: Emitter) -> String {
    format!(
        "position {}, position_jitter {}\nvelocity {}, velocity_jitter {}\nseed {}, first_serial {}",
        pair(emitter.position),
        pair(emitter.position_jitter),
        pair(emitter.velocity),
        pair(emitter.velocity_jitter),
        emitter.seed,
        emitter.first_serial
    )
}

fn any_emitter(inputs: &mut Inputs) -> Emitter {
    Emitter {
        position: inputs.vector(0.0..=500.0),
        position_jitter: inputs.vector(5.0..=50.0),
        velocity: inputs.vector(-200.0..=200.0),
        velocity_jitter: inputs.vector(5.0..=50.0),
        seed: inputs.count(0..=999),
        first_serial: inputs.count(0..=99_999),
        due: BIRTHS,
    }
}

impl Hashing {
    fn check_pcg(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("pcg");
        suite.table("pcg.csv", |row| {
            let is_changed = row.is_changed();
            let (shader, input, wanted) =
                (self.0.clone(), any_count(row, "input")?, any_count(row, "want_hash")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("input {input}"));
                if let Some(hash) = shader.unless_stopped(trial, call(&shader, "pcg", &[input])) {
                    // As text, because a hash is not a quantity that could be nearly right.
                    trial.expect("hash", wanted == hash, || [wanted.to_string(), hash.to_string()]);
                    if wanted != hash && !is_changed {
                        trial.fault(
                            "",
                            "Compare each constant and each operator with the lesson's table",
                        );
                    }
                }
            })
        })?;
        let shader = self.0.clone();
        suite.generated("the hash can be undone", move |trial, inputs| {
            let input = inputs.count(0..=u32::MAX);
            trial.given(format!("input {input}"));
            if let Some(hash) = shader.unless_stopped(trial, call(&shader, "pcg", &[input])) {
                let undone = input_of(hash);
                trial.expect("hash", undone == input, || {
                    [
                        "the hash of this input".to_owned(),
                        format!("{hash}, which is the hash of {undone}"),
                    ]
                });
            }
        });
        Ok(())
    }

    fn check_random(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("random");
        suite.table("sample.csv", |row| {
            let arguments @ [seed, serial, purpose] =
                [any_count(row, "seed")?, any_count(row, "serial")?, any_count(row, "purpose")?];
            let (shader, wanted) = (self.0.clone(), row.number("want_sample")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("seed {seed}, serial {serial}, purpose {purpose}"));
                if let Some(sample) = shader.unless_stopped(trial, random(&shader, arguments)) {
                    trial.equal("sample", wanted, sample);
                }
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few(
            "the samples are spread evenly from 0 to 1",
            8,
            move |trial, inputs| {
                const SAMPLES: u32 = 400;
                let (seed, purpose) = (inputs.count(0..=999), inputs.count(0..=3));
                trial.given(format!(
                    "seed {seed}, purpose {purpose}, and the first {SAMPLES} serial numbers"
                ));
                let samples =
                    (0..SAMPLES).map(|serial| random(&shader, [seed, serial, purpose])).collect();
                let Some::<Vec<_>>(samples) = shader.unless_stopped(trial, samples) else { return };
                if let Some(odd) = samples.iter().find(|sample| !(0.0..1.0).contains(*sample)) {
                    return trial.fault(
                        "a sample",
                        format!("wanted at least 0 and less than 1, got {odd}"),
                    );
                }
                let low = samples.iter().filter(|&&sample| sample < 0.5).count();
                trial.within("fraction below 0.5", 0.33..=0.67, low as f32 / SAMPLES as f32);
            },
        );
        Ok(())
    }

    fn check_jitter(&self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("jitter");
        suite.table("jitter.csv", |row| {
            let emitter = Emitter {
                position: vector(row, "")?,
                position_jitter: vector(row, "jitter_")?,
                velocity: vector(row, "v")?,
                velocity_jitter: vector(row, "jitter_v")?,
                seed: any_count(row, "seed")?,
                first_serial: any_count(row, "first_serial")?,
                due: BIRTHS,
            };
            let (shader, slot) = (self.0.clone(), row.count("slot", 0..=BIRTHS - 1)? as usize);
            let wanted = [vector(row, "want_")?, vector(row, "want_v")?];
            Ok(move |trial: &mut Trial| {
                let given = format!("{}, slot {slot}", given(emitter));
                let dispatch = dispatch(emitter, WHOLE_WORKGROUP);
                shader.check(
                    (trial, &given),
                    (&dispatch, FIXED),
                    |after| launches(after)[slot],
                    |trial, got| {
                        if got[0].x == UNTOUCHED {
                            return trial.fault(&format!("slot {slot}"), "was never written");
                        }
                        trial.near_vector("", wanted[0], got[0], emitter.position.length());
                        trial.near_vector("v", wanted[1], got[1], emitter.velocity.length());
                    },
                );
            })
        })?;
        let shader = self.0.clone();
        suite.generated_few("a birth does not depend on its slot", 20, move |trial, inputs| {
            let (emitter, slot) = (any_emitter(inputs), inputs.count(1..=BIRTHS - 1));
            let later = Emitter { first_serial: emitter.first_serial + slot, ..emitter };
            trial.given(format!(
                "{}\nslot {slot}, and then the same serial number in slot 0",
                given(emitter)
            ));
            let run = |emitter| {
                shader.run(&dispatch(emitter, WHOLE_WORKGROUP), Run::Checked(Order::Forward))
            };
            let both = run(emitter)
                .and_then(|one| Ok([launches(&one)[slot as usize], launches(&run(later)?)[0]]));
            let Some([one, other]) = shader.unless_stopped(trial, both) else { return };
            trial.near_vector("", one[0], other[0], 500.0);
            trial.near_vector("v", one[1], other[1], 500.0);
        });
        let shader = self.0.clone();
        suite.generated_few("the four numbers are independent", 8, move |trial, inputs| {
            let emitter = Emitter { due: 4 * BIRTHS, ..any_emitter(inputs) };
            let dispatch = dispatch(emitter, emitter.due as usize);
            shader.check(
                (trial, &given(emitter)),
                (&dispatch, &sampled(inputs)),
                launches,
                |trial, all| {
                    let is_above = |[position, velocity]: &[Vec2; 2]| {
                        [position.cmpgt(emitter.position), velocity.cmpgt(emitter.velocity)]
                            .map(<[bool; 2]>::from)
                    };
                    let names = ["x", "y", "vx", "vy"];
                    for (one, other) in
                        (0..4).flat_map(|one| (one + 1..4).map(move |other| (one, other)))
                    {
                        let alike = all.iter().map(is_above).filter(|sides| {
                            sides.as_flattened()[one] == sides.as_flattened()[other]
                        });
                        let label = format!("{} and {} on the same side", names[one], names[other]);
                        trial.within(&label, 0.28..=0.72, alike.count() as f32 / all.len() as f32);
                        trial.end_if_failed();
                    }
                },
            );
        });

        suite.topic("guard");
        let shader = self.0.clone();
        suite.generated_few(
            "only the births that are due are written",
            20,
            move |trial, inputs| {
                let (due, slots) = live_and_slots(inputs);
                let dispatch = dispatch(Emitter { due: due as u32, ..EMITTER }, slots);
                let given = format!("due {due}, and `launches` has the length {slots}");
                let read =
                    |after: &Buffers| changed(&dispatch.buffers[LAUNCHES], &after[LAUNCHES], WORDS);
                shader.check(
                    (trial, &given),
                    (&dispatch, &sampled(inputs)),
                    read,
                    |trial, changed| {
                        only_the_first(trial, due, changed);
                    },
                );
            },
        );
        Ok(())
    }
}

impl Answer for Hashing {
    fn section(&self) -> &'static str {
        "hashing"
    }

    fn rejection(&self) -> Option<(String, Option<String>)> {
        self.0.rejection()
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_pcg(suite)?;
        self.check_random(suite)?;
        self.check_jitter(suite)
    }

    fn probes(&self, probes: &mut Probes) {
        self.0.probe(probes, "pcg", [3, 77, 3_000_000_019], |shader, input| {
            call(shader, "pcg", &[input]).ok()
        });
        // As bits, because a sample with too many bits is only a little different.
        self.0.probe(
            probes,
            "random",
            [[5, 12, 3], [900, 70_001, 2], [2, 3, 1]],
            |shader, arguments| call(shader, "random", &arguments).ok(),
        );
        self.0.probe(probes, "jitter", [0, 9], |shader, slot| {
            let read = |after: &Buffers| launches(after)[slot].map(|vector| vector.to_array());
            shader.behaviour(&dispatch(EMITTER, WHOLE_WORKGROUP), read)
        });
        self.0.probe(probes, "guard", [(3, 3), (3, 9), (70, 200)], |shader, (due, slots)| {
            let dispatch = dispatch(Emitter { due, ..EMITTER }, slots);
            shader.behaviour(&dispatch, |after| {
                changed(&dispatch.buffers[LAUNCHES], &after[LAUNCHES], WORDS).len()
            })
        });
    }
}
