//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use memory::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "clock"))]
        Box::new(clock::Pace(crate::clock::advance)),
        #[cfg(not(without = "expiry"))]
        Box::new(expiry::Expiry {
            is_dead: crate::expiry::is_dead,
            remove_dead: crate::expiry::remove_dead,
        }),
        #[cfg(not(without = "history"))]
        Box::new(history::History {
            newborn: crate::history::newborn,
            remember: crate::history::remember,
        }),
        #[cfg(not(without = "cadence"))]
        Box::new(cadence::Births {
            birth_due: crate::cadence::birth_due,
            generator: crate::cadence::generator,
        }),
        #[cfg(not(without = "controls"))]
        Box::new(controls::Controls {
            set_paused: crate::controls::set_paused,
            reset: crate::controls::reset,
            resize: crate::controls::resize,
            frame: crate::controls::frame,
        }),
        #[cfg(not(without = "design"))]
        Box::new(design::Look {
            design: crate::design::design,
            draw_trail: crate::design::draw_trail,
            draw_head: crate::design::draw_head,
        }),
    ]
}
