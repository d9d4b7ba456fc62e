use std::cell::RefCell;

use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_model::{Vec2, vec2};

use crate::{
    support::{NotingMesh, adult, read_world, show_world, some_world, sorted, world_of},
    types::{Finder, Particle, Parts, Tracker, World},
};

#[derive(Clone, Copy)]
pub struct WorldRules {
    pub step: fn(&mut World, &mut dyn Tracker, &Parts<'_>),
    pub lines: fn(&World, usize, &dyn Finder) -> Vec<usize>,
}

/// What the stand-ins do in one step.
#[derive(Clone)]
struct Plan {
    count: usize,
    /// Held by the burster from the start, and set free in this step.
    inside: Vec<usize>,
    burster: usize,
    /// They chose the burster, and lose.
    eaten: Vec<usize>,
    /// Whether the burster, if it is asked, lets go of those too.
    bursts: bool,
}

/// What the answer did with them. Ids are sorted, and appear as often as they were met.
#[derive(Debug, Default)]
struct Account {
    phases: Vec<&'static str>,
    /// As each phase but the first saw it.
    ticks: Vec<u64>,
    wandered: Vec<usize>,
    /// Those whom the mesh had wrong at the choosing.
    unknown_at_choosing: Vec<usize>,
    has_choices: bool,
    asked_to_burst: Vec<usize>,
    absorbed_but_asked: bool,
    ghosts: Vec<usize>,
    missing: Vec<usize>,
    misplaced: Vec<usize>,
    told: [usize; 3],
}

impl Plan {
    fn describe(&self) -> String {
        let Self { count, inside, burster, eaten, bursts } = self;
        let end = if *bursts { "and then it bursts" } else { "and no particle bursts" };
        format!(
            "{count} particles at tick 1; particle {burster} holds {inside:?}\nwith the parts of this check, particle {burster} absorbs {eaten:?}, {end}"
        )
    }

    fn choices(&self) -> Vec<Option<usize>> {
        (0..self.count).map(|id| self.eaten.contains(&id).then_some(self.burster)).collect()
    }

    fn play(&self, answer: WorldRules) -> Account {
        let particle = |id: usize| Particle {
            is_live: !self.inside.contains(&id),
            ..adult(vec2(10.0 * id as f32, 0.0), 5.0, id as u8)
        };
        let mut world = world_of((0..self.count).map(particle));
        world.particles[self.burster].held = self.inside.clone();
        let (mut mesh, account) = (NotingMesh::of(&world), RefCell::new(Account::default()));
        let enter = |phase, tick: Option<u64>| {
            let mut account = account.borrow_mut();
            account.phases.push(phase);
            account.ticks.extend(tick);
            account
        };
        let parts = Parts {
            wander: &|particle, _| {
                enter("wander", None).wandered.push(particle.color.into());
                particle.position += Vec2::Y;
            },
            choose_all: &|world, mesh| {
                let is_unknown = |&id: &usize| {
                    mesh.within(world.particles[id].position, 0.0).contains(&id)
                        != world.particles[id].is_live
                };
                enter("choose_all", Some(world.tick))
                    .unknown_at_choosing
                    .extend((0..self.count).filter(is_unknown));
                self.choices()
            },
            resolve: &|world, choices| {
                enter("resolve", Some(world.tick)).has_choices = choices == self.choices();
                self.eaten.iter().for_each(|&id| world.particles[id].is_live = false);
                world.particles[self.burster].held.extend(&self.eaten);
                self.eaten.clone()
            },
            burst_if_due: &|world, id| {
                let mut account = enter("burst_if_due", Some(world.tick));
                account.asked_to_burst.push(id);
                account.absorbed_but_asked |= !world.particles[id].is_live;
                let centre = world.particles[id].position;
                let freed = if self.bursts {
                    std::mem::take(&mut world.particles[id].held)
                } else {
                    Vec::new()
                };
                for &id in &freed {
                    (world.particles[id].is_live, world.particles[id].position) = (true, centre);
                }
                freed
            },
        };
        (answer.step)(&mut world, &mut mesh, &parts);

        let mut account = account.take();
        account.ticks.push(world.tick);
        account.phases.dedup();
        account.ticks.dedup();
        // One that has just been freed holds nothing, so asking it does no harm.
        account
            .asked_to_burst
            .retain(|id| !self.bursts || !(self.inside.contains(id) || self.eaten.contains(id)));
        let ids = |test: &dyn Fn(&Particle, bool, Vec2) -> bool| {
            (0..self.count)
                .filter(|&id| test(&world.particles[id], mesh.is_listed[id], mesh.positions[id]))
                .collect()
        };
        Account {
            wandered: sorted(account.wandered),
            asked_to_burst: sorted(account.asked_to_burst),
            ghosts: ids(&|particle, is_listed, _| is_listed && !particle.is_live),
            missing: ids(&|particle, is_listed, _| !is_listed && particle.is_live),
            misplaced: ids(&|particle, is_listed, at| {
                is_listed && particle.is_live && at != particle.position
            }),
            told: mesh.told,
            ..account
        }
    }

