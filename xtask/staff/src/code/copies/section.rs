//! The answers to one section, and which of them are alike.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use particle_formats::Source;
use workbook::contents::{Language, Section};

use super::{
    originals,
    phrases::{self, Phrase},
};

/// The phrases that two texts must share. Honest answers agree in fewer.
const FEWEST_SHARED: usize = 40;
/// Of those, for two students: the phrases that the solution lacks, and that few other answers have.
const FEWEST_UNUSUAL: usize = 15;
/// Or, if the two have exactly the same phrases: those that the solution lacks.
const FEWEST_OWN: usize = 25;
/// An answer or a phrase that more than this many have is always usual. That keeps the work linear.
const MOST_HOLDERS: usize = 20;
pub const PERCENT_OF_A_PAIR: usize = 80;
/// Higher, because the hints lead to the solution.
const PERCENT_OF_THE_SOLUTION: usize = 85;
const PERCENT_OF_A_FUNCTION: usize = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Student(usize),
    /// A place in [`Copies::originals`].
    Original(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lead {
    pub student: usize,
    pub other: Match,
    pub percent: usize,
}

pub struct Copies {
    language: Language,
    /// The phrases of the starter, and of the code in the lesson and the hints. They never count.
    given: BTreeSet<Phrase>,
    /// The solution comes first, if it is at hand. Then the libraries' finished functions.
    pub originals: Vec<Source>,
    has_solution: bool,
    /// The students who have each set of phrases. So many copies of one answer do not make it usual.
    answers: BTreeMap<Vec<Phrase>, Vec<usize>>,
}

impl Copies {
    pub fn new(section: Section<'_>) -> Result<Self> {
        let pages = [&[section.chapter.read(&section.lesson())?.text], &section.hints[..]].concat();
        let quoted = pages.iter().flat_map(|page| page.split('`').skip(1).step_by(2));
        let given = quoted
            .chain([section.starter()?])
            .flat_map(|code| phrases::set(code, section.language()));
        let solution = originals::solution(section)?;
        Ok(Self {
            language: section.language(),
            given: given.collect(),
            has_solution: solution.is_some(),
            originals: solution.into_iter().chain(originals::finished(section)?).collect(),
            answers: BTreeMap::new(),
        })
    }

    fn phrases(&self, code: &str) -> Vec<Phrase> {
        let mut phrases = phrases::set(code, self.language);
        phrases.retain(|phrase| !self.given.contains(phrase));
        phrases
    }

    /// Whether there is enough in `code` for it to be compared.
    pub fn is_long_enough(&self, code: &str) -> bool {
        self.phrases(code).len() >= FEWEST_SHARED
    }

    /// Students must come in the order of their numbers.
    pub fn add(&mut self, student: usize, code: &str) {
        self.answers.entry(self.phrases(code)).or_default().push(student);
    }

    /// Each answer is paired only with the one that is most like it, so leads grow as the class does.
    pub(super) fn leads(&self) -> Vec<Lead> {
        let originals: Vec<_> =
            self.originals.iter().map(|source| self.phrases(&source.text)).collect();
        let solution =
            originals.first().filter(|_| self.has_solution).map_or(&[][..], Vec::as_slice);
        let answers: Vec<_> = self.answers.iter().collect();
        let mut holders = HashMap::<Phrase, Vec<usize>>::new();
        for (place, (phrases, _)) in answers.iter().enumerate() {
            phrases.iter().for_each(|&phrase| holders.entry(phrase).or_default().push(place));
        }
        let most_holders = (answers.len() / 20).clamp(3, MOST_HOLDERS);
        holders.retain(|phrase, those| {
            those.len() <= most_holders && solution.binary_search(phrase).is_err()
        });

        let mut leads = BTreeSet::new();
        for (place, &(own, students)) in
            answers.iter().enumerate().filter(|(_, (own, _))| own.len() >= FEWEST_SHARED)
        {
            if let Some((percent, original)) = self.original_of(own, &originals) {
                leads.extend(students.iter().map(|&student| Lead {
                    student,
                    other: Match::Original(original),
                    percent,
                }));
            }
            let mut unusual = BTreeMap::<usize, usize>::new();
            for &other in own.iter().filter_map(|phrase| holders.get(phrase)).flatten() {
                *unusual.entry(other).or_default() += 1;
            }
            unusual.retain(|_, count| *count >= FEWEST_UNUSUAL);
            let pair = |one: usize, other: usize, percent| Lead {
                student: one.min(other),
                other: Match::Student(one.max(other)),
                percent,
            };
            let beyond_solution =
                own.iter().filter(|phrase| solution.binary_search(phrase).is_err());
            if unusual.remove(&place).is_some() || beyond_solution.count() >= FEWEST_OWN {
                leads.extend(students[1..].iter().map(|&other| pair(students[0], other, 100)));
            }
            let alike = unusual
                .into_keys()
                .map(|other| (likeness(own, answers[other].0), answers[other].1[0]));
            let closest = alike.filter(|(percent, _)| *percent >= PERCENT_OF_A_PAIR).max();
            leads.extend(closest.map(|(percent, other)| pair(students[0], other, percent)));
        }
        leads.into_iter().collect()
    }

    /// By student.
    pub(super) fn long_answers(&self) -> BTreeMap<usize, &[Phrase]> {
        let long = self.answers.iter().filter(|(phrases, _)| phrases.len() >= FEWEST_SHARED);
        long.flat_map(|(phrases, students)| {
            students.iter().map(move |&student| (student, &phrases[..]))
        })
        .collect()
    }

    /// Of a long answer that few have. The smaller number comes first.
    pub(super) fn pairs_with_one_answer(&self) -> impl Iterator<Item = (usize, usize)> {
        let groups = self.answers.iter().filter(|(phrases, students)| {
            phrases.len() >= FEWEST_SHARED && students.len() <= MOST_HOLDERS
        });
        groups.flat_map(|(_, students)| {
            (0..students.len()).flat_map(move |later| {
                students[..later].iter().map(move |&one| (one, students[later]))
            })
        })
    }

    /// The percentage, and the original's place. A library's function may be only a part of the answer.
    fn original_of(&self, answer: &[Phrase], originals: &[Vec<Phrase>]) -> Option<(usize, usize)> {
        let percent = |(place, original): (usize, &Vec<Phrase>)| {
            let (percent, least) = match place == 0 && self.has_solution {
                true => (likeness(answer, original), PERCENT_OF_THE_SOLUTION),
                false => {
                    (100 * shared(answer, original) / original.len().max(1), PERCENT_OF_A_FUNCTION)
                }
            };
            (percent >= least).then_some((percent, place))
        };
        originals.iter().enumerate().rev().filter_map(percent).max_by_key(|(percent, _)| *percent)
    }

    /// The lines of `code`, from 0, with a phrase that `other` has too.
    pub fn shared_lines(&self, code: &str, other: &str) -> BTreeSet<usize> {
        let (own, other) = (phrases::with_lines(code, self.language), self.phrases(other));
        let shared = own.into_iter().filter(|(phrase, _)| other.binary_search(phrase).is_ok());
        shared.flat_map(|(_, lines)| [*lines.start(), *lines.end()]).collect()
    }
}

/// None count if they are too few.
fn shared(one: &[Phrase], other: &[Phrase]) -> usize {
    let count = one.iter().filter(|phrase| other.binary_search(phrase).is_ok()).count();
    if count >= FEWEST_SHARED { count } else { 0 }
}

/// The shared phrases, as a percentage of the mean number of phrases.
pub fn likeness(one: &[Phrase], other: &[Phrase]) -> usize {
    200 * shared(one, other) / (one.len() + other.len()).max(1)
}
