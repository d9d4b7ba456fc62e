//! The language of a chapter's exercises.

use serde::Deserialize;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// rustc compiles an answer into the chapter's program.
    #[default]
    Rust,
    /// The chapter's program reads an answer when it starts.
    Wgsl,
}

impl Language {
    pub const ENDINGS: [&str; 2] = [Self::Rust.ending(), Self::Wgsl.ending()];

    pub const fn ending(self) -> &'static str {
        match self {
            Self::Rust => ".rs",
            Self::Wgsl => ".wgsl",
        }
    }

    /// What marks a gap in a starter.
    pub fn todo(self) -> &'static str {
        match self {
            Self::Rust => "todo!",
            Self::Wgsl => "todo()",
        }
    }
}
