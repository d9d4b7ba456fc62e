//! Writes a set of files into a new zip, and never over anything.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::DeflateEncoder};
use workbook::system::{
    files::{self, Files},
    zip,
};

/// Writes all of them or none. Each path begins with `prefix`.
pub fn write_zip(file: &Path, prefix: &str, files: &Files) -> Result<()> {
    let zip = zip(files.iter().map(|(path, bytes)| (format!("{prefix}{path}"), &bytes[..])))?;
    let written = std::path::absolute(file).and_then(|file| {
        Ok(files::draft(file.parent().unwrap_or(&file), &zip)?.persist_noclobber(&file)?)
    });
    written.map(drop).with_context(|| format!("cannot write {}", file.display()))
}

pub fn zip<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>> {
    zip::write(&mut files.into_iter(), Some(deflate))
}

fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes)?;
    encoder.finish()
}
