//! A chapter's tables, read by the harness and handed to the checks. So no program that holds an
//! answer needs to open one, or to know where they lie.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::{
    table::Table,
    text::{InputError, Source},
};

const ENDINGS: [&str; 3] = [".csv", ".tsv", ".txt"];

/// By its name in small letters. One that cannot be read matters only if a check asks for it.
type Files = BTreeMap<String, Result<Source, InputError>>;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Fixtures {
    folder: String,
    public: Files,
    private: Files,
    /// A row's place, and columns with other text than its file has.
    changed: Option<(String, Vec<(String, String)>)>,
}

impl Fixtures {
    /// In a chapter's folder of tables: more rows for them, which only grading uses.
    pub const PRIVATE: &str = "private";

    /// `folder` starts from `root`.
    pub fn read(root: &Path, folder: &str) -> Self {
        Self {
            folder: folder.to_owned(),
            public: read_all(root, folder),
            private: Files::new(),
            changed: None,
        }
    }

    /// Those of the files in `folder` that may be tables.
    pub fn names_in(folder: &Path) -> BTreeSet<String> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let is_table = |name: &String| {
            !name.starts_with(['.', '~'])
                && ENDINGS.iter().any(|end| name.to_lowercase().ends_with(end))
        };
        names.filter(is_table).collect()
    }

    pub fn with_private(self, root: &Path) -> Self {
        Self { private: read_all(root, &format!("{}/{}", self.folder, Self::PRIVATE)), ..self }
    }

    /// With other text in some cells of the row at `place`.
    pub fn with_cells(self, place: String, cells: Vec<(String, String)>) -> Self {
        Self { changed: Some((place, cells)), ..self }
    }

    /// Without the files whose paths from the root are not among `wanted`.
    pub fn only(mut self, wanted: &BTreeSet<String>) -> Self {
        self.public.retain(|_, file| file.as_ref().is_ok_and(|file| wanted.contains(&file.name)));
        self
    }

    pub fn has_private(&self) -> bool {
        !self.private.is_empty()
    }

    /// The table `file`, and then its private rows if it has any.
    pub fn tables(&self, file: &str) -> Result<Vec<Table>, InputError> {
        let name = file.to_lowercase();
        let public = self.public.get(&name).ok_or_else(|| InputError {
            file: format!("{}/{file}", self.folder),
            line: None,
            cause: "cannot be read: there is no such file".to_owned(),
        })?;
        let sources = [public].into_iter().chain(self.private.get(&name));
        let parse = |source: &Result<Source, InputError>| {
            let mut table = Table::parse(source.clone()?)?;
            self.changed.iter().for_each(|(place, cells)| table.change(place, cells));
            Ok(table)
        };
        sources.map(parse).collect()
    }
}

fn read_all(root: &Path, folder: &str) -> Files {
    let read =
        |name: String| (name.to_lowercase(), Source::read(root, &format!("{folder}/{name}")));
    Fixtures::names_in(&root.join(folder)).into_iter().map(read).collect()
}
