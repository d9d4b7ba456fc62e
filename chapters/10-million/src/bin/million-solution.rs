// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/10-million/columns.rs"]
mod columns;

#[path = "../../../../solutions/10-million/lanes.rs"]
mod lanes;

#[path = "../../../../solutions/10-million/cores.rs"]
mod cores;

#[path = "../../../../solutions/10-million/sorted.rs"]
mod sorted;

#[path = "../../../../solutions/10-million/instances.rs"]
mod instances;

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return million::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
