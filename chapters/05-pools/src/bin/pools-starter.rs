// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/05-pools/population.rs"]
mod population;

#[path = "../../../../exercises/05-pools/slots.rs"]
mod slots;

#[path = "../../../../exercises/05-pools/swap.rs"]
mod swap;

#[path = "../../../../exercises/05-pools/budget.rs"]
mod budget;

#[path = "../../../../exercises/05-pools/offscreen.rs"]
mod offscreen;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return pools::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
