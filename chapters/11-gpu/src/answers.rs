//! Hands a binary's shaders to the chapter. Part of each binary, not of the library.

pub fn all() -> particle_check::Answers {
    let shaders = crate::shaders().into_iter();
    shaders.filter_map(|(section, source)| gpu::answer(&section, source)).collect()
}
