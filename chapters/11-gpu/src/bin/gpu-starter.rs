// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter with the student's code. It is what lets an editor see `exercises/`.

// What a `todo!` body sets off, and nothing more.
#![allow(unused_imports, unused_variables, clippy::ptr_arg)]

#[path = "../answers.rs"]
mod answers;

#[rustfmt::skip]
fn shaders() -> particle_check::Shaders {
    let shader = |section: &str, file, text| (section.into(), particle_check::Source::new(file, text));
    vec![
        shader("invocation", "exercises/11-gpu/invocation.wgsl", include_bytes!("../../../../exercises/11-gpu/invocation.wgsl")),
        shader("layout", "exercises/11-gpu/layout.wgsl", include_bytes!("../../../../exercises/11-gpu/layout.wgsl")),
        shader("hashing", "exercises/11-gpu/hashing.wgsl", include_bytes!("../../../../exercises/11-gpu/hashing.wgsl")),
        shader("births", "exercises/11-gpu/births.wgsl", include_bytes!("../../../../exercises/11-gpu/births.wgsl")),
        shader("compact", "exercises/11-gpu/compact.wgsl", include_bytes!("../../../../exercises/11-gpu/compact.wgsl")),
        shader("cull", "exercises/11-gpu/cull.wgsl", include_bytes!("../../../../exercises/11-gpu/cull.wgsl")),
    ]
}

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return gpu::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
