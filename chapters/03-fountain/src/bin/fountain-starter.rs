// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/03-fountain/rate.rs"]
mod rate;

#[path = "../../../../exercises/03-fountain/spawn.rs"]
mod spawn;

#[path = "../../../../exercises/03-fountain/fade.rs"]
mod fade;

#[path = "../../../../exercises/03-fountain/frame.rs"]
mod frame;

#[path = "../../../../exercises/03-fountain/sharing.rs"]
mod sharing;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return fountain::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
