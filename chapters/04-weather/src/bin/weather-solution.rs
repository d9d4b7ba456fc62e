// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/04-weather/draw.rs"]
mod draw;

#[path = "../../../../solutions/04-weather/forces.rs"]
mod forces;

#[path = "../../../../solutions/04-weather/streams.rs"]
mod streams;

#[path = "../../../../solutions/04-weather/blend.rs"]
mod blend;

#[path = "../../../../solutions/04-weather/snow.rs"]
mod snow;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return weather::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
