//! Files as people send them, in a folder, a zip or a tar. Nothing is ever unpacked onto the disk, and no
//! link is followed, so a name cannot lead anywhere.

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::{
    Compression,
    read::{DeflateDecoder, MultiGzDecoder},
    write::DeflateEncoder,
};
use particle_formats::{MAX_FILE_BYTES, thousands};
use rawzip::{
    CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipArchiveWriter, time::UtcDateTime,
};

use crate::{files, interrupt};

/// What tools leave behind. They may hold copies of exercises, which are nobody's work.
const CLUTTER: [&str; 4] = ["target", "__MACOSX", ".git", ".workbook"];
const MOST_ITEMS: u64 = 200_000;
const DEEPEST: usize = 40;
/// A tar has no index, so all of it must be unpacked to be read. A workbook with its `target/` fits.
const MOST_TAR_BYTES: u64 = 2 << 30;
const ARCHIVES: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Link,
    /// Its name has a `..`, or starts at the root of a disk.
    Stray,
}

pub struct Item<'a> {
    /// With `/` between its parts.
    pub path: String,
    pub kind: Kind,
    /// As the archive claims it.
    pub size: u64,
    /// Unless it is in an archive.
    pub on_disk: Option<PathBuf>,
    open: &'a dyn Fn() -> Result<Box<dyn Read + 'a>>,
}

impl Item<'_> {
    /// The error is the rest of a sentence that begins with the path.
    pub fn read(&self) -> Result<Vec<u8>> {
        match self.kind {
            Kind::File => {}
            Kind::Link => bail!("is a link, and links are not followed"),
            Kind::Stray => bail!("leads out of the zip"),
        }
        let mut bytes = Vec::new();
        let too_large = || format!("unpacks to over the limit of {} MiB", MAX_FILE_BYTES >> 20);
        ensure!(self.size <= MAX_FILE_BYTES, too_large());
        let read = (self.open)()?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|error| anyhow!("is damaged: {error}"))?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, too_large());
        Ok(bytes)
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// The name without its ending, if that is an archive's which can be read.
pub fn archive_stem(name: &str) -> Option<&str> {
    let small = name.to_ascii_lowercase();
    ARCHIVES.iter().find_map(|ending| Some(&name[..small.strip_suffix(ending)?.len()]))
}

/// Shows `visitor` all but the clutter. A name that a zip has twice is shown twice.
pub fn visit(bundle: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let mut items = 0;
    let mut count = || {
        items += 1;
        ensure!(items <= MOST_ITEMS, "it holds over the limit of {} files", thousands(MOST_ITEMS));
        Ok(interrupt::check()?)
    };
    if bundle.is_dir() {
        visit_folder(bundle, "", &mut count, visitor)
    } else if !is_zip(bundle) && archive_stem(&files::name(bundle)).is_some() {
        visit_tar(bundle, &mut count, visitor)
    } else {
        visit_zip(bundle, &mut count, visitor)
    }
}

/// Shows `visitor` one file, or a link, under the name `path`.
pub fn visit_file(file: &Path, path: String, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let metadata = file.symlink_metadata()?;
    // Reading a pipe or a device might never end.
    let open = || -> Result<Box<dyn Read>> {
        ensure!(metadata.is_file(), "is no ordinary file");
        Ok(Box::new(File::open(file).context("cannot be read")?))
    };
    let kind = if metadata.is_symlink() { Kind::Link } else { Kind::File };
    let on_disk = metadata.is_file().then(|| file.to_owned());
    visitor(&Item { path, kind, size: metadata.len(), on_disk, open: &open });
    Ok(())
}

