//! Cargo and rustc, and what Cargo says of the workspace.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::process;

const LIMIT: Duration = Duration::from_secs(3600);

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Cargo's usual compiler, for use before Cargo has reported its toolchain.
pub fn rustc() -> PathBuf {
    let name = format!("rustc{}", env::consts::EXE_SUFFIX);
    let beside = || Some(PathBuf::from(env::var_os("CARGO")?).with_file_name(&name));
    let chosen = env::var_os("RUSTC").map(PathBuf::from);
    chosen.or_else(|| beside().filter(|path| path.is_file())).unwrap_or_else(|| name.clone().into())
}

#[derive(Deserialize)]
pub struct Metadata {
    pub target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    dependencies: Vec<Dependency>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dependency {
    pub name: String,
    pub req: String,
    pub path: Option<PathBuf>,
    optional: bool,
    /// Set for those of tests and build scripts.
    kind: Option<String>,
}

impl Metadata {
    pub fn ask(root: &Path) -> Result<Self> {
        let mut command = cargo();
        command.current_dir(root).args(["metadata", "--no-deps", "--format-version", "1"]);
        let output = process::output(&mut command, LIMIT)?;
        ensure!(
            output.succeeded(),
            "Cargo cannot read the workbook.\n\n{}",
            output.stderr.trim_end()
        );
        serde_json::from_str(&output.stdout).context("cannot read what `cargo metadata` says")
    }

    /// Those that a package always has.
    pub fn dependencies_of(&self, package: &str) -> impl Iterator<Item = &Dependency> {
        let own = self.packages.iter().filter(move |own| own.name == package);
        let all = own.flat_map(|package| &package.dependencies);
        all.filter(|dependency| !dependency.optional && dependency.kind.is_none())
    }
}
