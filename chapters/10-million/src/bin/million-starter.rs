// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/10-million/columns.rs"]
mod columns;

#[path = "../../../../exercises/10-million/lanes.rs"]
mod lanes;

#[path = "../../../../exercises/10-million/cores.rs"]
mod cores;

#[path = "../../../../exercises/10-million/sorted.rs"]
mod sorted;

#[path = "../../../../exercises/10-million/instances.rs"]
mod instances;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return million::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
