//! Cargo builds a chapter's library once. rustc alone then builds each answer against it, from a
//! private copy, so that a verdict is about those bytes and no two runs share an output.

mod diagnostics;
mod inspection;
mod library;
mod program;
mod stamp;

use std::{env, path::PathBuf, process::Command};

pub use diagnostics::{CompileErrors, Warning};
pub use library::Flavor;
pub use program::Program;
pub use stamp::{fresh_stamp, stamp};

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// The compiler that Cargo uses. The one beside it starts sooner than rustup's stand-in does.
pub fn rustc() -> PathBuf {
    let name = format!("rustc{}", env::consts::EXE_SUFFIX);
    let beside = || Some(PathBuf::from(env::var_os("CARGO")?).with_file_name(&name));
    let chosen = env::var_os("RUSTC").map(PathBuf::from);
    chosen.or_else(|| beside().filter(|path| path.is_file())).unwrap_or_else(|| name.clone().into())
}

/// Builds a chapter's library now, so that a failure is not taken for an answer's.
pub fn prepare(chapter: &crate::workbook::Chapter, flavor: Flavor) -> anyhow::Result<()> {
    library::Library::ensure(chapter, flavor).map(drop)
}
