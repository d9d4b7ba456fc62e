use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::{Vec2, vec2};

use crate::{
    support::{
        NotingMesh, adult, compare_particles, outline, read_world, show_world, some_world, sorted,
        world_of,
    },
    types::{Choose, Particle, World},
};

#[derive(Clone, Copy)]
pub struct SwallowRules {
    pub choose: Choose,
    pub swallow: fn(&mut World, usize, usize),
    pub resolve: fn(&mut World, &[Option<usize>]) -> Vec<usize>,
}

fn of_sizes(sizes: &[f32]) -> World {
    world_of(sizes.iter().map(|&size| adult(Vec2::ZERO, size, 0)))
}

/// Particles 0 and 1. `held` says how many other particles each of them holds.
fn two_holding(sizes: [f32; 2], held: [usize; 2]) -> World {
    let all = (0..2 + held[0] + held[1]).map(|id| Particle {
        is_live: id < 2,
        ..adult(vec2(9.0 * id as f32, 0.0), *sizes.get(id).unwrap_or(&6.0), 0)
    });
    let mut world = world_of(all);
    world.particles[0].held = (2..2 + held[0]).collect();
    world.particles[1].held = (2 + held[0]..world.particles.len()).collect();
    world
}

/// `(chooser, chosen)`.
fn choices_of(count: usize, pairs: &[(usize, usize)]) -> Vec<Option<usize>> {
    (0..count).map(|id| pairs.iter().find(|pair| pair.0 == id).map(|pair| pair.1)).collect()
}

impl SwallowRules {
    /// Particle 0's choice, and what was wasteful about it.
    fn choice(self, world: &World) -> (Option<usize>, Option<String>) {
        let (mesh, largest) = (NotingMesh::of(world), world.largest());
        (
            (self.choose)(world, 0, largest, &mesh),
            mesh.waste(world.particles[0].size + largest + world.rules.gap),
        )
    }

    fn check_choice(self, trial: &mut Trial, world: &World, wanted: Option<usize>) {
        let (shown, gap, largest) = (show_world(world), world.rules.gap, world.largest());
        trial.given(format!("{shown}\ngap {gap}, largest {largest}; particle 0 chooses"));
        let (got, waste) = self.choice(world);
        trial.equal("choice", wanted, got);
        if let Some(waste) = waste.filter(|_| wanted == got && got.is_some()) {
            trial.fault("search", waste);
        }
    }

    /// `meals` are `(winner, loser)`.
    fn check_resolve(
        self,
        trial: &mut Trial,
        before: &World,
        choices: &[Option<usize>],
        meals: &[(usize, usize)],
    ) {
        let sizes: Vec<_> = before.particles.iter().map(|particle| particle.size).collect();
        let ties = meals.iter().filter(|&&(winner, loser)| sizes[winner] == sizes[loser]);
        let coins: String = ties
            .map(|(winner, loser)| {
                format!("\nfor particles {winner} and {loser}, world.coin returns {winner}")
            })
            .collect();
        trial.given(format!("sizes {sizes:?}\nchoices {choices:?}{coins}"));
        let mut world = before.clone();
        let swallowed = sorted((self.resolve)(&mut world, choices));
        let losers = sorted(meals.iter().map(|meal| meal.1).collect());
        let gone: Vec<_> = (0..sizes.len()).filter(|&id| !world.particles[id].is_live).collect();
        trial.result("returned", || format!("{swallowed:?}"));
        for (id, Particle { is_live, size, held, .. }) in world.particles.iter().enumerate() {
            trial.result(&format!("particle {id}"), || match is_live {
                true => format!("size {size}, holding {held:?}"),
                false => "not live".to_owned(),
            });
        }
        trial.equal("not live", &losers, &gone);
        trial.equal("returned", &losers, &swallowed);
        trial.end_if_failed();
        for (id, particle) in
            world.particles.iter().enumerate().filter(|(_, particle)| particle.is_live)
        {
            let eaten = meals.iter().find(|meal| meal.0 == id).map(|meal| meal.1);
            trial.equal(&format!("held by {id}"), eaten.as_slice(), &particle.held);
            let wanted = sizes[id] + eaten.map_or(0.0, |eaten| sizes[eaten] / 3.0);
            trial.near(&format!("size of {id}"), wanted, particle.size);
        }
    }
}

