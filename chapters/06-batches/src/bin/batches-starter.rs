// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/06-batches/recycle.rs"]
mod recycle;

#[path = "../../../../exercises/06-batches/quads.rs"]
mod quads;

#[path = "../../../../exercises/06-batches/batch.rs"]
mod batch;

#[path = "../../../../exercises/06-batches/bursts.rs"]
mod bursts;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return batches::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
