// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/02-memory/clock.rs"]
mod clock;

#[path = "../../../../exercises/02-memory/expiry.rs"]
mod expiry;

#[path = "../../../../exercises/02-memory/history.rs"]
mod history;

#[path = "../../../../exercises/02-memory/cadence.rs"]
mod cadence;

#[path = "../../../../exercises/02-memory/controls.rs"]
mod controls;

#[path = "../../../../exercises/02-memory/design.rs"]
mod design;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return memory::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
