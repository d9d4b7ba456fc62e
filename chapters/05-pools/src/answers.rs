//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use pools::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "population"))]
        Box::new(population::Population {
            alive: crate::population::alive,
            affordable: crate::population::affordable,
            pixel_ceiling: crate::population::pixel_ceiling,
            bare_share: crate::population::bare_share,
        }),
        #[cfg(not(without = "slots"))]
        Box::new(slots::SlotRules {
            new: crate::slots::new,
            take: crate::slots::take,
            release: crate::slots::release,
            retire: crate::slots::retire,
        }),
        #[cfg(not(without = "swap"))]
        Box::new(swap::SwapRules {
            add: crate::swap::add,
            remove: crate::swap::remove,
            retire: crate::swap::retire,
        }),
        #[cfg(not(without = "budget"))]
        Box::new(budget::Budget(crate::budget::emit)),
        #[cfg(not(without = "offscreen"))]
        Box::new(offscreen::Offscreen {
            is_far_outside: crate::offscreen::is_far_outside,
            is_done: crate::offscreen::is_done,
        }),
    ]
}
