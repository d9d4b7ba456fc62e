//! A handout's own README. Its table of chapters comes last, so that an update can add to it.

use std::collections::BTreeMap;

use crate::workbook::Chapter;

pub fn write(chapters: &[&Chapter]) -> String {
    let text = include_str!("README.md").replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    let row = |chapter: &&Chapter| {
        let Chapter { number, name, title, .. } = chapter;
        format!("| [{number} `{name}`]({}) | {title} |\n", chapter.file("README.md"))
    };
    text + &chapters.iter().map(row).collect::<String>()
}

/// `new`, with a row too for each chapter that only `old` lists.
pub fn with_chapters_of(new: &str, old: &str) -> String {
    let number = |line: &str| line.strip_prefix("| [")?.split_once(" `")?.0.parse::<u32>().ok();
    let rows = old.lines().chain(new.lines()).filter_map(|line| Some((number(line)?, line)));
    let (mut rows, mut merged) = (rows.collect::<BTreeMap<_, _>>(), Vec::new());
    for line in new.lines() {
        match number(line) {
            Some(_) => merged.extend(std::mem::take(&mut rows).into_values()),
            None => merged.push(line),
        }
    }
    merged.join("\n") + "\n"
}
