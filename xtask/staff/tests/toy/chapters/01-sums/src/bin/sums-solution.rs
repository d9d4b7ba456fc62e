// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/01-sums/double.rs"]
mod double;

#[path = "../../../../solutions/01-sums/total.rs"]
mod total;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return sums::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
