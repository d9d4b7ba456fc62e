//! Writes a set of files into a new folder, and never over anything.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use super::{archive, files::Files};

/// Refuses a place that holds anything, even a hidden file.
pub fn ensure_free(place: &Path) -> Result<()> {
    let is_empty_folder = || fs::read_dir(place).is_ok_and(|mut entries| entries.next().is_none());
    let is_free = place.symlink_metadata().is_err() || !archive::is_zip(place) && is_empty_folder();
    ensure!(
        is_free,
        "{} already exists and is not an empty folder, so nothing was written. Choose another name",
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
