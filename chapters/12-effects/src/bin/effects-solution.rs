// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../solutions/12-effects/between.rs"]
mod between;

#[path = "../../../../solutions/12-effects/moving.rs"]
mod moving;

#[path = "../../../../solutions/12-effects/shapes.rs"]
mod shapes;

#[path = "../../../../solutions/12-effects/curves.rs"]
mod curves;

#[path = "../../../../solutions/12-effects/sprites.rs"]
mod sprites;

#[path = "../../../../solutions/12-effects/ground.rs"]
mod ground;

#[path = "../../../../solutions/12-effects/chains.rs"]
mod chains;

mod showpiece {
    pub const TEXT: &[u8] = include_bytes!("../../../../solutions/12-effects/showpiece.toml");
}

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return effects::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
