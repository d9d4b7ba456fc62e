//! Tells the instructor what a handout lacks, and which answers it cannot help holding.

use std::collections::BTreeSet;

use workbook::contents::{Chapter, Workbook};
use workbook::system::console::{notice, printable, wrap};

use super::selection::{Selection, is_secret};
use crate::walk::files_under;

const SHARED_FOLDERS: [&str; 5] =
    ["chapters/common", "docs/book", "xtask/src", "xtask/staff/src", "xtask/workbook/src"];
const MOST_NAMED: usize = 40;

pub fn tell(
    workbook: &Workbook,
    chapters: &[&Chapter],
    selection: &Selection<'_>,
    with_solutions: bool,
) {
    let of_chapters = chapters.iter().flat_map(|chapter| {
        ["chapters", "exercises", "fixtures"].map(|top| format!("{top}/{}", chapter.folder))
    });
    let folders = of_chapters.chain(SHARED_FOLDERS.map(String::from));
    let mut unused: Vec<_> =
        folders.flat_map(|folder| files_under(&workbook.root, &folder)).collect();
    let is_of_an_absent_library =
        |path: &str| path.starts_with("chapters/common/") && selection.is_for_others(path);
    unused.retain(|path| {
        !selection.files.contains_key(path)
            && !selection.withheld.contains_key(path)
            && !is_secret(path)
            && !is_of_an_absent_library(path)
            && !path.contains("/tests/")
    });
    let unused = unused.iter().map(|path| (path, &"nothing refers to it"));
    let left_out: Vec<_> = selection.withheld.iter().chain(unused).collect();
    let secrets = if with_solutions { "the private cases" } else { "the solutions" };
    notice(&format!(
        "Always left out: {secrets}, the oracle programs and the libraries' tests/ folders."
    ));
    for (path, why) in left_out.iter().take(MOST_NAMED) {
        notice(&format!("Left out, because {why}: {}", printable(path)));
    }
    if let more @ 1.. = left_out.len().saturating_sub(MOST_NAMED) {
        notice(&format!("Also left out: {more} more files."));
    }

    let (mut libraries, mut finished) = (BTreeSet::new(), Vec::new());
    for section in workbook.sections() {
        let crates = section.finished.iter().filter_map(|path| path.split("::").next());
        let is_there = |name: &&str| !selection.is_for_others(&format!("chapters/common/{name}"));
        if let there @ [_, ..] = &crates.filter(is_there).collect::<Vec<_>>()[..] {
            libraries.extend(there.iter().map(|&name| name.to_owned()));
            finished.push(format!("{} {}", section.number(), section.name));
        }
    }
    if !finished.is_empty() {
        notice(&wrap(
            "",
            &format!(
                "Chapters need finished code, so the libraries ({}) contain \
                 all or part of the answers to {}. Students can read this code, but an answer \
                 fails if it calls the finished code of its own section.",
                Vec::from_iter(libraries).join(", "),
                finished.join(", ")
            ),
        ));
    }
}
