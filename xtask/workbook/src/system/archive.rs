//! Files as people send them, in a folder or a zip. Nothing is ever unpacked onto the disk, and no
//! link is followed, so a name cannot lead anywhere.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};
use particle_formats::{MAX_FILE_BYTES, thousands};
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive};

use super::{files, interrupt};

/// What tools leave behind. They may hold copies of exercises, which are nobody's work.
const CLUTTER: [&str; 4] = ["target", "__MACOSX", ".git", ".workbook"];
const MOST_ITEMS: u64 = 200_000;
const DEEPEST: usize = 40;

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
    pub open: &'a dyn Fn() -> Result<Box<dyn Read + 'a>>,
}

impl Item<'_> {
    /// The error is the rest of a sentence that begins with the path.
    pub fn read(&self) -> Result<Vec<u8>> {
        match self.kind {
            Kind::File => {}
            Kind::Link => bail!("is a link, and links are not followed"),
            Kind::Stray => bail!("points outside the zip"),
        }
        let mut bytes = Vec::new();
        ensure!(self.size <= MAX_FILE_BYTES, too_large());
        let read = (self.open)()?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|error| anyhow!("is damaged: {error}"))?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, too_large());
        Ok(bytes)
    }
}

fn too_large() -> String {
    format!("is over the limit of {} MiB when unpacked", MAX_FILE_BYTES >> 20)
}

fn inflated(packed: impl Read) -> Result<Vec<u8>> {
    let (mut bytes, mut room) = (Vec::new(), vec![0; MAX_FILE_BYTES as usize + 1]);
    packed.take(2 * MAX_FILE_BYTES).read_to_end(&mut bytes).context("is damaged")?;
    match decompress_slice_iter_to_slice(&mut room, [&bytes[..]].into_iter(), false, true) {
        Ok(length) => Ok(room[..length].to_vec()),
        Err(TINFLStatus::HasMoreOutput) => bail!(too_large()),
        Err(_) => bail!("is damaged: it cannot be unpacked"),
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Shows `visitor` all but the clutter. A name that a zip has twice is shown twice.
pub fn visit(place: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    match place.is_dir() {
        true => visit_folder(place, "", &mut counter(), visitor),
        false => visit_zip(place, visitor),
    }
}

/// To be called for each item. It fails past the limit, and after Ctrl-C.
pub fn counter() -> impl FnMut() -> Result<()> {
    let mut items = 0;
    move || {
        items += 1;
        ensure!(items <= MOST_ITEMS, "it is over the limit of {} files", thousands(MOST_ITEMS));
        Ok(interrupt::check()?)
    }
}

/// Shows `visitor` one file, or a link, under the name `path`.
pub fn visit_file(file: &Path, path: String, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let metadata = file.symlink_metadata()?;
    // Reading a pipe or a device might never end.
    let open = || -> Result<Box<dyn Read>> {
        ensure!(metadata.is_file(), "is not an ordinary file");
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
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<_> =
        entries.with_context(|| format!("the folder ./{prefix} cannot be read"))?;
    entries.sort();
    for file in entries {
        count()?;
        let name = files::name(&file);
        let path = format!("{prefix}{name}");
        if CLUTTER.contains(&name.as_str()) {
            continue;
        }
        if !file.symlink_metadata()?.is_dir() {
            visit_file(&file, path, visitor)?;
        } else if prefix.matches('/').count() < DEEPEST {
            visit_folder(&file, &format!("{path}/"), count, visitor)?;
        }
    }
    Ok(())
}

fn visit_zip(file: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let damaged = |error| anyhow!("the zip is damaged, or is not a zip ({error})");
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let zip = ZipArchive::from_file(File::open(file)?, &mut buffer).map_err(damaged)?;
    let (mut entries, mut count) = (zip.entries(&mut buffer), counter());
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
                    Box::new(packed.verifying_reader(io::Cursor::new(inflated(packed.reader())?)))
                }
                other => {
                    bail!("is compressed with the method {other}, but only Deflate can be read")
                }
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

/// Of a file in an archive. `None` for a folder, or for clutter.
pub fn name_of(raw: &[u8], is_link: bool) -> Option<(String, Kind)> {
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
