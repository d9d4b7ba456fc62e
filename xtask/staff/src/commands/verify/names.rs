//! Whether what a chapter's pages name is still there, and whether a lesson gives its answer away.

use std::collections::BTreeSet;

use workbook::contents::{Chapter, Section};
use workbook::rust;

use crate::{
    cli, markdown,
    pages::{Page, QuoteRunner},
    walk::files_under,
};

/// All of a chapter's code and tables, and the libraries', with the Rust of its lessons, which is compiled.
pub struct Sources {
    text: String,
    words: BTreeSet<String>,
}

impl Sources {
    pub fn of(chapter: &Chapter, pages: &[Page<'_>]) -> Self {
        let own = ["chapters", "exercises", "fixtures", "solutions"]
            .map(|side| format!("{side}/{}", chapter.folder));
        let folders = own.iter().map(String::as_str).chain(["chapters/common"]);
        let mut paths: Vec<_> =
            folders.flat_map(|folder| files_under(&chapter.root, folder)).collect();
        paths.retain(|path| {
            [".rs", ".wgsl", ".toml", ".csv"].iter().any(|ending| path.ends_with(ending))
        });
        let mut text: String =
            paths.iter().flat_map(|path| chapter.read(path)).map(|source| source.text).collect();
        let blocks = pages.iter().flat_map(|page| markdown::blocks(&page.text));
        text.extend(
            blocks.filter(|(kind, _)| kind == "rust" || kind == "wgsl").map(|(_, lines)| lines),
        );
        Self { words: names(&text).map(str::to_owned).collect(), text }
    }
}

fn names(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic))
}

pub fn page(
    page: &Page<'_>,
    chapter: &Chapter,
    sources: &Sources,
    runner: &QuoteRunner<'_>,
) -> Vec<String> {
    let comments = markdown::comments(&page.text).map(|(comment, _)| comment);
    let foreign: Vec<_> = comments.filter(|comment| comment.starts_with("foreign: ")).collect();
    let is_known = |name: &&str| {
        sources.words.contains(*name)
            || foreign.iter().any(|list| names(list).any(|it| it == *name))
    };
    let (mut gone, mut help) = (BTreeSet::new(), None);
    for span in markdown::spans(&page.text) {
        if ["chapters/", "exercises/", "fixtures/"].iter().any(|top| span.starts_with(top)) {
            gone.extend((!chapter.root.join(&span).exists()).then_some(span));
        } else if span.starts_with("--") {
            let asked = || runner.output(&format!("run {} --help", chapter.name), "");
            let help = help.get_or_insert_with(|| asked().unwrap_or_default());
            let known = || help.split_whitespace().map(str::to_owned).chain(cli::flags());
            let flags = span.split(' ').filter(|word| word.starts_with("--")).map(str::to_owned);
            gone.extend(flags.filter(|flag| known().all(|own| own != *flag)));
        } else if !span.starts_with("cargo ") {
            gone.extend(names(&span).filter(|name| !is_known(name)).map(str::to_owned));
        }
    }
    let mut problems: Vec<_> = gone
        .iter()
        .map(|name| format!("names `{name}`, which the chapter does not have"))
        .collect();

    let prose =
        markdown::one_line(&markdown::prose(&page.text)).replace("check called \"", "check \"");
    let checks = prose.split("check \"").skip(1).filter_map(|rest| rest.split('"').next());
    problems.extend(
        checks
            .filter(|check| !sources.text.contains(check))
            .map(|check| format!("names the check \"{check}\", which is not there")),
    );
    if let Some(section) = page.section {
        problems.extend(answers(&page.text, section));
        let is_gone = |path: &&String| {
            !sources.text.contains(&format!("fn {}", names(path).last().unwrap_or_default()))
        };
        let gone = section.finished.iter().filter(is_gone);
        problems.extend(gone.map(|path| {
            format!("is for a section whose `finished` lists {path}, which is not a function")
        }));
    }
    problems
}

/// A function counts as given away if the lesson has over half of what the starter lacks of it.
fn answers(lesson: &str, section: Section<'_>) -> Vec<String> {
    let (Ok(solution), Ok(starter)) = (section.read_solution(), section.read_exercise()) else {
        return Vec::new();
    };
    let bare =
        |code: &str| code.replace(|letter: char| letter.is_whitespace() || letter == ';', "");
    let (lesson, starter) = (bare(lesson), bare(&starter.text));
    let is_own = |line: &String| !starter.contains(line.as_str());
    let given_away = |item: &str| {
        let name = rust::function_names(item).next()?;
        let lines = rust::body_lines(item).map(bare).filter(is_own);
        let (printed, kept): (Vec<_>, Vec<_>) = lines.partition(|line| lesson.contains(line));
        (printed.concat().len() > kept.concat().len())
            .then(|| format!("prints the answer to `{name}`"))
    };
    rust::items(&solution.text).filter_map(given_away).collect()
}
