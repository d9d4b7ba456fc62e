// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/08-clumps/wander.rs"]
mod wander;

#[path = "../../../../solutions/08-clumps/swallow.rs"]
mod swallow;

#[path = "../../../../solutions/08-clumps/burst.rs"]
mod burst;

#[path = "../../../../solutions/08-clumps/world.rs"]
mod world;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return clumps::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
