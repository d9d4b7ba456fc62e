//! Chapter 12, `effects`: the code that its starter and its solution both use.

#[cfg(feature = "bench")]
pub mod bench;
#[cfg(any(test, doctest))]
mod pages;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod types;

pub use types::{Emitter, Event, GAP, Key, Look, MOST_HITS, Particle, Rule, Segment, Surface};
