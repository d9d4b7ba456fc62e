//! `cargo xtask bench meshes` and `threads`: a step's upkeep, and everybody's nearest.

#[cfg(feature = "bench")]
mod peers;
mod workload;

use particle_sketch::{Cast, Contender};

use crate::sketch::{
    finder::Finder,
    scene::{Method, Scene},
    usable::Usable,
};
use workload::Workload;

struct Runner {
    name: &'static str,
    usable: Usable,
    workload: Workload,
    finder: Finder,
    tick: u64,
}

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, contenders)
}

fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
    let usable = Usable::of(cast);
    let runner = |(name, method, threads): (_, _, Option<usize>)| {
        let workload = Workload::new(count);
        let mut finder = Finder::new(method, &workload.scene, &workload.crowd.positions);
        (finder.most_searches, finder.threads) = (workload.sample(), threads);
        let can_run = usable.has(method) && (threads.is_none() || usable.threads.is_some());
        can_run.then(|| {
            Box::new(Runner { name, usable, workload, finder, tick: 0 }) as Box<dyn Contender>
        })
    };
    if benchmark == "threads" {
        let rows = Scene::with_count(count).grid().rows();
        let ways = [
            ("one-core", Method::Cells, None),
            ("beside", Method::Thread, None),
            ("two-cores", Method::Cells, Some(2)),
            ("row-each", Method::Cells, Some(rows)),
        ];
        return ways.into_iter().filter_map(runner).collect();
    }
    let ours = Method::ALL.into_iter().filter_map(|(name, method)| runner((name, method, None)));
    #[cfg(feature = "bench")]
    let ours = ours.chain(peers::all(count));
    ours.collect()
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        match (self.finder.method, self.finder.threads) {
            (Method::Brute, _) => &["pairs"],
            (Method::Cells, None) => &["cells", "nearest"],
            (Method::Cells, Some(_)) => &["cells", "nearest", "thread"],
            (Method::Sliced, _) => &["nearest", "slices"],
            (Method::Thread, _) => &["cells", "nearest", "slices", "thread"],
        }
    }

    fn threads(&self) -> Option<usize> {
        self.finder.threads.or(Some(if self.finder.method == Method::Thread { 2 } else { 1 }))
    }

    fn prepare(&mut self) {
        self.workload.step();
        self.tick += 1;
    }

    fn round(&mut self) -> u64 {
        let Workload { scene, crowd } = &self.workload;
        if let Err(panic) = self.finder.step(&self.usable, scene, &crowd.positions, self.tick) {
            panic!("the mesh's thread panicked: {panic}");
        }
        (if self.finder.method == Method::Brute { self.workload.sample() } else { scene.count })
            as u64
    }

    fn fingerprints(&self) -> Vec<u64> {
        let nearest = self.finder.finds().into_iter().map(|found| Some(found?.id));
        let mut fingerprints = self.workload.fingerprints(nearest);
        fingerprints.truncate(if self.finder.method == Method::Brute { 1 } else { 2 });
        fingerprints
    }
}
