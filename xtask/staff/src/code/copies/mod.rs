//! Which answers are more alike than honest answers usually are.
//!
//! docs/performance.md says how the thresholds were chosen, and what they find.

mod originals;
mod phrases;
mod section;

use std::collections::{BTreeMap, BTreeSet};

pub use section::{Copies, Lead, Match};
use section::{PERCENT_OF_A_PAIR, likeness};

/// Two students may share an ordinary answer by chance, but not in three quarters of their sections.
const FEWEST_SECTIONS: usize = 3;
const PERCENT_OF_THE_SAME: usize = 95;

/// With the place of each one's section.
pub fn leads(sections: &[Copies]) -> Vec<(usize, Lead)> {
    let (mut leads, mut candidates) = (BTreeSet::new(), BTreeSet::new());
    for (place, copies) in sections.iter().enumerate() {
        for lead in copies.leads() {
            if let Match::Student(other) = lead.other {
                candidates.insert((lead.student, other));
            }
            leads.insert((place, lead));
        }
        candidates.extend(copies.pairs_with_one_answer());
    }
    let answers: Vec<BTreeMap<_, _>> = sections.iter().map(Copies::long_answers).collect();
    let mut paired = BTreeSet::new();
    for (student, other) in candidates {
        let both = answers
            .iter()
            .enumerate()
            .filter_map(|(place, all)| Some((place, all.get(&student)?, all.get(&other)?)));
        let both: Vec<_> = both.collect();
        let percents = || both.iter().map(|&(place, one, other)| (place, likeness(one, other)));
        // Most candidates are honest, and the first few sections show that.
        let allowed = (both.len() / 4).min(both.len().saturating_sub(FEWEST_SECTIONS));
        let differs =
            percents().filter(|(_, percent)| *percent < PERCENT_OF_THE_SAME).nth(allowed).is_some();
        if both.len() >= FEWEST_SECTIONS && !differs && paired.insert(other) {
            let alike = percents().filter(|(_, percent)| *percent >= PERCENT_OF_A_PAIR);
            leads.extend(alike.map(|(place, percent)| {
                (place, Lead { student, other: Match::Student(other), percent })
            }));
        }
    }
    leads.into_iter().collect()
}
