//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use forces::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "attract"))]
        Box::new(attract::Attract {
            pull: crate::attract::pull,
            energy: crate::attract::energy,
            step: crate::attract::step,
        }),
        #[cfg(not(without = "flow"))]
        Box::new(flow::Flow {
            curl: crate::flow::curl,
            softness: crate::flow::softness,
            add_light: crate::flow::add_light,
        }),
        #[cfg(not(without = "rope"))]
        Box::new(rope::Rope {
            verlet: crate::rope::verlet,
            satisfy: crate::rope::satisfy,
            step: crate::rope::step,
        }),
        #[cfg(not(without = "flock"))]
        Box::new(flock::Flock { steer: crate::flock::steer, step: crate::flock::step }),
        #[cfg(not(without = "collide"))]
        Box::new(collide::Collide {
            normal: crate::collide::normal,
            bounce: crate::collide::bounce,
            separate: crate::collide::separate,
        }),
    ]
}
