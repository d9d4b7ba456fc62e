//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use motion::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "drift"))]
        Box::new(drift::Drift(crate::drift::drift)),
        #[cfg(not(without = "step"))]
        Box::new(step::Step(crate::step::step)),
        #[cfg(not(without = "edges"))]
        Box::new(edges::Edges { walls: crate::edges::walls, bounce: crate::edges::bounce }),
        #[cfg(not(without = "finite"))]
        Box::new(finite::Finite(crate::finite::try_update)),
    ]
}
