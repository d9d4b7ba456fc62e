// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/05-pools/population.rs"]
mod population;

#[path = "../../../../solutions/05-pools/slots.rs"]
mod slots;

#[path = "../../../../solutions/05-pools/swap.rs"]
mod swap;

#[path = "../../../../solutions/05-pools/budget.rs"]
mod budget;

#[path = "../../../../solutions/05-pools/offscreen.rs"]
mod offscreen;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return pools::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
