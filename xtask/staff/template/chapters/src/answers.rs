//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use CHAPTER::sections::*;

pub fn all() -> particle_check::Answers {
    // In each entry the first path is the checks', and the one in `super` is the answer's.
    vec![
        #[cfg(not(without = "SECTION"))]
        Box::new(SECTION::Hooke(super::SECTION::pull)),
    ]
}
