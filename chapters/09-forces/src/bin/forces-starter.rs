// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/09-forces/attract.rs"]
mod attract;

#[path = "../../../../exercises/09-forces/flow.rs"]
mod flow;

#[path = "../../../../exercises/09-forces/rope.rs"]
mod rope;

#[path = "../../../../exercises/09-forces/flock.rs"]
mod flock;

#[path = "../../../../exercises/09-forces/collide.rs"]
mod collide;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return forces::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
