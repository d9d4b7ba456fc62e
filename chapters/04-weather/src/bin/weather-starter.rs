// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/04-weather/draw.rs"]
mod draw;

#[path = "../../../../exercises/04-weather/forces.rs"]
mod forces;

#[path = "../../../../exercises/04-weather/streams.rs"]
mod streams;

#[path = "../../../../exercises/04-weather/blend.rs"]
mod blend;

#[path = "../../../../exercises/04-weather/snow.rs"]
mod snow;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return weather::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
