//! The book's pages, and the files that they link to, each in its place on the site.

use std::fs;

use anyhow::{Context, Result, ensure};
use quick_xml::escape::escape as attribute;
use workbook::contents::{Language, Workbook};
use workbook::system::{console::notice, files::Files};

use super::exercises;
use crate::{
    markdown,
    pages::{Origin, Page, Quoted},
};

const SUMMARY: &str = "docs/book/SUMMARY.md";
const CHAPTERS_MARK: &str = "<!-- chapters -->";
/// A browser would download these, and not show them.
const TEXT_ENDINGS: [&str; 5] = [".rs", ".wgsl", ".toml", ".csv", ".py"];

/// With the number of pages.
pub fn gather(workbook: &Workbook, is_live: bool, has_editors: bool) -> Result<(Files, usize)> {
    let root = &workbook.root;
    let mut summary =
        Page::read(root, SUMMARY).with_context(|| format!("cannot read {SUMMARY}"))?;
    ensure!(summary.text.contains(CHAPTERS_MARK), "{SUMMARY} lacks `{CHAPTERS_MARK}`");
    // A handout has only the words of a link to a page that it lacks.
    let lines = summary.text.lines().filter(|line| !line.starts_with("- ") || line.contains("]("));
    summary.text = lines.map(|line| format!("{line}\n")).collect();

    let listed =
        markdown::links(&summary.text).into_iter().filter_map(|link| summary.resolve(&link.target));
    let read =
        |path: String| Page::read(root, &path).with_context(|| format!("cannot read {path}"));
    let (mut pages, mut entries) = (listed.map(read).collect::<Result<Vec<_>>>()?, Vec::new());
    for chapter in &workbook.chapters {
        let own = Page::of_chapter(chapter);
        let wanted = 1 + chapter.sections().count() + chapter.pages.len();
        ensure!(own.len() == wanted, "{} lacks a page", chapter.file(""));
        if !own[0].text.contains("<!-- live ") {
            notice(&format!("note: {} does not open with a live sketch", own[0].path));
        }
        entries.extend(own.iter().map(|page| {
            let title = page.text.lines().next().unwrap_or_default().trim_start_matches("# ");
            let indent = if page.path == own[0].path { "" } else { "  " };
            format!("{indent}- [{}](../../{})", title.trim_start_matches("Chapter "), page.path)
        }));
        pages.extend(own);
    }
    summary.text = summary.text.replace(CHAPTERS_MARK, &entries.join("\n"));

    let mut files = Files::new();
    for page in pages.iter().chain([&summary]) {
        let up = "../".repeat(place(&page.path).matches('/').count());
        let mut relink = |target: &str| {
            let Some(file) = page.resolve(target) else { return Some(target.to_owned()) };
            if pages.iter().all(|page| page.path != file) {
                let mut bytes =
                    fs::read(root.join(&file)).ok().filter(|_| !file.ends_with(".md"))?;
                if place(&file).ends_with(".txt") {
                    // Nothing else tells the browser how a text is encoded.
                    bytes.splice(..0, "\u{FEFF}".bytes());
                }
                files.insert(place(&file), bytes);
            }
            let anchor = target.find('#').map_or("", |at| &target[at..]);
            Some(format!("{up}{}{anchor}", place(&file)))
        };
        // mdBook cannot colour WGSL, but Rust's colours fit it.
        let mut text = markdown::relink(&page.text, &mut relink).replace("```wgsl", "```rust");
        for origin in page.origins() {
            text = with_sketch(text, &origin, &up, is_live.then_some(workbook))?;
        }
        if let Some(section) = page.section.filter(|one| has_editors && one.chapter.has_shaders()) {
            text += &exercises::markup(section, &up)?;
        } else if let Some(section) = page.section {
            let (file, starter) = (section.exercise(), with_comments_joined(section.starter()?));
            let kind = if section.language() == Language::Toml { "toml" } else { "rust" };
            text += &format!(
                "\n<details class=\"starter\"><summary>The starter, <code>{file}</code></summary>\n\n```{kind}\n{starter}```\n\n</details>\n"
            );
        }
        files.insert(place(&page.path), text.into());
    }
    Ok((files, pages.len()))
}

/// Puts each paragraph of a doc comment on one line, which the browser wraps to the reader's screen.
fn with_comments_joined(code: &str) -> String {
    // A shorter line was ended on purpose.
    const FULL_LINE: usize = 80;
    let (mut joined, mut is_full) = (String::new(), false);
    for line in code.lines() {
        let words = line.strip_prefix("/// ").map(str::trim_start);
        let is_item = |words: &str| {
            words.starts_with("- ") || words.trim_start_matches(char::is_numeric).starts_with(". ")
        };
        match words.filter(|words| is_full && !is_item(words)) {
            Some(words) => joined = format!("{} {words}\n", joined.trim_end()),
            None => joined = format!("{joined}{line}\n"),
        }
        is_full = words.is_some() && line.chars().count() >= FULL_LINE;
    }
    joined
}

/// Where a file of the workbook lies on the site.
fn place(path: &str) -> String {
    let short = ["docs/book/", "chapters/"].iter().find_map(|folder| path.strip_prefix(folder));
    let short = short.unwrap_or(path).replace("README.md", "index.md");
    let is_text = TEXT_ENDINGS.iter().any(|ending| path.ends_with(ending));
    if is_text { short + ".txt" } else { short }
}

/// Turns a live picture's line into what `live.js` looks for. `up` leads from the page to the site's top.
/// `live` is the workbook, if its sketches are built.
fn with_sketch(page: String, origin: &Origin, up: &str, live: Option<&Workbook>) -> Result<String> {
    let Quoted::Picture { file, is_live: true } = &origin.quoted else { return Ok(page) };
    let words = origin.command.strip_prefix("run ").filter(|_| origin.scene.is_empty());
    let words = words
        .with_context(|| format!("{file} is live, so it must come from `run`, with no scene"))?;
    let (chapter, flags) = words.split_once(' ').unwrap_or((words, ""));
    let (player, caption) = match live {
        Some(workbook) => (
            format!(
                " data-sketches=\"{up}sketches/\" data-chapter=\"{chapter}\" data-flags=\"{}\"{}",
                attribute(flags),
                if workbook.select(chapter)?.chapter().has_shaders() {
                    " data-shaders"
                } else {
                    ""
                }
            ),
            String::new(),
        ),
        None => (
            String::new(),
            format!(
                "This copy of the book has a still picture in place of the live sketch. <code>cargo xtask run {chapter}</code> opens your own sketch."
            ),
        ),
    };
    let still = format!("{up}{}", place(file));
    let figure = |link: markdown::Link| {
        let alt = attribute(&page[link.words]);
        let html = format!(
            "<figure class=\"live\"{player}><div class=\"screen\"><img src=\"{still}\" alt=\"{alt}\"></div><figcaption>{caption}</figcaption></figure>"
        );
        (link.is_picture && link.target == still).then_some((link.whole, html))
    };
    Ok(markdown::edited(&page, markdown::links(&page).into_iter().filter_map(figure).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_lines_of_one_paragraph_are_joined() {
        let full = format!("/// {}", ["word"; 18].join(" "));
        let kept = format!("{full}\n/// 2. Two.\n/// Short.\n{full}\n///\n{full}\nfn f() {{}}\n");
        assert_eq!(with_comments_joined(&kept), kept);
        assert_eq!(
            with_comments_joined(&format!("{full}\n///    end.\n")),
            format!("{full} end.\n")
        );
    }
}
