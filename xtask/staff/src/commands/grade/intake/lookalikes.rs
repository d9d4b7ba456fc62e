//! Files of a submission that are no exercise by their name, but look like work.

use particle_formats::decode;
use workbook::contents::{Language, Section};
use workbook::rust;
use workbook::system::archive::Item;

use crate::commands::grade::marks::{marker::Mark, rubric::Rubric};

const MOST: usize = 60;
const MOST_SEEN: usize = 5000;
const MOST_READ: usize = 200;
const LARGEST_READ: u64 = 100_000;
/// Pictures, scenes and tables are often named for a section. `.new` is a starter from `update`.
const NO_WORK: [&str; 8] = [".png", ".gif", ".jpg", ".jpeg", ".svg", ".toml", ".csv", ".new"];

#[derive(Default)]
pub struct Lookalikes {
    /// Each path, and the place in the rubric of the section that it seems to answer.
    found: Vec<(String, Option<usize>)>,
    seen: usize,
    read: usize,
}

impl Lookalikes {
    /// `name` is the last part of `path`, in small letters.
    pub fn consider(&mut self, rubric: &Rubric<'_>, path: String, name: &str, item: &Item<'_>) {
        let is_exercise = |section: Section<'_>| name == section.file_name();
        let is_its_kind = |section: &Section<'_>| {
            name.ends_with(section.ending()) && is_named_for(name, *section)
        };
        self.seen += 1;
        if self.found.len() >= MOST
            || self.seen > MOST_SEEN
            || NO_WORK.iter().any(|ending| name.ends_with(ending))
                && !rubric.sections.iter().any(is_its_kind)
            || rubric.workbook.sections().any(is_exercise)
        {
            return;
        }
        let by_name = rubric.workbook.sections().filter(|&section| is_named_for(name, section));
        let by_name: Vec<_> = by_name.collect();
        let place = rubric.sections.iter().position(|section| by_name.contains(section));
        let place = place.or_else(|| self.by_content(rubric, item));
        if place.is_some()
            || by_name.is_empty() && Language::ENDINGS.iter().any(|end| name.ends_with(end))
        {
            self.found.push((path, place));
        }
    }

    /// The section with the most functions, of those whose functions it all has.
    fn by_content(&mut self, rubric: &Rubric<'_>, item: &Item<'_>) -> Option<usize> {
        self.read += 1;
        let is_small = self.read <= MOST_READ && item.size <= LARGEST_READ;
        let text = decode(&is_small.then(|| item.read().ok())??);
        let own: Vec<_> = rust::function_names(&text).collect();
        let matches = rubric.sections.iter().enumerate().filter_map(|(place, section)| {
            let wanted: Vec<_> = rust::function_names(section.starter().ok()?).collect();
            let has_all = !wanted.is_empty() && wanted.iter().all(|name| own.contains(name));
            has_all.then_some((wanted.len(), place))
        });
        matches.rev().max_by_key(|(functions, _)| *functions).map(|(_, place)| place)
    }

    /// Of those that may have cost a mark.
    pub fn notes(&self, rubric: &Rubric<'_>, marks: &[Mark]) -> Vec<String> {
        let lacks = |mark: &Mark| !mark.standing.passes();
        let note = |(path, place): &(String, Option<usize>)| match *place {
            Some(place) => lacks(&marks[place]).then(|| {
                let name = rubric.sections[place].file_name();
                format!("{path} was not graded. If it is your answer, rename it to {name}.")
            }),
            None => (marks.iter().any(lacks))
                .then(|| format!("{path} was not graded, because no exercise has that name.")),
        };
        self.found.iter().filter_map(note).collect()
    }
}

/// As `step (1).rs`, `clock.txt` and `ex1_4.rs` are.
fn is_named_for(file: &str, section: Section<'_>) -> bool {
    let mut words =
        file.split(|letter: char| !letter.is_alphabetic() && !section.name.contains(letter));
    let numbers = file.split(|letter: char| !letter.is_ascii_digit());
    let numbers: Vec<_> =
        numbers.filter_map(|number| Some(number.parse::<u32>().ok()?.to_string())).collect();
    words.any(|word| word == section.name) || numbers.join(".") == section.number()
}
