// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/01-sums/double.rs"]
mod double;

#[path = "../../../../exercises/01-sums/total.rs"]
mod total;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return sums::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
