// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/07-neighbours/pairs.rs"]
mod pairs;

#[path = "../../../../solutions/07-neighbours/cells.rs"]
mod cells;

#[path = "../../../../solutions/07-neighbours/nearest.rs"]
mod nearest;

#[path = "../../../../solutions/07-neighbours/slices.rs"]
mod slices;

#[path = "../../../../solutions/07-neighbours/thread.rs"]
mod thread;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return neighbours::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
