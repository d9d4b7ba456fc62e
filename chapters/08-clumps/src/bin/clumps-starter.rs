// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/08-clumps/wander.rs"]
mod wander;

#[path = "../../../../exercises/08-clumps/swallow.rs"]
mod swallow;

#[path = "../../../../exercises/08-clumps/burst.rs"]
mod burst;

#[path = "../../../../exercises/08-clumps/world.rs"]
mod world;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return clumps::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
