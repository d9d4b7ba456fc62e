use particle_check::{Answer, InputError, Inputs, Probes, Suite, Trial, pair, vector};
use particle_model::{Vec2, vec2};

use crate::types::Disc;

/// The lesson states it.
const TOLERANCE: f32 = 0.001;

#[derive(Clone, Copy)]
pub struct Collide {
    pub normal: fn(&Disc, &Disc) -> Option<Vec2>,
    pub bounce: fn(&mut Disc, &mut Disc, Vec2, f32),
    pub separate: fn(&mut Disc, &mut Disc, Vec2),
}

/// Of radii 4 and 6, and masses 1 and 3, with the first at (0, 0).
fn pair_of(offset: Vec2, velocities: [Vec2; 2]) -> [Disc; 2] {
    [
        Disc { position: Vec2::ZERO, velocity: velocities[0], radius: 4.0, mass: 1.0 },
        Disc { position: offset, velocity: velocities[1], radius: 6.0, mass: 3.0 },
    ]
}

/// The same with no 0 and no 1, which would hide a slip from a probe.
fn probed(offset: Vec2, velocities: [Vec2; 2]) -> [Disc; 2] {
    let [one, other] = pair_of(offset, velocities);
    [(one, 2.0), (other, 7.0)].map(|(disc, mass)| Disc {
        position: disc.position + vec2(11.0, -3.0),
        mass,
        ..disc
    })
}

/// Two that overlap, and their normal.
fn some_pair(inputs: &mut Inputs) -> ([Disc; 2], Vec2) {
    let normal = inputs.pick(&[
        vec2(1.0, 0.0),
        vec2(0.6, 0.8),
        vec2(0.0, -1.0),
        vec2(-0.8, 0.6),
        vec2(-0.28, -0.96),
    ]);
    let position = inputs.vector(-20.0..=20.0);
    let mut discs = [(); 2].map(|()| Disc {
        position,
        velocity: inputs.vector(-9.0..=9.0),
        radius: inputs.number(3.0..=9.0),
        mass: inputs.number(0.5..=9.0),
    });
    discs[1].position += normal * 5.0;
    (discs, normal)
}

fn give(trial: &mut Trial, discs: &[Disc; 2], rest: &str) {
    let line = |name, Disc { position, velocity, radius, mass }: Disc| {
        let (position, velocity) = (pair(position), pair(velocity));
        format!("{name} at {position}, velocity {velocity}, radius {radius}, mass {mass}")
    };
    trial.given(format!("{}\n{}{rest}", line("one", discs[0]), line("other", discs[1])));
    for (name, disc) in ["one", "other"].into_iter().zip(discs) {
        trial.input(&format!("{name}.position"), disc.position);
        trial.input(&format!("{name}.velocity"), disc.velocity);
        trial.input(&format!("{name}.radius"), disc.radius);
        trial.input(&format!("{name}.mass"), disc.mass);
    }
}

fn compare(trial: &mut Trial, wanted: &[Disc; 2], got: &[Disc; 2]) {
    for (name, (wanted, got)) in ["one", "other"].into_iter().zip(wanted.iter().zip(got)) {
        trial.near_vector(&format!("{name}.velocity."), wanted.velocity, got.velocity, 20.0);
        trial.near_vector(&format!("{name}.position."), wanted.position, got.position, 20.0);
        let label = format!("radius and mass of `{name}`");
        trial.equal(&label, (wanted.radius, wanted.mass), (got.radius, got.mass));
    }
}

fn weighed(discs: &[Disc; 2], what: fn(&Disc) -> Vec2) -> Vec2 {
    discs.iter().map(|disc| what(disc) * disc.mass).sum()
}

impl Collide {
    fn bounced(self, [mut one, mut other]: [Disc; 2], normal: Vec2, restitution: f32) -> [Disc; 2] {
        (self.bounce)(&mut one, &mut other, normal, restitution);
        [one, other]
    }

    fn separated(self, [mut one, mut other]: [Disc; 2], normal: Vec2) -> [Disc; 2] {
        (self.separate)(&mut one, &mut other, normal);
        [one, other]
    }

    fn check_normal(self, trial: &mut Trial, discs: &[Disc; 2], wanted: Option<Vec2>) {
        give(trial, discs, "");
        match (wanted, (self.normal)(&discs[0], &discs[1])) {
            (Some(wanted), Some(got)) => trial.near_vector("normal ", wanted, got, 1.0),
            (wanted, got) => trial.equal(
                "normal",
                wanted.map(|normal| normal.to_array()),
                got.map(|normal| normal.to_array()),
            ),
        }
    }
}

