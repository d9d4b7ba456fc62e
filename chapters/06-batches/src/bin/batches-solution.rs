//! The chapter, finished.

#[path = "../../../../solutions/06-batches/batch.rs"]
mod batch;
#[path = "../../../../solutions/06-batches/bursts.rs"]
mod bursts;
#[path = "../../../../solutions/06-batches/quads.rs"]
mod quads;
#[path = "../../../../solutions/06-batches/recycle.rs"]
mod recycle;

#[path = "../answers.rs"]
mod answers;
#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return batches::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
