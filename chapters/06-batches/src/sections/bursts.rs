use std::f32::consts::{PI, TAU};

use particle_check::{Answer, InputError, Probes, Suite, pair, tuple};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

use crate::{
    support::{CROWD, check_untied, crowd, range_check, ranges_of, rough},
    types::{Chance, Particle},
};

/// With this many sparks, directions from a circle and a square differ by six standard deviations.
const SPARKS: usize = 5000;
const SECTORS: usize = 24;
const MIDDLE_SPEED: f32 = 1.2;
const CENTRE: Vec2 = vec2(0.25, -0.5);
const GOLD: Color = Color::hex(0xFFD166);

#[derive(Clone, Copy)]
pub struct Bursts {
    pub fall: fn(&mut [Particle], f32, f32),
    pub confetti: fn(&mut Chance) -> Particle,
    pub spark: fn(Vec2, Color, &mut Chance) -> Particle,
}

fn thrown(velocity: Vec2) -> Particle {
    Particle { position: CENTRE, velocity, size: 0.01, color: GOLD }
}

fn is_bright(Color { r, g, b, a }: Color) -> bool {
    a == 1.0
        && (0.7999..=1.0).contains(&r.max(g).max(b))
        && (0.0..=0.502).contains(&r.min(g).min(b))
}

/// If a burst is not round, returns a label and a description of the fault.
fn bias(sparks: &[Particle]) -> Option<(&'static str, String)> {
    let (mut counts, mut speeds) = ([0.0_f32; SECTORS], [0.0_f32; SECTORS]);
    // Of those nearer to an axis, and of those nearer to a diagonal.
    let (mut halves, mut spreads) = ([0.0_f32; 2], [0.0_f32; 2]);
    for Particle { velocity, .. } in sparks {
        let (turn, speed) =
            ((velocity.y.atan2(velocity.x) / TAU).rem_euclid(1.0), velocity.length());
        let sector = (turn * SECTORS as f32) as usize % SECTORS;
        let half = (turn * 8.0 + 0.5) as usize % 2;
        counts[sector] += 1.0;
        speeds[sector] += speed;
        halves[half] += 1.0;
        spreads[half] += (speed - MIDDLE_SPEED).abs();
    }
    let (all, each) = (sparks.len() as f32, sparks.len() as f32 / SECTORS as f32);
    let (on_axes, mean) = ((100.0 * halves[0] / all).round(), speeds.iter().sum::<f32>() / all);
    let empty = counts.iter().filter(|&&count| count < 0.6 * each).count();
    if let Some(sector) = counts.iter().position(|&count| count < 0.6 * each) {
        let (from, to) = (360 * sector / SECTORS, 360 * (sector + 1) / SECTORS);
        let fault = format!(
            "wanted about {each:.0} sparks between {from}° and {to}°, got {}",
            counts[sector]
        );
        Some((if empty > SECTORS / 4 { "one side only" } else { "too few" }, fault))
    } else if (on_axes - 50.0).abs() > 4.0 {
        Some((
            "directions",
            format!("wanted about 50% to be closer to an axis than to a diagonal, got {on_axes}%"),
        ))
    } else if speeds.iter().zip(counts).any(|(sum, count)| (sum / count / mean - 1.0).abs() > 0.15)
    {
        Some((
            "dependence",
            "the speed depends on the direction, but they must be sampled separately".to_owned(),
        ))
    } else if (spreads[0] / halves[0] - spreads[1] / halves[1]).abs() > 0.03 {
        Some((
            "speeds",
            "the speeds vary by a different amount near the axes than near the diagonals"
                .to_owned(),
        ))
    } else {
        None
    }
}

impl Bursts {
    fn spark(self, chance: &mut Chance) -> Particle {
        (self.spark)(CENTRE, GOLD, chance)
    }

    /// The size of the range of a spark's angle in radians, if the angle is one uniform sample.
    fn range_of_angles(self, seed: u64) -> Option<f32> {
        const NUDGE: f32 = 1.0 / 1024.0;
        let shortest = |angle: f32| (angle + PI).rem_euclid(TAU) - PI;
        (0..6).find_map(|sample| {
            let angle = |other_samples: u64, fraction| {
                let mut chance = Chance::with_fixed_sample(seed ^ other_samples, sample, fraction);
                self.spark(&mut chance).velocity.to_angle()
            };
            let start = angle(0, 0.0);
            let range = shortest(angle(0, NUDGE) - start) / NUDGE;
            let is_even = (1..17).all(|step| {
                let fraction = step as f32 / 17.0;
                shortest(angle(step, fraction) - start - range * fraction).abs() < 0.05
            });
            is_even.then_some(range.abs())
        })
    }

    /// 360 radians are about 57 turns. Counting sparks cannot show that fault, but the range can.
    fn bias(self, seed: u64, sparks: &[Particle]) -> Option<(&'static str, String)> {
        bias(sparks).or_else(|| {
            let range = self.range_of_angles(seed)?;
            let turns = range / TAU;
            let fault = format!(
                "wanted a whole number of turns, got a range of {range:.1} radians ({turns:.1} turns)"
            );
            let label = if turns > 10.0 { "many turns" } else { "angles" };
            ((turns - turns.round()).abs() > 0.05).then_some((label, fault))
        })
    }
}

