//! The library `particle_effects`, against the crate `macroquad-particles`.

mod ours;
mod peer;
mod race;

use particle_sketch::{Cast, Contender};

use race::{Reach, Runner};

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, contenders)
}

fn contenders(_: &str, count: usize, _: &Cast) -> Vec<Box<dyn Contender>> {
    vec![
        Runner::<peer::Peer>::boxed("macroquad-particles", count, Reach::Upload),
        Runner::<ours::Ours>::boxed("effects", count, Reach::Upload),
        Runner::<peer::Peer>::boxed("macroquad-particles-frame", count, Reach::Pixels),
        Runner::<ours::Ours>::boxed("effects-frame", count, Reach::Pixels),
    ]
}
