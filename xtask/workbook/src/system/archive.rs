//! Files as people send them, in a folder or a zip. No name in an archive ever becomes a path on the
//! disk, and no link is followed, so a name cannot lead anywhere.

use std::{
    cell::Cell,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use particle_formats::{MAX_FILE_BYTES, thousands};

use super::{
    files, interrupt,
    zip::{self, Entry, Stream, Zip, too_large},
};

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
    /// What it takes up where it lies.
    pub stored_size: u64,
    /// Unless it is in an archive.
    pub on_disk: Option<PathBuf>,
    pub open: &'a dyn Fn() -> Result<Stream<'a>>,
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

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Shows `visitor` all but the clutter. A name that a zip has twice is shown twice.
pub fn visit(place: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let counter = &Counter::default();
    match place.is_dir() {
        true => visit_folder(place, "", counter, visitor),
        false => visit_zip(&Zip::open(File::open(place)?, zip::inflate)?, counter, visitor),
    }
}

#[derive(Default)]
pub struct Counter(Cell<u64>);

impl Counter {
    /// To be called for each item. It fails past the limit, and after Ctrl-C.
    pub fn count(&self) -> Result<()> {
        self.0.update(|items| items + 1);
        self.ensure_room_for(0)?;
        Ok(interrupt::check()?)
    }

    fn ensure_room_for(&self, more: u64) -> Result<()> {
        let is_within = self.0.get().saturating_add(more) <= MOST_ITEMS;
        ensure!(is_within, "it is over the limit of {} files", thousands(MOST_ITEMS));
        Ok(())
    }
}

/// Shows `visitor` one file, or a link, under the name `path`.
pub fn visit_file(file: &Path, path: String, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let metadata = file.symlink_metadata()?;
    // Reading a pipe or a device might never end.
    let open = || -> Result<Stream<'_>> {
        ensure!(metadata.is_file(), "is not an ordinary file");
        Ok(Box::new(File::open(file).context("cannot be read")?))
    };
    let kind = if metadata.is_symlink() { Kind::Link } else { Kind::File };
    let on_disk = metadata.is_file().then(|| file.to_owned());
    let size = metadata.len();
    visitor(&Item { path, kind, size, stored_size: size, on_disk, open: &open });
    Ok(())
}

/// Each path begins with `prefix`.
pub fn visit_folder(
    folder: &Path,
    prefix: &str,
    counter: &Counter,
    visitor: &mut dyn FnMut(&Item<'_>),
) -> Result<()> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<_> =
        entries.with_context(|| format!("the folder ./{prefix} cannot be read"))?;
    entries.sort();
    for file in entries {
        counter.count()?;
        let name = files::name(&file);
        let path = format!("{prefix}{name}");
        if CLUTTER.contains(&name.as_str()) {
            continue;
        }
        if !file.symlink_metadata()?.is_dir() {
            visit_file(&file, path, visitor)?;
        } else if prefix.matches('/').count() < DEEPEST {
            visit_folder(&file, &format!("{path}/"), counter, visitor)?;
        }
    }
    Ok(())
}

pub fn visit_zip(zip: &Zip, counter: &Counter, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    counter.ensure_room_for(zip.length())?;
    zip.for_each(&mut |entry| {
        counter.count()?;
        if let Some((path, kind)) = name_of(&entry.name, entry.is_link) {
            visit_entry(zip, &entry, path, kind, visitor);
        }
        Ok(())
    })
}

/// Shows `visitor` one file of a zip, under the name `path`.
pub fn visit_entry(
    zip: &Zip,
    entry: &Entry,
    path: String,
    kind: Kind,
    visitor: &mut dyn FnMut(&Item<'_>),
) {
    let (size, stored_size) = (entry.size, entry.stored_size);
    visitor(&Item { path, kind, size, stored_size, on_disk: None, open: &|| zip.read(entry) });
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
