//! What the doctor has found, and what to do about it.

pub enum Finding {
    Sound(String),
    /// The checks work all the same.
    Limited {
        what: String,
        mend: String,
    },
    /// Each line of `mend` is one way to mend it.
    Broken {
        what: String,
        mend: String,
    },
}
