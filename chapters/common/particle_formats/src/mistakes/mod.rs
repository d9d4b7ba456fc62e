//! Recognises known mistakes by what an answer gives. The harness and the book's pages share this.

mod behaviour;
mod naming;
mod recorded;

pub use behaviour::{Behaviour, digest, is_same_digest, same_outputs};
pub use naming::{Catalogue, Names};
pub use recorded::{Combination, Digest, Fingerprint};
