//! Cargo builds a chapter's library once. rustc alone then builds each answer against it, from a
//! private copy, so that a verdict is about those bytes and no two runs share an output.
//! `recovery` is for when that does not work.

mod diagnostics;
mod direct;
mod inspection;
mod job;
mod library;
mod program;
mod recovery;
mod report;
mod stamp;
mod through_cargo;
mod toolchain;
mod turn;

use std::{env, path::PathBuf, process::Command};

pub use diagnostics::{CompileErrors, Warning};
pub use inspection::Calls;
pub use library::{DamagedSource, Flavor};
pub use program::Program;
pub use recovery::{BrokenStarter, forget_routes, goes_through_cargo};
pub use report::Metadata;
pub use stamp::{fresh_stamp, stamp, stamp_of};
pub use through_cargo::wrap_rustc;
pub use toolchain::Toolchain;

use crate::workbook::Chapter;

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Cargo's usual compiler, for use before Cargo has reported its [`Toolchain`].
pub fn rustc() -> PathBuf {
    let name = format!("rustc{}", env::consts::EXE_SUFFIX);
    let beside = || Some(PathBuf::from(env::var_os("CARGO")?).with_file_name(&name));
    let chosen = env::var_os("RUSTC").map(PathBuf::from);
    chosen.or_else(|| beside().filter(|path| path.is_file())).unwrap_or_else(|| name.clone().into())
}

/// Builds a chapter's library now, and says what with.
pub fn prepare(chapter: &Chapter, flavor: Flavor) -> anyhow::Result<Toolchain> {
    Ok(library::Library::ensure(chapter, flavor)?.toolchain)
}
