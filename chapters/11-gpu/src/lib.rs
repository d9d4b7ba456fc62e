//! Chapter 11, `gpu`: all that its starter and its solution share.

#[cfg(feature = "sketch")]
pub mod bench;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use support::shader::Shader;

use particle_check::{Answer, Source};

/// The checks of a section, for this text of its shader.
#[must_use]
pub fn answer(section: &str, source: Source) -> Option<Box<dyn Answer>> {
    use sections::*;
    let shader = Shader::new(source);
    Some(match section {
        "invocation" => Box::new(invocation::Invocation(shader)),
        "layout" => Box::new(layout::Layout(shader)),
        "hashing" => Box::new(hashing::Hashing(shader)),
        "births" => Box::new(births::Births(shader)),
        "compact" => Box::new(compact::Compact(shader)),
        "cull" => Box::new(cull::Cull(shader)),
        _ => return None,
    })
}
