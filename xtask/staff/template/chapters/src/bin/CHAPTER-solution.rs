//! The chapter, finished.

#[path = "../../../../solutions/NN-CHAPTER/SECTION.rs"]
mod SECTION;

#[path = "../answers.rs"]
mod answers;
#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return CHAPTER::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
