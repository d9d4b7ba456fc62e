// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[path = "../../../../exercises/12-effects/between.rs"]
mod between;

#[path = "../../../../exercises/12-effects/moving.rs"]
mod moving;

#[path = "../../../../exercises/12-effects/shapes.rs"]
mod shapes;

#[path = "../../../../exercises/12-effects/curves.rs"]
mod curves;

#[path = "../../../../exercises/12-effects/sprites.rs"]
mod sprites;

#[path = "../../../../exercises/12-effects/ground.rs"]
mod ground;

#[path = "../../../../exercises/12-effects/chains.rs"]
mod chains;

mod showpiece {
    pub const TEXT: &[u8] = include_bytes!("../../../../exercises/12-effects/showpiece.toml");
}

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return effects::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
