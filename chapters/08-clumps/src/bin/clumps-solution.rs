//! The chapter, finished.

#[path = "../../../../solutions/08-clumps/burst.rs"]
mod burst;
#[path = "../../../../solutions/08-clumps/swallow.rs"]
mod swallow;
#[path = "../../../../solutions/08-clumps/wander.rs"]
mod wander;
#[path = "../../../../solutions/08-clumps/world.rs"]
mod world;

#[path = "../answers.rs"]
mod answers;
#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return clumps::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