    fn check(&self, trial: &mut Trial, answer: WorldRules) {
        trial.given(self.describe());
        let got = self.play(answer);
        let all_but =
            |gone: &[usize]| (0..self.count).filter(|id| !gone.contains(id)).collect::<Vec<_>>();
        let wanted = vec!["wander", "choose_all", "resolve", "burst_if_due"];
        trial.equal("parts called", wanted, got.phases);
        trial.end_if_failed();
        trial.equal("ticks that the parts saw", vec![2], got.ticks);
        trial.equal("ids given to wander", all_but(&self.inside), got.wandered);
        trial.equal("resolve got choose_all's result", true, got.has_choices);
        let wanted = all_but(&[&self.inside[..], &self.eaten].concat());
        trial.equal("ids given to burst_if_due", wanted, got.asked_to_burst);
        trial.equal("burst_if_due got an absorbed particle", false, got.absorbed_but_asked);
        let faults = [
            (got.unknown_at_choosing, "in the choose phase, it was out of date for the particles"),
            (got.ghosts, "at the end, it still contains the absorbed particles"),
            (got.missing, "at the end, it does not contain the live particles"),
            (got.misplaced, "at the end, it has the wrong positions for the particles"),
        ];
        for (ids, fault) in faults.into_iter().filter(|(ids, _)| !ids.is_empty()) {
            trial.fault("mesh", format!("{fault} {ids:?}"));
        }
        trial.end_if_failed();
        let (gone, come) =
            (self.eaten.len(), if self.bursts { self.inside.len() + self.eaten.len() } else { 0 });
        trial.equal("calls of follow", 1, got.told[0]);
        if got.told[1] > gone || got.told[2] > come {
            let counts = format!(
                "{} calls of remove and {} calls of insert, but {gone} and {come} are enough",
                got.told[1], got.told[2]
            );
            trial.fault(
                "mesh",
                format!("it is correct at the end, but it was updated by brute force: {counts}"),
            );
        }
    }
}

impl WorldRules {
    /// Particle 0's lines, and what was wasteful about finding them.
    fn lines_of_first(self, world: &World) -> (Vec<usize>, Option<String>) {
        let mesh = NotingMesh::of(world);
        let lines = sorted((self.lines)(world, 0, &mesh));
        let waste = mesh
            .waste(world.particles[0].size + world.rules.line_reach)
            .filter(|_| !lines.is_empty());
        (lines, waste)
    }

    fn check_lines(self, trial: &mut Trial, world: &World, wanted: &[usize]) {
        let rules = world.rules;
        trial.given(format!(
            "{}\ngiant_size {}, line_reach {}; the lines of particle 0",
            show_world(world),
            rules.giant_size,
            rules.line_reach
        ));
        let (lines, waste) = self.lines_of_first(world);
        trial.equal("lines", wanted, &lines);
        trial.end_if_failed();
        waste.into_iter().for_each(|waste| trial.fault("search", waste));
    }
}

impl Answer for WorldRules {
    fn section(&self) -> &'static str {
        "world"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("step");
        let stories = [
            ("a step with no merge and no burst", &[][..], &[][..], false),
            ("an absorbed particle does not move", &[2], &[], false),
            ("a merge", &[], &[0], false),
            ("a burst", &[0, 3], &[], true),
            ("a particle is absorbed and released in one step", &[0], &[2], true),
        ];
        for (name, inside, eaten, bursts) in stories {
            let plan =
                Plan { count: 4, inside: inside.into(), burster: 1, eaten: eaten.into(), bursts };
            suite.single(name, move |trial| plan.check(trial, answer));
        }
        suite.generated("the mesh is told about every change", move |trial, inputs| {
            let count = inputs.length(1..=12) as usize;
            let burster = inputs.count(0..=count as u32 - 1) as usize;
            let fates: Vec<_> =
                (0..count).map(|id| if id == burster { 0 } else { inputs.count(0..=3) }).collect();
            let [inside, eaten] =
                [1, 2].map(|fate| (0..count).filter(|&id| fates[id] == fate).collect());
            Plan { count, inside, burster, eaten, bursts: inputs.pick(&[true, false]) }
                .check(trial, answer);
        });

        suite.topic("lines");
        suite.table("lines.csv", |row| {
            let mut world = read_world(row)?;
            world.particles[0].is_scout = row.flag("is_scout")?;
            let wanted = sorted(row.indices("want_lines", world.particles.len())?);
            Ok(move |trial: &mut Trial| answer.check_lines(trial, &world, &wanted))
        })?;
        let property = "young particles, scouts and giants have lines to their own colour";
        suite.generated(property, move |trial, inputs| {
            let world = some_world(inputs);
            let (own, rules) = (&world.particles[0], world.rules);
            let is_plain = own.youth == 0 && !own.is_scout && own.size <= rules.giant_size;
            let is_reached = |other: &Particle| {
                other.is_live
                    && other.color == own.color
                    && other.position.distance(own.position) - own.size <= rules.line_reach
            };
            let wanted: Vec<_> = (1..world.particles.len())
                .filter(|&id| !is_plain && is_reached(&world.particles[id]))
                .collect();
            answer.check_lines(trial, &world, &wanted);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("step", [false, true], move |bursts| {
            Plan { count: 5, inside: vec![0], burster: 2, eaten: vec![3], bursts }.play(answer)
        });
        let cases = [
            (5.0, 0, false),
            (5.0, 1, false),
            (5.0, 0, true),
            (20.0, 0, false),
            (25.0, 0, false),
            (35.0, 0, false),
            (25.0, 1, true),
            (50.0, 0, false),
        ];
        probes.add("lines", cases, move |(size, youth, is_scout)| {
            let others = [(10.0, 0), (20.0, 1), (43.0, 0), (48.0, 0), (65.0, 0), (90.0, 0)]
                .map(|(x, color)| adult(vec2(x, 0.0), 5.0, color));
            let own = Particle { youth, is_scout, ..adult(Vec2::ZERO, size, 0) };
            let (lines, waste) = answer.lines_of_first(&world_of([own].into_iter().chain(others)));
            (lines, waste.is_some())
        });
    }
}
