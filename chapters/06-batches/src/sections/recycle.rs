use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

use crate::{
    support::{CROWD, check_range, check_untied, crowd, range_check, ranges_of, rough},
    types::{Chance, Particle},
};

type Born = fn(&mut Chance) -> Particle;

#[derive(Clone, Copy)]
pub struct Recycle {
    pub raindrop: Born,
    pub snowflake: Born,
    pub flutter: fn(&mut Particle, &mut Chance),
    pub step: fn(&mut [Particle], f32, &mut dyn FnMut() -> Particle),
}

fn moving(position: Vec2, velocity: Vec2) -> Particle {
    Particle { position, velocity, size: 0.01, color: Color::WHITE }
}

/// The particle that the checks' `spawn` returns. Its size is the number of the call.
fn newborn(number: usize) -> Particle {
    Particle {
        position: vec2(0.25, -1.25),
        velocity: vec2(0.125, 0.5),
        size: number as f32,
        color: Color::BLACK,
    }
}

fn describe(Particle { position, velocity, size, .. }: &Particle) -> String {
    format!("at {}, velocity {}, size {size}", pair(*position), pair(*velocity))
}

impl Recycle {
    fn fluttered(self, seed: u64, count: usize, vx: f32) -> Vec<Particle> {
        crowd(seed, count, |chance| {
            let mut flake = moving(Vec2::ZERO, vec2(vx, 0.25));
            (self.flutter)(&mut flake, chance);
            flake
        })
    }

    /// The particles after a step, and the number of calls of `spawn`.
    fn stepped(self, start: &[Particle], dt: f32) -> (Vec<Particle>, usize) {
        let (mut particles, mut calls) = (start.to_vec(), 0);
        (self.step)(&mut particles, dt, &mut || {
            calls += 1;
            newborn(calls)
        });
        (particles, calls)
    }

    /// `wanted` has each particle's new position, or `None` if the particle must be replaced.
    fn check_step(self, trial: &mut Trial, start: &[Particle], dt: f32, wanted: &[Option<Vec2>]) {
        let lines: Vec<_> = start.iter().map(describe).collect();
        trial.given(format!(
            "{}\ndt {dt}; spawn() returns particles at (0.25, -1.25), with sizes 1, 2, 3 and so on",
            lines.join("\n")
        ));
        let (got, calls) = self.stepped(start, dt);
        trial.result("calls of spawn", || calls.to_string());
        got.iter().for_each(|particle| trial.result("particle", || describe(particle)));
        trial.equal("calls of spawn", wanted.iter().filter(|place| place.is_none()).count(), calls);
        let mut born = 0;
        for ((&before, got), place) in start.iter().zip(got).zip(wanted) {
            born += usize::from(place.is_none());
            let wanted = place.map_or(newborn(born), |position| Particle { position, ..before });
            if !got.position.abs_diff_eq(wanted.position, 1e-5)
                || (Particle { position: wanted.position, ..got }) != wanted
            {
                trial.fault("particle", format!("wanted {}", describe(&wanted)));
                trial.fault("", format!("got    {}", describe(&got)));
                trial.end_if_failed();
            } else {
                trial.expect("particle", true, || [&wanted, &got].map(describe));
            }
        }
    }
}

impl Answer for Recycle {
    fn section(&self) -> &'static str {
        "recycle"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        let kinds = [
            ("raindrop", answer.raindrop, [0.5, 0.6, 0.9, 0.8]),
            ("snowflake", answer.snowflake, [0.95, 0.95, 1.0, 0.9]),
        ];
        suite.table_by_topic("newborns.csv", |row| {
            let (kind, born, _) = row.choice("kind", &kinds.map(|kind| (kind.0, kind)))?;
            Ok((kind, range_check(row, born)?))
        })?;
        for (kind, born, color) in kinds {
            suite.topic(kind);
            let property =
                format!("every {kind} has the right colour, and a separate sample for each value");
            suite.generated_few(&property, 1, move |trial, inputs| {
                trial.given(format!("{CROWD} new particles"));
                let crowd = crowd(inputs.bits(), CROWD, born);
                let odd = crowd.iter().find(|particle| particle.color != color.into());
                odd.iter().for_each(|odd| trial.near_color(&color, &odd.color.to_array()));
                check_untied(trial, &crowd);
            });
        }

