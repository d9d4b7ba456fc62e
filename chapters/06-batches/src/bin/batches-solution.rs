// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/06-batches/recycle.rs"]
mod recycle;

#[path = "../../../../solutions/06-batches/quads.rs"]
mod quads;

#[path = "../../../../solutions/06-batches/batch.rs"]
mod batch;

#[path = "../../../../solutions/06-batches/bursts.rs"]
mod bursts;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return batches::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
