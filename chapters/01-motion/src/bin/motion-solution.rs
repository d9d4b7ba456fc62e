// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/01-motion/drift.rs"]
mod drift;

#[path = "../../../../solutions/01-motion/step.rs"]
mod step;

#[path = "../../../../solutions/01-motion/edges.rs"]
mod edges;

#[path = "../../../../solutions/01-motion/finite.rs"]
mod finite;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return motion::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
