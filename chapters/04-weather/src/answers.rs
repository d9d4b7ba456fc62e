//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use weather::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "draw"))]
        Box::new(draw::Draw { around: crate::draw::around, draw: crate::draw::draw }),
        #[cfg(not(without = "forces"))]
        Box::new(forces::Forces {
            force: crate::forces::force,
            advance: crate::forces::advance,
            steady_velocity: crate::forces::steady_velocity,
        }),
        #[cfg(not(without = "streams"))]
        Box::new(streams::Streams { stream: crate::streams::stream, unit: crate::streams::unit }),
        #[cfg(not(without = "blend"))]
        Box::new(blend::Blend {
            color: crate::blend::color,
            over: crate::blend::over,
            paint: crate::blend::paint,
        }),
        #[cfg(not(without = "snow"))]
        Box::new(snow::Snow(crate::snow::snow)),
    ]
}
