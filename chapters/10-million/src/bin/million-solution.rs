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

// Only `cargo xtask bench` runs these. They are here for editors, clippy and the tests.
#[cfg(test)]
#[path = "."]
mod tuned_versions {
    #[allow(clippy::duplicate_mod)]
    #[path = "../answers.rs"]
    mod answers;

    use super::columns;

    #[path = "../../../../solutions/10-million/tuned/lanes.rs"]
    mod lanes;

    use super::cores;

    #[path = "../../../../solutions/10-million/tuned/sorted.rs"]
    mod sorted;

    #[path = "../../../../solutions/10-million/tuned/instances.rs"]
    mod instances;

    pub use answers::all;

    #[test]
    fn they_pass_on_many_seeds() {
        particle_check::assert_pass(&all(), env!("CARGO_MANIFEST_DIR"), 20);
    }
}
