//! What the search for copies finds, in a class that models wrote. All labels are model-labelled.
//!
//! Each file of `honest/` was written from the lessons, without sight of the others. Each file of
//! `disguised/` is a copy of the file with its number, of the solutions, or of the library's code.
//! The thresholds were chosen on 01 to 16, before the others were written.
//! docs/performance.md has the method and the figures.

#[path = "../common/mod.rs"]
mod common;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    slice,
};

use workbook::{
    contents::{Section, Workbook},
    system::files,
};
use xtask_staff::code::copies::{self, Copies, Lead, Match};

/// By chapter and section.
type Answers = BTreeMap<String, BTreeMap<String, String>>;

const HONEST: usize = 24;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/copies")
}

fn read(file: &str) -> Answers {
    toml::from_str(&fs::read_to_string(folder().join(format!("{file}.toml"))).unwrap()).unwrap()
}

fn honest(numbers: impl Iterator<Item = usize>) -> Vec<Answers> {
    numbers.map(|number| read(&format!("honest/{number:02}"))).collect()
}

fn answer<'a>(answers: &'a Answers, section: Section<'_>) -> Option<&'a String> {
    answers.get(&section.chapter.name)?.get(&section.name)
}

fn compared<'a>(workbook: &'a Workbook, class: &[Answers]) -> (Vec<Section<'a>>, Vec<Copies>) {
    let sections = workbook.sections().filter(|&section| answer(&class[0], section).is_some());
    let compare = |section| {
        let mut copies = Copies::new(section).unwrap();
        for (student, answers) in class.iter().enumerate() {
            answer(answers, section).into_iter().for_each(|code| copies.add(student, code));
        }
        (section, copies)
    };
    sections.map(compare).unzip()
}

/// All four chapters at once, and each chapter as an assignment of its own.
fn leads(sections: &[Section<'_>], all: &[Copies], is_by_chapter: bool) -> Vec<(usize, Lead)> {
    let (mut leads, mut start) = (Vec::new(), 0);
    for part in
        sections.chunk_by(|one, next| !is_by_chapter || one.chapter.number == next.chapter.number)
    {
        let found = copies::leads(&all[start..][..part.len()]);
        leads.extend(found.into_iter().map(|(place, lead)| (start + place, lead)));
        start += part.len();
    }
    leads
}

#[test]
fn independent_answers_raise_few_leads() {
    let workbook = Workbook::open(common::root()).unwrap();
    let mut lines = Vec::new();
    for numbers in [1..=16, 17..=HONEST, 1..=HONEST] {
        let class = honest(numbers.clone());
        let (sections, all) = compared(&workbook, &class);
        for is_by_chapter in [false, true] {
            let (mut pairs, mut originals) =
                (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
            for (_, Lead { student, other, .. }) in leads(&sections, &all, is_by_chapter) {
                *match other {
                    Match::Student(other) => pairs.entry((student, other)).or_default(),
                    Match::Original(_) => originals.entry(student).or_default(),
                } += 1;
            }
            let (pairs, originals) =
                (Vec::from_iter(pairs.values()), Vec::from_iter(originals.values()));
            lines.push(format!(
                "{numbers:?}, by chapter {is_by_chapter}: sections of each pair {pairs:?}, of each student with the workbook's code {originals:?}"
            ));
        }
    }
    insta::assert_snapshot!("honest", lines.join("\n"));
}

#[test]
fn disguised_copies_are_found_among_them() {
    let workbook = Workbook::open(common::root()).unwrap();
    let files = files::entries(&folder().join("disguised"));
    let names: Vec<_> = files.iter().map(|file| files::name(&file.with_extension(""))).collect();
    let mut class = honest(1..=HONEST);
    class.extend(names.iter().map(|name| read(&format!("disguised/{name}"))));
    let (sections, all) = compared(&workbook, &class);
    let ways = [false, true].map(|is_by_chapter| leads(&sections, &all, is_by_chapter));
    let line = |(copier, name): (usize, &String)| {
        let is_it = |(_, lead): &&(usize, Lead)| match name[..2].parse::<usize>() {
            Ok(source) => (lead.student + 1, lead.other) == (source, Match::Student(copier)),
            Err(_) => lead.student == copier && matches!(lead.other, Match::Original(_)),
        };
        let answers = sections
            .iter()
            .zip(&all)
            .filter_map(|(&section, copies)| Some((answer(&class[copier], section)?, copies)));
        let long = answers.filter(|(code, copies)| copies.is_long_enough(code)).count();
        let [together, by_chapter] =
            ways.each_ref().map(|leads| leads.iter().filter(is_it).count());
        format!("{name}: {long} answers are long enough, {together} found, {by_chapter} by chapter")
    };
    insta::assert_snapshot!(
        "disguised",
        Vec::from_iter((HONEST..).zip(&names).map(line)).join("\n")
    );
}

#[test]
fn in_every_language_a_pasted_solution_is_found_and_a_starter_is_not() {
    let workbook = Workbook::open(common::root()).unwrap();
    let mut short = Vec::new();
    for section in workbook.sections() {
        let (mut copies, solution) =
            (Copies::new(section).unwrap(), section.read_solution().unwrap().text);
        let starter = section.starter().unwrap();
        for (student, code) in
            [starter, starter, &solution.replace("    ", "\t")].into_iter().enumerate()
        {
            copies.add(student, code);
        }
        let pasted = Lead { student: 2, other: Match::Original(0), percent: 100 };
        match copies.is_long_enough(&solution) {
            true => assert_eq!(
                copies::leads(slice::from_ref(&copies)),
                [(0, pasted)],
                "{}",
                section.id()
            ),
            false => short.push(section.number()),
        }
        for path in &section.finished {
            assert!(copies.originals.iter().any(|source| source.name.ends_with(path)), "{path}");
        }
        // A file that is cut off anywhere is still read.
        solution.char_indices().step_by(197).for_each(|(end, _)| copies.add(3, &solution[..end]));
    }
    insta::assert_snapshot!("short", short.join(" "));
}
