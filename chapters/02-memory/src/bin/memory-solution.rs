// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/02-memory/clock.rs"]
mod clock;

#[path = "../../../../solutions/02-memory/expiry.rs"]
mod expiry;

#[path = "../../../../solutions/02-memory/history.rs"]
mod history;

#[path = "../../../../solutions/02-memory/cadence.rs"]
mod cadence;

#[path = "../../../../solutions/02-memory/controls.rs"]
mod controls;

#[path = "../../../../solutions/02-memory/design.rs"]
mod design;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return memory::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