impl Answer for Bursts {
    fn section(&self) -> &'static str {
        "bursts"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("fall");
        let property = "one second of gravity has the same effect for any number of steps";
        suite.generated_few(property, 40, move |trial, inputs| {
            let (velocity, gravity, steps) = (inputs.vector(-2.0..=2.0), inputs.number(0.2..=3.0), inputs.length(2..=20));
            trial.given(format!("two particles with velocity {}, gravity {gravity}, {steps} calls with dt 1/{steps}", pair(velocity)));
            trial.calls(steps);
let mut particles = [thrown(velocity); 2];
            (0..steps).for_each(|_| (answer.fall)(&mut particles, gravity, 1.0 / steps as f32));
            for particle in particles {
                trial.near_vector("v", velocity + vec2(0.0, gravity), particle.velocity, 0.0);
                if particle != thrown(particle.velocity) {
                    trial.fault("other fields", "only the velocity may change");
                }
                trial.end_if_failed();
            }
        });

        suite.table_by_topic("bursts.csv", |row| {
            let kind = row.choice("kind", &[("confetti", "confetti"), ("spark", "spark")])?;
            let born = move |chance: &mut Chance| {
                if kind == "spark" { answer.spark(chance) } else { (answer.confetti)(chance) }
            };
            Ok((kind, range_check(row, born)?))
        })?;

        suite.topic("colours");
        suite.generated_few("confetti has bright colours", 1, move |trial, inputs| {
            trial.given(format!("{CROWD} new particles"));
            let (scraps, mut colors) =
                (crowd(inputs.bits(), CROWD, answer.confetti), Vec::<Color>::new());
            for Particle { color, .. } in &scraps {
                if !is_bright(*color) {
                    let wanted = "wanted alpha 1, one of red, green and blue from 0.8 to 1, and another from 0 to 0.5";
                    return trial
                        .fault("colour", format!("{wanted}, got {}", tuple(&color.to_array())));
                }
                if colors.len() < 3 && !colors.contains(color) {
                    colors.push(*color);
                }
            }
            if colors.len() < 3 {
                trial.fault("colours", format!("wanted at least 3, got {}", colors.len()));
            }
        });
        suite.topic("confetti");
        let property = "confetti has a separate sample for each value";
        suite.generated_few(property, 1, move |trial, inputs| {
            trial.given(format!("{CROWD} new particles"));
            check_untied(trial, &crowd(inputs.bits(), CROWD, answer.confetti));
        });

        suite.topic("spark");
        let property = "a spark starts at the centre, and has the given colour";
        suite.generated_few(property, 20, move |trial, inputs| {
            let (centre, color) = (inputs.vector(-1.0..=1.0), inputs.color());
            trial.given(format!("centre {}, colour {}", pair(centre), tuple(&color)));
            let spark = (answer.spark)(centre, color.into(), &mut Chance::seeded(inputs.bits()));
            trial.near_vector("", centre, spark.position, 0.0);
            trial.near_color(&color, &spark.color.to_array());
        });
        suite.generated_few("a burst is round", 1, move |trial, inputs| {
            trial.given(format!("{SPARKS} sparks"));
            let seed = inputs.bits();
            if let Some((label, fault)) =
                answer.bias(seed, &crowd(seed, SPARKS, |chance| answer.spark(chance)))
            {
                trial.fault(label, fault);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("fall", [thrown(vec2(0.5, -1.0))], move |particle| {
            let mut particles = [particle];
            (answer.fall)(&mut particles, 3.0, 0.25);
            particles
        });
        probes.add("confetti", [answer.confetti], ranges_of);
        probes.add("colours", [answer.confetti], |confetti| {
            // Colours that are sampled at random almost never repeat.
            let scraps = crowd(1, CROWD, confetti);
            (
                scraps.iter().all(|scrap| is_bright(scrap.color)),
                scraps[1..].iter().any(|scrap| scrap.color == scraps[0].color),
                scraps.iter().filter(|scrap| scrap.color == scraps[0].color).count()
                    > 2 * CROWD / 5,
            )
        });
        probes.add("spark", [()], move |()| {
            let sparks = crowd(1, SPARKS, |chance| answer.spark(chance));
            let speeds = || sparks.iter().map(|spark| spark.velocity.length());
            let percent_under =
                |limit: f32| 100 * speeds().filter(|&speed| speed < limit).count() / SPARKS;
            // Exact numbers would depend on the order of the samples, so these are classes.
            let classes = [
                percent_under(0.04) > 95,
                percent_under(0.55) > 0,
                percent_under(0.8) > 2,
                sparks.iter().all(|spark| spark.velocity.min_element() >= 0.0),
                percent_under(1.85) < 100,
                percent_under(1.85) < 85,
            ];
            let drift = sparks.iter().map(|spark| spark.velocity).sum::<Vec2>() / SPARKS as f32;
            let is_carried_off = (drift - CENTRE).length() < 0.1;
            let looks = (
                [CENTRE, Vec2::ZERO].map(|place| sparks[0].position == place),
                sparks[0].color == GOLD,
                rough(sparks.iter().map(|spark| spark.size)),
            );
            (classes, answer.bias(1, &sparks).map(|(label, _)| label), is_carried_off, looks)
        });
    }
}
