//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use fountain::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "rate"))]
        Box::new(rate::Rate(crate::rate::births_due)),
        #[cfg(not(without = "spawn"))]
        Box::new(spawn::Spawn { jitter: crate::spawn::jitter, spawn: crate::spawn::spawn }),
        #[cfg(not(without = "fade"))]
        Box::new(fade::Fade {
            life_share: crate::fade::life_share,
            fade: crate::fade::fade,
            draw: crate::fade::draw,
        }),
        #[cfg(not(without = "frame"))]
        Box::new(frame::Frame { integrate: crate::frame::integrate, frame: crate::frame::frame }),
        #[cfg(not(without = "sharing"))]
        Box::new(sharing::Sharing {
            to_bytes: crate::sharing::to_bytes,
            snapshot: crate::sharing::snapshot,
            edit: crate::sharing::edit,
        }),
    ]
}
