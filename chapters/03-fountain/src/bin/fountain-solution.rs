// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/03-fountain/rate.rs"]
mod rate;

#[path = "../../../../solutions/03-fountain/spawn.rs"]
mod spawn;

#[path = "../../../../solutions/03-fountain/fade.rs"]
mod fade;

#[path = "../../../../solutions/03-fountain/frame.rs"]
mod frame;

#[path = "../../../../solutions/03-fountain/sharing.rs"]
mod sharing;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return fountain::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