fn visit_folder(
    folder: &Path,
    prefix: &str,
    count: &mut dyn FnMut() -> Result<()>,
    visitor: &mut dyn FnMut(&Item<'_>),
) -> Result<()> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.with_context(|| format!("the folder ./{prefix} cannot be read"))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        count()?;
        let (file, metadata) = (entry.path(), entry.metadata()?);
        let name = files::name(&file);
        let path = format!("{prefix}{name}");
        if CLUTTER.contains(&name.as_str()) {
            continue;
        }
        if !metadata.is_dir() {
            visit_file(&file, path, visitor)?;
        } else if prefix.matches('/').count() < DEEPEST {
            visit_folder(&file, &format!("{path}/"), count, visitor)?;
        }
    }
    Ok(())
}

fn visit_zip(
    file: &Path,
    count: &mut dyn FnMut() -> Result<()>,
    visitor: &mut dyn FnMut(&Item<'_>),
) -> Result<()> {
    let damaged = |error| anyhow!("the zip is damaged, or is no zip ({error})");
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let zip = ZipArchive::from_file(File::open(file)?, &mut buffer).map_err(damaged)?;
    let mut entries = zip.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        count()?;
        let Some((path, kind)) = name_of(entry.file_path().as_bytes(), entry.mode().is_symlink())
        else {
            continue;
        };
        let open = || -> Result<Box<dyn Read + '_>> {
            ensure!(!entry.flags().is_encrypted(), "is locked with a password");
            let packed = zip.get_entry(entry.wayfinder()).context("is damaged")?;
            Ok(match entry.compression_method() {
                CompressionMethod::STORE => Box::new(packed.verifying_reader(packed.reader())),
                CompressionMethod::DEFLATE => {
                    Box::new(packed.verifying_reader(DeflateDecoder::new(packed.reader())))
                }
                other => bail!("is packed by the method {other}, and only Deflate can be read"),
            })
        };
        visitor(&Item {
            path,
            kind,
            size: entry.uncompressed_size_hint(),
            on_disk: None,
            open: &open,
        });
    }
    Ok(())
}

fn visit_tar(
    file: &Path,
    count: &mut dyn FnMut() -> Result<()>,
    visitor: &mut dyn FnMut(&Item<'_>),
) -> Result<()> {
    let is_plain = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tar"));
    let file = File::open(file)?;
    let bytes: Box<dyn Read> =
        if is_plain { Box::new(file) } else { Box::new(MultiGzDecoder::new(file)) };
    let mut tar = tar::Archive::new(bytes.take(MOST_TAR_BYTES));
    let damaged = |error| anyhow!("the archive is damaged, or is no tar ({error})");
    let too_large = || format!("it unpacks to over the limit of {} GiB", MOST_TAR_BYTES >> 30);
    for entry in tar.entries().map_err(damaged)? {
        count()?;
        let entry = entry.map_err(damaged)?;
        let (sort, size) = (entry.header().entry_type(), entry.size());
        ensure!(entry.raw_file_position().saturating_add(size) < MOST_TAR_BYTES, too_large());
        let is_link = sort.is_symlink() || sort.is_hard_link();
        let name = name_of(&entry.path_bytes(), is_link).filter(|_| is_link || sort.is_file());
        let Some((path, kind)) = name else { continue };
        let entry = RefCell::new(Some(entry));
        let open = || -> Result<Box<dyn Read + '_>> {
            Ok(Box::new(entry.take().context("can be read only once")?))
        };
        visitor(&Item { path, kind, size, on_disk: None, open: &open });
    }
    Ok(())
}

/// Of a file in an archive. `None` for a folder, or for clutter.
fn name_of(raw: &[u8], is_link: bool) -> Option<(String, Kind)> {
    // Windows PowerShell writes backslashes.
    let path = String::from_utf8_lossy(raw).replace('\\', "/");
    let parts: Vec<_> = path.split('/').collect();
    if path.ends_with('/') || parts.iter().any(|part| CLUTTER.contains(part)) {
        return None;
    }
    let kind = match parts.contains(&"..") || parts[0].is_empty() || parts[0].ends_with(':') {
        true => Kind::Stray,
        false if is_link => Kind::Link,
        false => Kind::File,
    };
    Some((parts.into_iter().filter(|&part| part != ".").collect::<Vec<_>>().join("/"), kind))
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
