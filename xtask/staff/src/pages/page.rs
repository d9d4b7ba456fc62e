//! One page of Markdown.

use std::path::Path;

use particle_formats::Source;
use workbook::contents::{Chapter, Section};
use workbook::system::files;

use crate::markdown;

pub struct Page<'a> {
    /// From the root.
    pub path: String,
    pub text: String,
    pub chapter: Option<&'a Chapter>,
    /// Whose lesson it is.
    pub section: Option<Section<'a>>,
}

impl<'a> Page<'a> {
    pub fn read(root: &Path, path: &str) -> Option<Self> {
        let Source { name: path, text } = Source::read(root, path).ok()?;
        Some(Self { path, text, chapter: None, section: None })
    }

    /// Its README, its lessons and its other pages, without any that cannot be read.
    pub fn of_chapter(chapter: &'a Chapter) -> Vec<Self> {
        let lessons = chapter.sections().map(|section| (section.lesson(), Some(section)));
        let pages = [(chapter.file("README.md"), None)].into_iter().chain(lessons);
        let others = chapter.pages.iter().map(|name| (chapter.file(name), None));
        (pages.chain(others))
            .filter_map(|(path, section)| {
                Some(Self { chapter: Some(chapter), section, ..Self::read(&chapter.root, &path)? })
            })
            .collect()
    }

    /// The README, the manual, and the book's front and back matter.
    pub fn general(root: &Path) -> Vec<Self> {
        let within = |folder: &'static str| {
            let entries = files::entries(&root.join(folder)).into_iter();
            entries.map(move |file| format!("{folder}/{}", files::name(&file)))
        };
        let paths = ["README.md".to_owned()].into_iter().chain(within("docs"));
        let paths = paths.chain(within("docs/book")).filter(|path| path.ends_with(".md"));
        paths.filter_map(|path| Self::read(root, &path)).collect()
    }

    /// The file that one of its links leads to, from the root.
    pub fn resolve(&self, target: &str) -> Option<String> {
        markdown::resolve(&self.path, target)
    }
}
