//! Whether a chapter has all its parts, and no others.

use std::ops::RangeInclusive;

use super::Problems;
use crate::{
    files, markdown,
    workbook::{Chapter, Section},
};

const LESSON_WORDS: RangeInclusive<usize> = 400..=900;

pub fn section(section: Section<'_>) -> Problems {
    let (chapter, mut problems) = (section.chapter, Problems::new());
    let mut expect = |path: &str, test: &dyn Fn(&str) -> Problems| match chapter.read(path) {
        Ok(source) => {
            problems.extend(test(&source.text).into_iter().map(|lack| format!("{path} {lack}")))
        }
        Err(error) => problems.push(error.to_string()),
    };
    let unless = |holds: bool, lack: String| Problems::from_iter((!holds).then_some(lack));
    for (file, side) in [(section.exercise(), "starter"), (section.solution(), "solution")] {
        let (start, end) =
            (format!("//! {} ", section.number()), format!("Lesson: {}", section.lesson()));
        let is_heading = |line: &str| line.starts_with(&start) && line.ends_with(&end);
        expect(&file, &|text| {
            unless(
                text.lines().next().is_some_and(is_heading),
                format!("must begin `{start}Name. {end}`"),
            )
        });
        let binary = chapter.file(&format!("src/bin/{}-{side}.rs", chapter.name));
        expect(&binary, &|text| unless(text.contains(&file), format!("does not mount {file}")));
    }
    expect(&section.lesson(), &|text| {
        let words = prose_words(text);
        let (least, most) = LESSON_WORDS.into_inner();
        let length = unless(
            LESSON_WORDS.contains(&words),
            format!("has {words} words of prose, not {least} to {most}"),
        );
        [length, dead_links(chapter, text)].concat()
    });
    problems
}

pub fn chapter(chapter: &Chapter) -> Problems {
    let mut problems = Problems::new();
    let mut known: Vec<_> =
        chapter.sections().flat_map(|section| [section.exercise(), section.solution()]).collect();
    known.push(chapter.mistakes_file());
    for folder in ["exercises", "solutions"].map(|side| format!("{side}/{}", chapter.folder)) {
        let found = files::entries(&chapter.root.join(&folder));
        let found = found.iter().map(|file| format!("{folder}/{}", files::name(file)));
        problems.extend(
            found
                .filter(|file| !known.contains(file))
                .map(|file| format!("{file} belongs to no section")),
        );
    }
    match chapter.read(&chapter.file("README.md")) {
        Ok(readme) => problems.extend(
            dead_links(chapter, &readme.text).iter().map(|lack| format!("{} {lack}", readme.name)),
        ),
        Err(error) => problems.push(error.to_string()),
    }
    problems
}

/// Words outside code blocks.
fn prose_words(markdown: &str) -> usize {
    let words = markdown.split("```").step_by(2).flat_map(str::split_whitespace);
    words.filter(|word| word.contains(char::is_alphanumeric)).count()
}

fn dead_links(chapter: &Chapter, markdown: &str) -> Problems {
    let is_dead = |target: &String| {
        let file = markdown::resolve(&chapter.file("README.md"), target);
        file.is_some_and(|file| !chapter.root.join(file).exists())
    };
    let dead = markdown::targets(markdown).into_iter().filter(is_dead);
    dead.map(|target| format!("links to {target}, which is not there")).collect()
}
