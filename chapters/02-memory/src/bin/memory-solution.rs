//! The chapter, finished.

#[path = "../../../../solutions/02-memory/cadence.rs"]
mod cadence;
#[path = "../../../../solutions/02-memory/clock.rs"]
mod clock;
#[path = "../../../../solutions/02-memory/controls.rs"]
mod controls;
#[path = "../../../../solutions/02-memory/design.rs"]
mod design;
#[path = "../../../../solutions/02-memory/expiry.rs"]
mod expiry;
#[path = "../../../../solutions/02-memory/history.rs"]
mod history;

#[path = "../answers.rs"]
mod answers;
#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return memory::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
