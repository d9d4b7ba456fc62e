// Written from chapter.toml by `cargo xtask verify --record`. Do not edit.
//! The chapter, finished.

#[cfg(test)]
#[path = "../solution_tests.rs"]
mod tests;

#[path = "../answers.rs"]
mod answers;

#[rustfmt::skip]
fn shaders() -> particle_check::Shaders {
    let shader = |section: &str, file, text| (section.into(), particle_check::Source::new(file, text));
    vec![
        shader("invocation", "solutions/11-gpu/invocation.wgsl", include_bytes!("../../../../solutions/11-gpu/invocation.wgsl")),
        shader("layout", "solutions/11-gpu/layout.wgsl", include_bytes!("../../../../solutions/11-gpu/layout.wgsl")),
        shader("hashing", "solutions/11-gpu/hashing.wgsl", include_bytes!("../../../../solutions/11-gpu/hashing.wgsl")),
        shader("births", "solutions/11-gpu/births.wgsl", include_bytes!("../../../../solutions/11-gpu/births.wgsl")),
        shader("compact", "solutions/11-gpu/compact.wgsl", include_bytes!("../../../../solutions/11-gpu/compact.wgsl")),
        shader("cull", "solutions/11-gpu/cull.wgsl", include_bytes!("../../../../solutions/11-gpu/cull.wgsl")),
    ]
}

fn main() -> std::process::ExitCode {
    #[cfg(feature = "sketch")]
    return gpu::sketch::run(answers::all());
    #[cfg(not(feature = "sketch"))]
    particle_check::serve(&answers::all())
}
