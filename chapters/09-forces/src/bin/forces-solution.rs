// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/09-forces/attract.rs"]
mod attract;

#[path = "../../../../solutions/09-forces/flow.rs"]
mod flow;

#[path = "../../../../solutions/09-forces/rope.rs"]
mod rope;

#[path = "../../../../solutions/09-forces/flock.rs"]
mod flock;

#[path = "../../../../solutions/09-forces/collide.rs"]
mod collide;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return forces::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