impl Answer for SwallowRules {
    fn section(&self) -> &'static str {
        "swallow"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("choose");
        suite.table("choose.csv", |row| {
            let world = read_world(row)?;
            let wanted = row.indices("want_choice", world.particles.len())?.first().copied();
            Ok(move |trial: &mut Trial| answer.check_choice(trial, &world, wanted))
        })?;
        let property = "the nearest adult of the same colour is chosen, if the two meet";
        suite.generated(property, move |trial, inputs| {
            let world = some_world(inputs);
            let (own, all) = (&world.particles[0], &world.particles);
            let mut kin: Vec<_> = (1..all.len())
                .filter(|&id| {
                    all[id].is_live && all[id].youth + own.youth == 0 && all[id].color == own.color
                })
                .collect();
            let distance = |id: usize| all[id].position.distance(own.position);
            kin.sort_by_key(|&id| distance(id) as u32);
            let wanted = kin
                .first()
                .copied()
                .filter(|&id| distance(id) < own.size + all[id].size + world.rules.gap);
            answer.check_choice(trial, &world, wanted);
        });

        suite.topic("swallow");
        let property = "the winner grows by a third of the loser's size, and gets all its held ids";
        suite.generated(property, move |trial, inputs| {
            let sizes = [(); 2].map(|()| 3.0 * inputs.count(2..=6) as f32);
            let mut world = two_holding(sizes, [(); 2].map(|()| inputs.length(0..=4) as usize));
            let (winner, loser) = if sizes[0] > sizes[1] { (0, 1) } else { (1, 0) };
            let mut wanted = world.particles.clone();
            let show =
                |id: usize| format!("{id}, of size {}, holding {:?}", sizes[id], wanted[id].held);
            trial.given(format!("winner {}\nloser {}", show(winner), show(loser)));
            (answer.swallow)(&mut world, winner, loser);
            (wanted[winner].size, wanted[winner].held) = (
                sizes[winner] + sizes[loser] / 3.0,
                (0..wanted.len()).filter(|&id| id != winner).collect(),
            );
            // Nothing reads the size of an absorbed particle.
            (wanted[loser].is_live, wanted[loser].held, wanted[loser].size) =
                (false, Vec::new(), world.particles[loser].size);
            for (id, (wanted, got)) in wanted.iter().zip(&world.particles).enumerate() {
                compare_particles(trial, &format!("{id}'s "), wanted, got);
            }
        });