impl Answer for Collide {
    fn section(&self) -> &'static str {
        "collide"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("normal");
        let cases = [
            ("overlapping", vec2(0.0, 9.0), Some(Vec2::Y)),
            ("apart", vec2(8.0, 8.0), None),
            ("only touching", vec2(6.0, 8.0), None),
            ("at the same position", Vec2::ZERO, Some(Vec2::X)),
        ];
        for (name, offset, wanted) in cases {
            suite.single(name, move |trial| {
                answer.check_normal(trial, &pair_of(offset, [Vec2::ZERO; 2]), wanted)
            });
        }
        suite.generated("the normal points from one centre to the other", move |trial, inputs| {
            let ((mut discs, normal), over) = (some_pair(inputs), inputs.pick(&[-2.0, -0.1, 0.1]));
            discs[1].position =
                discs[0].position + normal * (discs[0].radius + discs[1].radius + over);
            answer.check_normal(trial, &discs, (over < 0.0).then_some(normal));
        });

        suite.topic("bounce");
        suite.table("collide.csv", |row| {
            let (normal, restitution) =
                (vector(row, "normal_")?.normalize_or(Vec2::X), row.number("restitution")?);
            let mut discs = pair_of(normal * 9.0, [vector(row, "one_v")?, vector(row, "other_v")?]);
            (discs[0].mass, discs[1].mass) =
                (row.number_in("one_mass", 1e-6..=1e9)?, row.number_in("other_mass", 1e-6..=1e9)?);
            let wanted = [
                Disc { velocity: vector(row, "want_one_v")?, ..discs[0] },
                Disc { velocity: vector(row, "want_other_v")?, ..discs[1] },
            ];
            Ok(move |trial: &mut Trial| {
                give(
                    trial,
                    &discs,
                    &format!("\nnormal {}, restitution {restitution}", pair(normal)),
                );
                compare(trial, &wanted, &answer.bounced(discs, normal, restitution));
            })
        })?;
        let property = "momentum is conserved, and at restitution 1 energy is conserved too";
        suite.generated(property, move |trial, inputs| {
            let ((before, normal), restitution) =
                (some_pair(inputs), inputs.pick(&[1.0, 1.0, 0.5, 0.0]));
            give(trial, &before, &format!("\nnormal {}, restitution {restitution}", pair(normal)));
            let after = answer.bounced(before, normal, restitution);
            let speeds = weighed(&before, |disc| disc.velocity.abs()).length().max(1.0);
            let strayed = weighed(&after, |disc| disc.velocity)
                .distance(weighed(&before, |disc| disc.velocity))
                / speeds;
            trial.law("momentum", TOLERANCE, strayed);
            if restitution == 1.0 {
                let [old, new] = [&before, &after].map(|discs| {
                    weighed(discs, |disc| disc.velocity * disc.velocity).element_sum()
                });
                trial.law("energy", TOLERANCE, (new - old).abs() / old.max(1.0));
            }
            let [old, new] = [before, after].map(|[one, other]| other.velocity - one.velocity);
            let parting = old.dot(normal).max(-restitution * old.dot(normal));
            trial.near_at_scale("relative speed along the normal", parting, new.dot(normal), 50.0);
            let wanted = old.perp_dot(normal);
            trial.near_at_scale(
                "relative speed across the normal",
                wanted,
                new.perp_dot(normal),
                50.0,
            );
        });

        suite.topic("separate");
        suite.single("the lighter disc moves further", move |trial| {
            let discs = pair_of(vec2(6.0, 0.0), [vec2(1.0, 2.0), Vec2::ZERO]);
            give(trial, &discs, "\nnormal (1, 0)");
            let wanted = [
                Disc { position: vec2(-3.0, 0.0), ..discs[0] },
                Disc { position: vec2(7.0, 0.0), ..discs[1] },
            ];
            compare(trial, &wanted, &answer.separated(discs, Vec2::X));
        });
        let property = "the discs only touch, and their centre of mass has not moved";
        suite.generated(property, move |trial, inputs| {
            let (mut before, normal) = some_pair(inputs);
            before[1].position =
                inputs.pick(&[before[1].position, before[1].position, before[0].position]);
            give(trial, &before, &format!("\nnormal {}", pair(normal)));
            let (after, mass) = (answer.separated(before, normal), before[0].mass + before[1].mass);
            let wanted = normal * (before[0].radius + before[1].radius);
            trial.near_vector(
                "offset between centres ",
                wanted,
                after[1].position - after[0].position,
                50.0,
            );
            let [old, new] =
                [&before, &after].map(|discs| weighed(discs, |disc| disc.position) / mass);
            trial.near_vector("centre of mass ", old, new, 50.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let cases =
            [(3.0, 4.0), (0.0, 9.0), (6.0, 8.0), (8.0, 8.0), (0.0, 0.0), (0.0, 2.0), (0.0, 3.5)];
        probes.add("normal", cases, move |offset| {
            let [one, other] = probed(offset.into(), [Vec2::ZERO; 2]);
            (answer.normal)(&one, &other)
        });
        probes.add("bounce", [1.0, -1.0], move |way| {
            let discs = probed(vec2(3.0, 4.0), [vec2(10.0, 0.0) * way, vec2(1.0, -2.0)]);
            answer.bounced(discs, vec2(0.6, 0.8), 0.65)
        });
        probes.add("separate", [()], move |()| {
            answer.separated(probed(vec2(3.0, 4.0), [vec2(2.0, 5.0); 2]), vec2(0.6, 0.8))
        });
    }
}
