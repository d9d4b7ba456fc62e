//! A handout's README ends with its table of chapters, to which an update adds.

use std::collections::BTreeMap;

/// `new`, with a row too for each chapter that only `old` lists.
pub fn with_chapters_of(new: &str, old: &str) -> String {
    let number = |line: &str| line.strip_prefix("| [")?.split_once(" `")?.0.parse::<u32>().ok();
    let rows = old.lines().chain(new.lines()).filter_map(|line| Some((number(line)?, line)));
    let (mut rows, mut merged) = (rows.collect::<BTreeMap<_, _>>(), Vec::new());
    for line in new.lines() {
        match number(line) {
            Some(_) => merged.extend(std::mem::take(&mut rows).into_values()),
            None => merged.push(line),
        }
    }
    merged.join("\n") + "\n"
}
