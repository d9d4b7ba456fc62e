//! Hands the functions that a binary has mounted to the chapter. Part of each binary, not of the library.

use batches::sections::*;

pub fn all() -> particle_check::Answers {
    vec![
        #[cfg(not(without = "recycle"))]
        Box::new(recycle::Recycle {
            raindrop: crate::recycle::raindrop,
            snowflake: crate::recycle::snowflake,
            flutter: crate::recycle::flutter,
            step: crate::recycle::step,
        }),
        #[cfg(not(without = "quads"))]
        Box::new(quads::QuadRules {
            six_vertices: crate::quads::six_vertices,
            four_vertices: crate::quads::four_vertices,
            indices: crate::quads::indices,
        }),
        #[cfg(not(without = "batch"))]
        Box::new(batch::Fill(crate::batch::fill)),
        #[cfg(not(without = "bursts"))]
        Box::new(bursts::Bursts {
            fall: crate::bursts::fall,
            confetti: crate::bursts::confetti,
            spark: crate::bursts::spark,
        }),
    ]
}
