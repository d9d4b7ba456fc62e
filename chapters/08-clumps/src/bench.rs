//! `cargo xtask bench world`: the one step in which every particle is both live and adult.

use particle_sketch::{Cast, Contender, Hash};

use crate::{
    sketch::{
        engine::{Engine, Usable},
        meshes::flat::threads_for,
        scene::{MOST_BY_BRUTE_FORCE, Method, Scene},
    },
    types::{Particle, World},
};

struct Runner {
    method: Method,
    scene: Scene,
    /// Two steps before it.
    start: World,
    engine: Engine,
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, contenders)
}

fn contenders(_: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
    let (usable, scene) = (Usable::of(cast), Scene::with_count(count));
    let Some(answer) = usable
        .wander
        .filter(|_| usable.swallow.is_some() && usable.burst.is_some() && usable.world.is_some())
    else {
        return Vec::new();
    };
    let mut start = World::new(count, scene.colors, scene.rules, 1);
    for particle in &mut start.particles {
        (answer.turn)(particle, &scene.rules);
        // Some are about to turn, as in any other step.
        *particle =
            Particle { youth: 2, leg: particle.chance.count(1, particle.leg), ..particle.clone() };
    }
    let methods = Method::ALL
        .into_iter()
        .filter(|&(_, method)| method != Method::Brute || count <= MOST_BY_BRUTE_FORCE);
    let runner = |(_, method)| {
        let engine = Engine::new(usable, method, &scene, start.clone());
        Box::new(Runner { method, scene, start: start.clone(), engine }) as _
    };
    methods.map(runner).collect()
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.method.name()
    }

    fn sections(&self) -> &'static [&'static str] {
        &["wander", "swallow", "burst", "world"]
    }

    fn threads(&self) -> Option<usize> {
        Some(match self.method {
            Method::Thread => 2,
            Method::Sorted => threads_for(self.scene.count),
            _ => 1,
        })
    }

    fn prepare(&mut self) {
        self.engine = Engine::new(self.engine.usable, self.method, &self.scene, self.start.clone());
        self.engine.step(&self.scene);
    }

    fn round(&mut self) -> u64 {
        self.engine.step(&self.scene);
        self.scene.count as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        vec![Hash::of(|visitor| self.engine.visit(visitor)).0]
    }
}
