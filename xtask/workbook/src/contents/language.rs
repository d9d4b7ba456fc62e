//! The language of an exercise.

use serde::Deserialize;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// rustc compiles an answer into the chapter's program.
    #[default]
    Rust,
    /// The chapter's program reads an answer when it starts.
    Wgsl,
    /// rustc includes an answer as text, in a module of the section's name.
    Toml,
}

impl Language {
    pub const ENDINGS: [&str; 3] = [Self::Rust.ending(), Self::Wgsl.ending(), Self::Toml.ending()];

    pub const fn ending(self) -> &'static str {
        match self {
            Self::Rust => ".rs",
            Self::Wgsl => ".wgsl",
            Self::Toml => ".toml",
        }
    }

    /// What marks a gap in a starter.
    pub fn todo(self) -> &'static str {
        match self {
            Self::Rust | Self::Toml => "todo!",
            Self::Wgsl => "todo()",
        }
    }
}
