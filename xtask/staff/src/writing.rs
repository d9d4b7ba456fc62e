//! Writes a set of files into a new folder or a new zip, and never over anything.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};
use workbook::system::{
    archive,
    files::{self, Files},
};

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

/// The same, as a zip in which each path begins with `prefix`.
pub fn write_zip(file: &Path, prefix: &str, files: &Files) -> Result<()> {
    let zip = zip(files.iter().map(|(path, bytes)| (format!("{prefix}{path}"), &bytes[..])))?;
    let written = std::path::absolute(file).and_then(|file| {
        Ok(files::draft(file.parent().unwrap_or(&file), &zip)?.persist_noclobber(&file)?)
    });
    written.map(drop).with_context(|| format!("cannot write {}", file.display()))
}

/// The same files give the same zip. One that starts with `#!` may be run.
pub fn zip<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>> {
    // Never a time that some time zone has yet to reach, or Cargo would build again and again.
    let long_ago = UtcDateTime::from_unix(1_000_000_000);
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o100_755 } else { 0o100_644 };
        let file = zip.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, settings) = file.unix_permissions(mode).last_modified(long_ago).start()?;
        let mut writer = settings.wrap(DeflateEncoder::new(&mut entry, Compression::new(3)));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}
