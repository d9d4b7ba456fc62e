//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables)]

#[path = "../../../../exercises/04-weather/blend.rs"]
mod blend;
#[path = "../../../../exercises/04-weather/draw.rs"]
mod draw;
#[path = "../../../../exercises/04-weather/forces.rs"]
mod forces;
#[path = "../../../../exercises/04-weather/snow.rs"]
mod snow;
#[path = "../../../../exercises/04-weather/streams.rs"]
mod streams;

#[path = "../answers.rs"]
mod answers;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return weather::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
