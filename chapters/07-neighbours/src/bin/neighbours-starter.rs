// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/07-neighbours/pairs.rs"]
mod pairs;

#[path = "../../../../exercises/07-neighbours/cells.rs"]
mod cells;

#[path = "../../../../exercises/07-neighbours/nearest.rs"]
mod nearest;

#[path = "../../../../exercises/07-neighbours/slices.rs"]
mod slices;

#[path = "../../../../exercises/07-neighbours/thread.rs"]
mod thread;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return neighbours::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
