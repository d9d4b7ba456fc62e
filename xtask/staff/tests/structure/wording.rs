//! The rules of "Write plainly", in docs/writing-a-chapter.md, that a program can check.

use workbook::contents::Workbook;

use crate::common::root;

#[test]
fn no_explanation_of_a_mistake_asks_a_question() {
    for chapter in &Workbook::open(root()).unwrap().chapters {
        let mistakes = chapter.recorded().unwrap().values().flat_map(|record| &record.mistakes);
        for mistake in mistakes {
            assert!(!mistake.explanation.contains('?'), "{}: {}", chapter.name, mistake.name);
        }
    }
}

#[test]
fn a_lesson_shows_each_name_that_its_starter_imports_from_the_workbook() {
    let is_of_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (workbook, mut missing) = (Workbook::open(root()).unwrap(), Vec::new());
    for section in workbook.chapters.iter().flat_map(|chapter| chapter.sections()) {
        let lesson = section.chapter.read(&section.lesson()).unwrap().text;
        let given = lesson.split("## ").find(|part| part.starts_with("What you are given"));
        let shown: Vec<_> =
            given.unwrap_or_default().split(|letter| !is_of_a_name(letter)).collect();
        let starter = section.starter().unwrap();
        let imports = starter.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next());
        let paths = imports
            .filter(|import| !import.starts_with("std::"))
            .flat_map(|import| import.split(','));
        let names = paths.filter_map(|path| {
            path.split(|letter| !is_of_a_name(letter)).rfind(|word| !word.is_empty())
        });
        let unshown = names.filter(|name| *name != "prelude" && !shown.contains(name));
        missing.extend(unshown.map(|name| format!("{}: {name}", section.lesson())));
    }
    assert_eq!(missing, [""; 0]);
}
