//! The chapter's four benchmarks.

mod drawing;
#[cfg(feature = "bench")]
mod searching;
mod stepping;

use particle_sketch::{Cast, Contender, FOR_GUESTS};

use crate::sketch::store::Usable;

pub fn run(answers: particle_check::Answers) -> std::process::ExitCode {
    particle_sketch::run_benchmarks(answers, contenders)
}

fn contenders(benchmark: &str, count: usize, cast: &Cast) -> Vec<Box<dyn Contender>> {
    let usable = Usable::of(cast);
    match benchmark {
        FOR_GUESTS => vec![stepping::cores_without_deaths(count, usable)],
        "columns-vs-retain" => stepping::contenders(count, usable),
        #[cfg(feature = "bench")]
        "grid-vs-kiddo" => searching::contenders(count, usable),
        "instances-vs-rectangles" => drawing::up_to_submission(count, usable),
        #[cfg(feature = "bench")]
        "frame-vs-macroquad-particles" => drawing::whole_frames(count, usable),
        _ => Vec::new(),
    }
}
