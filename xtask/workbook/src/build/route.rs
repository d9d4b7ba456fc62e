//! The two ways of compiling a job, and which of them works here.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{
    incremental,
    job::Job,
    library::{Flavor, Library},
    shared::Shared,
    stamp, through_cargo,
};
use crate::{rust::diagnostics::Diagnostics, system::files};

const FLAVORS: [Flavor; 2] = [Flavor::Checks, Flavor::Sketch];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Direct,
    ThroughCargo,
}

pub struct Compiled {
    pub succeeded: bool,
    pub diagnostics: Diagnostics,
    /// Holds the program, and whatever else rustc has written.
    pub folder: TempDir,
    pub edited_library: Option<String>,
}

impl Job<'_> {
    pub fn compile(&self, library: &Library, route: Route) -> Result<Compiled> {
        let parent = library.scratch();
        let folder = fs::create_dir_all(&parent).and_then(|()| TempDir::new_in(&parent));
        let folder = folder.with_context(|| format!("cannot write in {}", parent.display()))?;
        let (succeeded, diagnostics) = match route {
            Route::Direct => self.compile_directly(library, folder.path())?,
            Route::ThroughCargo => through_cargo::compile(self, library, folder.path())?,
        };
        Ok(Compiled { succeeded, diagnostics, folder, edited_library: library.edited.clone() })
    }

    fn compile_directly(&self, library: &Library, folder: &Path) -> Result<(bool, Diagnostics)> {
        let shared = Shared::ensure(self, library)?;
        let extras = shared.as_ref().map(Shared::extras).unwrap_or_default();
        let compiled = incremental::compile(self, library, folder, &extras)?;
        // Only now, because the compiler may write in this folder.
        shared.filter(|_| compiled.0).map(|shared| shared.move_to(folder)).transpose()?;
        Ok(compiled)
    }
}

/// Holds the stamp of the tools with which the direct call has failed. Others get a new chance.
fn marker(root: &Path, flavor: Flavor) -> PathBuf {
    root.join(format!(".workbook/cache/{}-through-cargo", flavor.profile()))
}

pub fn route(root: &Path, flavor: Flavor) -> Route {
    match fs::read_to_string(marker(root, flavor)) {
        Ok(failed) if failed == stamp::of_tools(root).to_string() => Route::ThroughCargo,
        _ => Route::Direct,
    }
}

pub fn goes_through_cargo(root: &Path) -> bool {
    FLAVORS.iter().any(|&flavor| route(root, flavor) == Route::ThroughCargo)
}

/// Gives the direct call another chance.
pub fn forget_routes(root: &Path) {
    // Usually there is nothing to forget.
    FLAVORS.iter().for_each(|&flavor| drop(fs::remove_file(marker(root, flavor))));
}

pub fn keep_to_cargo(root: &Path, flavor: Flavor) {
    // If this is lost, the next run finds out again.
    let _ = files::replace(&marker(root, flavor), stamp::of_tools(root).to_string().as_bytes());
}
