//! Tells the instructor what a handout lacks, and which answers it cannot help holding.

use std::path::Path;

use workbook::{
    contents::{Chapter, Workbook},
    system::{
        console::{notice, printable, wrap},
        files,
    },
};

use super::selection::{Selection, is_secret};

const SHARED_FOLDERS: [&str; 5] =
    ["chapters/common", "docs/book", "xtask/src", "xtask/staff/src", "xtask/workbook/src"];
const MOST_NAMED: usize = 40;

pub fn tell(workbook: &Workbook, chapters: &[&Chapter], selection: &Selection<'_>) {
    let of_chapters = chapters.iter().flat_map(|chapter| {
        ["chapters", "exercises", "fixtures"].map(|top| format!("{top}/{}", chapter.folder))
    });
    let mut unused = Vec::new();
    for folder in of_chapters.chain(SHARED_FOLDERS.map(String::from)) {
        list(&workbook.root, folder, &mut unused);
    }
    unused.retain(|path| {
        !selection.files.contains_key(path)
            && !selection.withheld.contains_key(path)
            && !is_secret(path)
    });
    let unused = unused.iter().map(|path| (path, &"nothing refers to it"));
    let left_out: Vec<_> = selection.withheld.iter().chain(unused).collect();
    notice(
        "Left out, as always: the solutions, the oracle programs and the libraries' tests/ folders.",
    );
    for (path, why) in left_out.iter().take(MOST_NAMED) {
        notice(&format!("Left out, because {why}: {}", printable(path)));
    }
    if let more @ 1.. = left_out.len().saturating_sub(MOST_NAMED) {
        notice(&format!("Left out too: {more} more files."));
    }

    let finished = workbook.sections().filter(|section| !section.finished.is_empty());
    let finished: Vec<_> =
        finished.map(|section| format!("{} {}", section.number(), section.name)).collect();
    if !finished.is_empty() {
        notice(&wrap(
            "",
            &format!(
                "Later chapters build on finished code, so particle_model and particle_draw hold all or part of the answers to {}. \
             Students can read it, and an answer that calls it fails.",
                finished.join(", ")
            ),
        ));
    }
}

/// Adds the files at `path`, and follows no link.
fn list(root: &Path, path: String, found: &mut Vec<String>) {
    let place = root.join(&path);
    if !place.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
        return found.extend(place.symlink_metadata().is_ok().then_some(path));
    }
    let names = files::entries(&place).into_iter().map(|entry| files::name(&entry));
    for name in names.filter(|name| !["__pycache__", "target", "tests"].contains(&name.as_str())) {
        list(root, format!("{path}/{name}"), found);
    }
}
