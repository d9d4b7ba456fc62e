//! A handout's own README. Its table of chapters comes last, so that an update can add to it.

use workbook::contents::Chapter;

pub fn write(chapters: &[&Chapter]) -> String {
    let text = include_str!("README.md").replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
    let row = |chapter: &&Chapter| {
        let Chapter { number, name, title, .. } = chapter;
        format!("| [{number} `{name}`]({}) | {title} |\n", chapter.file("README.md"))
    };
    text + &chapters.iter().map(row).collect::<String>()
}
