//! A workbook for students: what goes into one, and the list by which `update` knows it.

mod contents;
pub mod inventory;
mod omissions;
mod readme;
pub mod recordings;
mod references;
mod selection;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use crate::{bundle, files};
pub use contents::gather;
pub use readme::with_chapters_of;

/// By path from the root, with `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Refuses a place that holds anything, even a hidden file.
pub fn ensure_free(place: &Path) -> Result<()> {
    let is_empty_folder = || fs::read_dir(place).is_ok_and(|mut entries| entries.next().is_none());
    let is_free = place.symlink_metadata().is_err() || !bundle::is_zip(place) && is_empty_folder();
    ensure!(
        is_free,
        "{} already holds something, so nothing was written. Name a new place",
        place.display()
    );
    Ok(())
}

/// Writes all of them or none, and over no other file.
pub fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    ensure_free(folder)?;
    let write = |(path, bytes): (&String, &Vec<u8>)| -> io::Result<()> {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        File::create_new(file)?.write_all(bytes)
    };
    let written = files.iter().try_for_each(write);
    if written.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::AlreadyExists) {
        for top in files.keys().filter_map(|path| path.split('/').next()) {
            // Most of them were never written.
            let _ =
                fs::remove_dir_all(folder.join(top)).or_else(|_| fs::remove_file(folder.join(top)));
        }
    }
    written.with_context(|| format!("cannot write in {}", folder.display()))
}

/// The same, as a zip in which each path begins with `prefix`.
pub fn write_zip(file: &Path, prefix: &str, files: &Files) -> Result<()> {
    let zip =
        bundle::zip(files.iter().map(|(path, bytes)| (format!("{prefix}{path}"), &bytes[..])))?;
    let written = std::path::absolute(file).and_then(|file| {
        Ok(files::draft(file.parent().unwrap_or(&file), &zip)?.persist_noclobber(&file)?)
    });
    written.map(drop).with_context(|| format!("cannot write {}", file.display()))
}