        suite.topic("flutter");
        let cases = [
            ("vx can change in both directions", 0.0, [-0.03, 0.03]),
            ("the change is added to the old vx", 0.25, [0.22, 0.28]),
            ("vx is never above the upper limit", 0.59, [0.56, 0.6]),
            ("vx is never below the lower limit", -0.59, [-0.6, -0.56]),
        ];
        for (name, vx, range) in cases {
            suite.generated_few(name, 1, move |trial, inputs| {
                trial.given(format!(
                    "{} snowflakes with vx {vx}, and one call of flutter for each",
                    2 * CROWD
                ));
                let flakes = answer.fluttered(inputs.bits(), 2 * CROWD, vx);
                check_range(trial, "vx", range, flakes.iter().map(|flake| flake.velocity.x));
                if flakes
                    .iter()
                    .any(|&flake| flake != moving(Vec2::ZERO, vec2(flake.velocity.x, 0.25)))
                {
                    trial.fault("other fields", "only vx may change");
                }
            });
        }

        suite.topic("step");
        suite.table("recycle.csv", |row| {
            let (start, dt) =
                (moving(vector(row, "")?, vector(row, "v")?), row.number_in("dt", 0.0..=1e3)?);
            let (place, is_replaced) = (vector(row, "want_")?, row.flag("want_replaced")?);
            Ok(move |trial: &mut Trial| {
                answer.check_step(trial, &[start], dt, &[(!is_replaced).then_some(place)])
            })
        })?;
        let property = "each particle that leaves is replaced by a different new particle";
        suite.generated_few(property, 40, move |trial, inputs| {
            let (mut start, mut wanted) = (Vec::new(), Vec::new());
            for _ in 0..inputs.length(2..=6) {
                let (inside, velocity) =
                    (inputs.vector(-0.9..=0.9), vec2(inputs.pick(&[-2.0, 0.0, 1.0]), 2.0));
                let ends = [
                    (inside, true),
                    (inside, true),
                    (inside.with_y(1.25), false),
                    (inside.with_x(-1.25), false),
                ];
                let (end, stays) = inputs.pick(&ends);
                start.push(moving(end - velocity / 4.0, velocity));
                wanted.push(stays.then_some(end));
            }
            answer.check_step(trial, &start, 0.25, &wanted);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        for (topic, born) in [("raindrop", answer.raindrop), ("snowflake", answer.snowflake)] {
            probes.add(topic, [born], |born| (ranges_of(born), born(&mut Chance::seeded(1)).color));
        }
        probes.add("flutter", [0.0, 0.25, 0.59, 0.9, -0.59], move |vx| {
            rough(answer.fluttered(1, 6 * CROWD, vx).iter().map(|flake| flake.velocity.x))
        });
        let places = [
            vec2(0.0, 0.0),
            vec2(0.0, -1.5),
            vec2(0.0, 0.875),
            vec2(1.125, 0.0),
            vec2(-1.5, 0.0),
            vec2(0.875, 0.0),
            vec2(0.0, 0.75),
            vec2(0.0, 0.625),
            vec2(1.5, 1.5),
            vec2(-1.375, 0.0),
        ];
        probes.add("step", places, move |place| {
            answer.stepped(&[moving(place, vec2(0.5, 0.5))], 0.5)
        });
        probes.add("step", [-1.0, 0.0], move |x| {
            answer.stepped(&[moving(vec2(x, 0.0), vec2(2.4, 0.0))], 0.5)
        });
    }
}