        suite.topic("resolve");
        suite.table("resolve.csv", |row| {
            let world = of_sizes(&row.list("sizes")?);
            let count = world.particles.len();
            let pairs = |one, other| {
                Ok(row
                    .indices(one, count)?
                    .into_iter()
                    .zip(row.indices(other, count)?)
                    .collect::<Vec<_>>())
            };
            let (choices, meals) = (
                choices_of(count, &pairs("choosers", "chosen")?),
                pairs("want_winners", "want_losers")?,
            );
            Ok(move |trial: &mut Trial| answer.check_resolve(trial, &world, &choices, &meals))
        })?;
        suite.generated("world.coin decides between equal sizes", move |trial, inputs| {
            let world = World { tick: inputs.count(1..=999).into(), ..of_sizes(&[6.0; 3]) };
            let (one, other) = inputs.pick(&[(0, 1), (2, 0), (1, 2)]);
            let winner = world.coin(one, other);
            let choices = choices_of(3, &[(one, other)]);
            answer.check_resolve(trial, &world, &choices, &[(winner, one + other - winner)]);
        });
        let property = "no particle merges twice, and lower ids are resolved first";
        suite.generated(property, move |trial, inputs| {
            let count = inputs.length(3..=9) as usize;
            let sizes: Vec<_> = (0..count)
                .map(|id| (30 * inputs.count(0..=2) as usize + 3 * id + 3) as f32)
                .collect();
            let mut choices = vec![None; count];
            let (mut meals, mut free): (Vec<(usize, usize)>, Vec<_>) =
                (Vec::new(), (0..count).collect());
            for (id, choice) in choices.iter_mut().enumerate() {
                let other = (id + inputs.count(0..=count as u32 - 1) as usize) % count;
                *choice = (other != id).then_some(other);
                if free.iter().filter(|free| [id, other].contains(free)).count() == 2 {
                    free.retain(|free| ![id, other].contains(free));
                    meals.push(if sizes[id] > sizes[other] { (id, other) } else { (other, id) });
                }
            }
            answer.check_resolve(trial, &of_sizes(&sizes), &choices, &meals);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        // Each is x, size, colour and youth. The first chooses.
        let worlds: [&[(f32, f32, u8, u32)]; 15] = [
            &[(0.0, 9.0, 0, 0), (1.5, 5.0, 0, 0)],
            &[(0.0, 20.0, 0, 0), (15.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (7.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (3.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (6.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (11.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (12.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (1.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (26.0, 20.0, 0, 0)],
            &[(0.0, 20.0, 0, 0), (26.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (3.0, 5.0, 1, 0), (9.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (3.0, 5.0, 0, 1), (9.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 1), (9.0, 5.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (15.0, 5.0, 0, 0), (-20.0, 20.0, 0, 0)],
            &[(0.0, 5.0, 0, 0), (3.0, 5.0, 1, 0)],
        ];
        probes.add("choose", worlds, move |particles| {
            let particle =
                |&(x, size, color, youth)| Particle { youth, ..adult(vec2(x, 0.0), size, color) };
            let (choice, waste) = answer.choice(&world_of(particles.iter().map(particle)));
            (choice, choice.and(waste).map(|waste| waste.contains("never")))
        });
        probes.add("swallow", [()], move |()| {
            let mut world = two_holding([12.0, 9.0], [1, 2]);
            (answer.swallow)(&mut world, 0, 1);
            (
                outline(&world.particles[0]),
                world.particles[1].is_live,
                world.particles[1].held.clone(),
            )
        });
        let (rising, equal) = ([3.0, 6.0, 9.0, 12.0], [6.0; 4]);
        let cases: [(_, u64, &[(usize, usize)]); 12] = [
            (rising, 1, &[(1, 0), (2, 1)]),
            (rising, 2, &[(0, 1), (3, 2)]),
            (rising, 3, &[(1, 0), (2, 3)]),
            (rising, 1, &[(0, 1), (3, 2)]),
            (rising, 1, &[(0, 1), (1, 0)]),
            (rising, 1, &[(1, 0), (2, 0)]),
            (rising, 1, &[(0, 3), (1, 3)]),
            (rising, 1, &[(0, 1), (1, 2), (2, 3)]),
            (equal, 1, &[(0, 1), (3, 2)]),
            (equal, 2, &[(0, 1), (3, 2)]),
            (equal, 3, &[(0, 1), (3, 2)]),
            (equal, 4, &[(0, 1), (3, 2)]),
        ];
        probes.add("resolve", cases, move |(sizes, tick, pairs)| {
            let mut world = World { tick, ..of_sizes(&sizes) };
            let swallowed = sorted((answer.resolve)(&mut world, &choices_of(4, pairs)));
            (
                swallowed,
                world
                    .particles
                    .into_iter()
                    .map(|one| (one.is_live, sorted(one.held)))
                    .collect::<Vec<_>>(),
            )
        });
    }
}
