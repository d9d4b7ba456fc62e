//! The zip format. A student's commands build no packer, so the staff's bring their own methods.

use std::{
    fs::File,
    io::{self, Read, Write},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};
use particle_formats::MAX_FILE_BYTES;
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveEntryWayfinder,
    ZipArchiveWriter, time::UtcDateTime,
};

pub type Stream<'a> = Box<dyn Read + 'a>;
/// For every method but Store. The error is the rest of a sentence that begins with the path.
pub type Unpack = for<'a> fn(CompressionMethod, Stream<'a>) -> Result<Stream<'a>>;
pub type Deflate = fn(&[u8]) -> io::Result<Vec<u8>>;

pub struct Zip {
    archive: ZipArchive<FileReader>,
    unpack: Unpack,
}

#[derive(Clone)]
pub struct Entry {
    pub name: Vec<u8>,
    pub is_link: bool,
    /// As the zip claims it.
    pub size: u64,
    pub stored_size: u64,
    is_locked: bool,
    method: CompressionMethod,
    place: ZipArchiveEntryWayfinder,
}

fn damaged(error: rawzip::Error) -> anyhow::Error {
    anyhow!("the zip is damaged, or is not a zip ({error})")
}

impl Zip {
    pub fn open(file: File, unpack: Unpack) -> Result<Self> {
        let archive = ZipArchive::from_file(file, &mut vec![0; RECOMMENDED_BUFFER_SIZE]);
        Ok(Self { archive: archive.map_err(damaged)?, unpack })
    }

    /// As the zip claims it.
    pub fn length(&self) -> u64 {
        self.archive.entries_hint()
    }

    pub fn for_each(&self, visitor: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let mut entries = self.archive.entries(&mut buffer);
        while let Some(entry) = entries.next_entry().map_err(damaged)? {
            visitor(Entry {
                name: entry.file_path().as_bytes().to_vec(),
                is_link: entry.mode().is_symlink(),
                size: entry.uncompressed_size_hint(),
                stored_size: entry.compressed_size_hint(),
                is_locked: entry.flags().is_encrypted(),
                method: entry.compression_method(),
                place: entry.wayfinder(),
            })?;
        }
        Ok(())
    }

    /// The error is the rest of a sentence that begins with the path.
    pub fn read(&self, entry: &Entry) -> Result<Stream<'_>> {
        ensure!(!entry.is_locked, "is locked with a password");
        let packed = self.archive.get_entry(entry.place).context("is damaged")?;
        let bytes: Stream<'_> = match entry.method {
            CompressionMethod::STORE => Box::new(packed.reader()),
            method => (self.unpack)(method, Box::new(packed.reader()))?,
        };
        Ok(Box::new(packed.verifying_reader(bytes)))
    }
}

/// Unpacks a small file, all at once.
pub fn inflate(method: CompressionMethod, packed: Stream<'_>) -> Result<Stream<'_>> {
    ensure!(
        method == CompressionMethod::DEFLATE,
        "is compressed with the method {method}, but only Deflate can be read"
    );
    let (mut bytes, mut room) = (Vec::new(), vec![0; MAX_FILE_BYTES as usize + 1]);
    packed.take(2 * MAX_FILE_BYTES).read_to_end(&mut bytes).context("is damaged")?;
    match decompress_slice_iter_to_slice(&mut room, [&bytes[..]].into_iter(), false, true) {
        Ok(length) => Ok(Box::new(io::Cursor::new(room).take(length as u64))),
        Err(TINFLStatus::HasMoreOutput) => bail!(too_large()),
        Err(_) => bail!("is damaged: it cannot be unpacked"),
    }
}

pub(super) fn too_large() -> String {
    format!("is over the limit of {} MiB when unpacked", MAX_FILE_BYTES >> 20)
}

/// The same files give the same zip. One that starts with `#!` may be run.
pub fn write(
    files: &mut dyn Iterator<Item = (String, &[u8])>,
    deflate: Option<Deflate>,
) -> Result<Vec<u8>> {
    // Never a time that some time zone has yet to reach, or Cargo would build again and again.
    let long_ago = UtcDateTime::from_unix(1_000_000_000);
    let method = deflate.map_or(CompressionMethod::STORE, |_| CompressionMethod::DEFLATE);
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") { 0o100_755 } else { 0o100_644 };
        let file = zip.new_file(path.as_str()).compression_method(method);
        let (mut entry, settings) = file.unix_permissions(mode).last_modified(long_ago).start()?;
        let mut checksum = settings.wrap(io::sink());
        checksum.write_all(bytes)?;
        entry.write_all(
            deflate.map(|deflate| deflate(bytes)).transpose()?.as_deref().unwrap_or(bytes),
        )?;
        entry.finish(checksum.finish()?.1)?;
    }
    Ok(zip.finish()?)
}
