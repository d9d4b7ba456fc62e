//! Which folders of chapters/ are chapters: those that the root's `Cargo.toml` lists. Any other,
//! such as a folder of notes or a copy, is passed over.

use std::{collections::BTreeSet, ops::Range, path::Path};

use anyhow::{Context, Result};
use particle_formats::Source;
use serde::Deserialize;
use toml::Spanned;

use super::chapter::number_and_name;
use crate::system::{
    cargo::{Metadata, from_toml_as_written},
    console::notice,
    files,
};

const FILE: &str = "Cargo.toml";

#[derive(Deserialize)]
struct Manifest {
    workspace: Workspace,
}

#[derive(Deserialize)]
struct Workspace {
    members: Spanned<BTreeSet<String>>,
}

/// The list of a workspace's crates, in the text of its manifest.
pub struct Members {
    pub paths: BTreeSet<String>,
    text: String,
    span: Range<usize>,
}

impl Members {
    pub fn parse(source: Source) -> Result<Self> {
        let manifest: Manifest = toml::from_str(&source.text).context(source.name)?;
        let members = manifest.workspace.members;
        Ok(Self { span: members.span(), paths: members.into_inner(), text: source.text })
    }

    pub fn read(root: &Path) -> Result<Self> {
        Self::parse(Source::read(root, FILE)?)
    }

    /// The folders of those that are chapters.
    pub fn chapters(&self) -> Vec<String> {
        let folders = self.paths.iter().filter_map(|path| path.strip_prefix("chapters/"));
        folders.filter(|folder| number_and_name(folder).is_some()).map(String::from).collect()
    }

    /// The whole manifest, with [`Self::paths`] as they now are.
    pub fn manifest(&self) -> String {
        let lines: String = self.paths.iter().map(|path| format!("  {path:?},\n")).collect();
        format!("{}[\n{lines}]{}", &self.text[..self.span.start], &self.text[self.span.end..])
    }
}

/// A whole chapter that is not listed is added to the list. An author may have made it by hand, or
/// an update may have brought a list that lacks it.
pub fn chapter_folders(root: &Path) -> Result<Vec<String>> {
    let mut chapters = Members::read(root)?.chapters();
    for folder in numbered_folders(root) {
        if is_a_new_chapter(root, &folder, &chapters) {
            match add_chapter(root, &folder) {
                Ok(()) => chapters.push(folder),
                Err(error) => notice(&format!("note: chapters/{folder} is ignored: {error:#}")),
            }
        }
    }
    chapters.sort();
    Ok(chapters)
}

/// The folders in chapters/ that start with a digit.
pub fn numbered_folders(root: &Path) -> Vec<String> {
    let folders = files::entries(&root.join("chapters")).into_iter().filter(|path| path.is_dir());
    let names = folders.map(|path| files::name(&path));
    names.filter(|name| name.starts_with(|first: char| first.is_ascii_digit())).collect()
}

fn is_a_new_chapter(root: &Path, folder: &str, chapters: &[String]) -> bool {
    let Some((number, name)) = number_and_name(folder) else { return false };
    let mut known = chapters.iter().filter_map(|other| number_and_name(other));
    let manifest = || {
        let source = Source::read(root, &format!("chapters/{folder}/{FILE}")).ok()?;
        from_toml_as_written(&source).ok()
    };
    known.all(|other| other.0 != number && other.1 != name)
        && root.join(format!("chapters/{folder}/chapter.toml")).is_file()
        && manifest().is_some_and(|manifest| manifest["package"]["name"] == name)
}

/// Adds a chapter to the list, unless Cargo could then not read the workspace.
pub fn add_chapter(root: &Path, folder: &str) -> Result<()> {
    let mut members = Members::read(root)?;
    members.paths.insert(format!("chapters/{folder}"));
    let write = |text: &str| {
        files::replace_durably(&root.join(FILE), text.as_bytes())
            .with_context(|| format!("cannot write {FILE}"))
    };
    write(&members.manifest())?;
    if let Err(error) = Metadata::ask(root) {
        write(&members.text)?;
        return Err(error);
    }
    notice(&format!("note: chapters/{folder} is now one of the `members` in {FILE}."));
    Ok(())
}
