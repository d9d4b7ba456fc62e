//! Writes a set of files into a new zip, and never over anything.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};
use workbook::system::files::{self, Files};

/// Writes all of them or none. Each path begins with `prefix`.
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
