//! The chapter's benchmarks.

#[cfg(feature = "bench")]
mod frames;
mod handing_over;
#[cfg(feature = "bench")]
mod searching;
mod stepping;
mod structs;

use particle_sketch::{Cast, Contender, FOR_GUESTS};

use crate::sketch::store::{Usable, join_the_pool};

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    join_the_pool();
    particle_sketch::run_benchmarks(answers, contenders)
}

fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
    let usable = Usable::of(cast);
    match benchmark {
        FOR_GUESTS => vec![stepping::cores_without_deaths(count, usable)],
        "columns-vs-structs" => stepping::against_structs(count, usable),
        "columns-vs-retain" => stepping::against_retain(count, usable),
        #[cfg(feature = "bench")]
        "grid-vs-kiddo" => searching::contenders(count, usable, searching::evenly),
        #[cfg(feature = "bench")]
        "grid-vs-kiddo-clustered" => searching::contenders(count, usable, searching::in_clumps),
        "instances-vs-rectangles" => handing_over::contenders(count, usable),
        #[cfg(feature = "bench")]
        "frame-vs-macroquad-particles" => frames::contenders(count, usable),
        _ => Vec::new(),
    }
}
