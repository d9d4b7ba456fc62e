//! Two known mistakes in one answer.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use workbook::contents::mistakes::Mistake;

use super::mutation::tokens;

/// The solution with both mistakes. `None` if they change the same words.
pub fn merged(solution: &str, one: &Mistake, other: &Mistake) -> Option<String> {
    let in_turn =
        |first: &Mistake, second: &Mistake| second.apply(&first.apply(solution).ok()?).ok();
    let at_once = || merge(solution, &one.apply(solution).ok()?, &other.apply(solution).ok()?);
    in_turn(one, other).or_else(|| in_turn(other, one)).or_else(at_once)
}

/// An edit often quotes a whole line to change one word of it, so this merges word by word.
fn merge(base: &str, one: &str, other: &str) -> Option<String> {
    let base = tokens(base);
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    for edited in [tokens(one), tokens(other)] {
        let steps = capture_diff_slices(Algorithm::Myers, &base, &edited);
        let steps = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
        changes.extend(steps.map(|step| (step.old_range(), edited[step.new_range()].concat())));
    }
    changes.sort_by_key(|(range, _)| (range.start, range.end));
    changes.dedup();
    let (mut text, mut done) = (String::new(), 0);
    for (range, replacement) in changes {
        text += &base.get(done..range.start)?.concat();
        text += &replacement;
        done = range.end;
    }
    Some(text + &base[done..].concat())
}

#[cfg(test)]
mod tests {
    use super::merge;

    #[test]
    fn changes_in_one_line_are_merged_unless_they_overlap() {
        let base = "start + speed * dt";
        assert_eq!(merge(base, "start - speed * dt", "start + speed").unwrap(), "start - speed");
        assert_eq!(merge(base, "start + speed / dt", "start + speed"), None);
    }
}
