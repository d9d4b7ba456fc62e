//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables)]

#[path = "../../../../exercises/NN-CHAPTER/SECTION.rs"]
mod SECTION;

#[path = "../answers.rs"]
mod answers;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return CHAPTER::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
