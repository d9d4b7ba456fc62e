//! What a release has promised: that whatever follows its manual keeps working, and that whatever
//! it has stored still opens. `record.py` makes the archive from the release's own programs.
//!
//! They build every chapter, so they run only with `--ignored`.

#[path = "../common/mod.rs"]
mod common;
mod release;
mod shown;
mod stored;
