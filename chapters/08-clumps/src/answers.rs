//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use clumps::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "wander"))]
        Box::new(wander::WanderRules { turn: crate::wander::turn, wander: crate::wander::wander }),
        #[cfg(not(without = "swallow"))]
        Box::new(swallow::SwallowRules {
            choose: crate::swallow::choose,
            swallow: crate::swallow::swallow,
            resolve: crate::swallow::resolve,
        }),
        #[cfg(not(without = "burst"))]
        Box::new(burst::BurstRules {
            is_giant: crate::burst::is_giant,
            add_strain: crate::burst::add_strain,
            is_due: crate::burst::is_due,
            burst: crate::burst::burst,
        }),
        #[cfg(not(without = "world"))]
        Box::new(world::WorldRules { step: crate::world::step, lines: crate::world::lines }),
    ]
}
