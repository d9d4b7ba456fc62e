//! What the test programs beside this folder have in common.

#![allow(dead_code, reason = "each of them uses a part")]

use std::{
    fs::{self, File},
    path::Path,
};

/// Of the workbook that these tests are part of.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// Keeps modification times, by which Cargo knows the copy for what it has already built.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
        let modified = fs::metadata(from).unwrap().modified().unwrap();
        File::options().write(true).open(to).unwrap().set_modified(modified).unwrap();
    }
}

/// Without its manual. With [`target`] as its build folder, it finds its libraries built.
pub fn copy_workbook(to: &Path) {
    for part in "Cargo.toml Cargo.lock chapters exercises fixtures solutions xtask".split(' ') {
        copy(&root().join(part), &to.join(part));
    }
}
