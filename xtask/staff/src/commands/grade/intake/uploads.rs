//! The files and folders at the top of a download, whether it is a zip or is unpacked.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use workbook::system::{
    archive::{self, Counter, Item, Kind},
    files,
    zip::{Entry, Zip},
};

use super::archives;

/// What systems leave in a folder.
const CLUTTER: [&str; 3] = ["__macosx", "desktop.ini", "thumbs.db"];

pub struct Upload {
    pub name: String,
    pub is_folder: bool,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    Zipped(Arc<Zip>, Vec<Zipped>),
}

#[derive(Clone)]
struct Zipped {
    /// From the upload. Empty if this is the upload.
    path: String,
    kind: Kind,
    entry: Entry,
}

impl Upload {
    pub fn on_disk(path: &Path) -> Self {
        let is_folder = path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir());
        Self { name: files::name(path), is_folder, place: Place::Disk(path.to_owned()) }
    }

    /// A folder, or a zip that is taken for one.
    pub fn open(place: &Path) -> Result<Self> {
        let name = files::name(place);
        if !place.is_file() {
            fs::read_dir(place).with_context(|| {
                format!(
                    "cannot read the folder {}. It should be a download from Canvas or Moodle, or \
                     contain a folder or a zip for each student",
                    place.display()
                )
            })?;
            return Ok(Self { name, is_folder: true, place: Place::Disk(place.to_owned()) });
        }
        ensure!(
            archive::is_zip(place),
            "{} is neither a folder nor a zip. If it is an archive, unpack it and grade the folder",
            place.display()
        );
        let list = || -> Result<Place> {
            let (zip, counter) = (archives::open_zip(File::open(place)?)?, Counter::default());
            let mut all = Vec::new();
            zip.for_each(&mut |entry| {
                let name = archive::name_of(&entry.name, entry.is_link);
                all.extend(name.map(|(path, kind)| Zipped { path, kind, entry }));
                counter.count()
            })?;
            Ok(Place::Zipped(Arc::new(zip), all))
        };
        let place = list().with_context(|| format!("cannot read {}", place.display()))?;
        Ok(Self { name, is_folder: true, place })
    }

    pub fn is_at(&self, canonical: &Path) -> bool {
        matches!(&self.place, Place::Disk(path) if fs::canonicalize(path).is_ok_and(|own| own == canonical))
    }

    /// Of a folder: sorted, and without hidden files and clutter.
    pub fn contents(&self) -> Vec<Self> {
        let mut all: Vec<_> = match &self.place {
            _ if !self.is_folder => Vec::new(),
            Place::Disk(path) => {
                files::entries(path).iter().map(|path| Self::on_disk(path)).collect()
            }
            Place::Zipped(zip, entries) => {
                let mut groups = BTreeMap::<_, Vec<_>>::new();
                for zipped in entries {
                    // A name such as `../x` stays whole, and is reported when it is read.
                    let is_name = |(first, _): &(&str, &str)| !["", ".."].contains(first);
                    let split = zipped.path.split_once('/').filter(is_name);
                    let (name, rest) = split.unwrap_or((&zipped.path, ""));
                    let inside = Zipped { path: rest.to_owned(), ..zipped.clone() };
                    groups.entry((name, split.is_some())).or_default().push(inside);
                }
                let upload = |((name, is_folder), entries): ((&str, _), _)| {
                    let place = Place::Zipped(zip.clone(), entries);
                    Self { name: name.to_owned(), is_folder, place }
                };
                groups.into_iter().map(upload).collect()
            }
        };
        all.retain(|Self { name, .. }| {
            !CLUTTER.contains(&&*name.to_lowercase())
                && (!name.starts_with('.') || name.starts_with("../"))
        });
        all
    }

    /// Shows `visitor` the files of a folder, or else the one file under the name `file`.
    pub fn visit(
        &self,
        file: &str,
        counter: &Counter,
        visitor: &mut dyn FnMut(&Item<'_>),
    ) -> Result<()> {
        match &self.place {
            Place::Disk(path) if self.is_folder => {
                archive::visit_folder(path, "", counter, visitor)
            }
            Place::Disk(path) => archive::visit_file(path, file.to_owned(), visitor),
            Place::Zipped(zip, entries) => {
                for Zipped { path, kind, entry } in entries {
                    let path = if self.is_folder { path } else { file };
                    archive::visit_entry(zip, entry, path.to_owned(), *kind, visitor);
                }
                Ok(())
            }
        }
    }
}
