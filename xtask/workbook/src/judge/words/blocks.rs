//! The parts of a verdict's text, and how they are shortened for a small screen.

use crate::system::console::{FAINT, paint, rows_of};

/// The least important is shortened first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    Aside,
    Printed,
    Inputs,
    Evidence,
    Cause,
    Heading,
}

pub struct Block {
    lines: Vec<String>,
    importance: Importance,
    /// No empty line comes before it.
    is_joined: bool,
    /// So many of its lines are shown.
    shown: usize,
}

impl Block {
    pub fn new(importance: Importance, text: &str) -> Self {
        let lines: Vec<_> = text.lines().map(String::from).collect();
        Self { shown: lines.len(), lines, importance, is_joined: false }
    }

    pub fn joined(self) -> Self {
        Self { is_joined: true, ..self }
    }

    fn least(&self) -> usize {
        match self.importance {
            Importance::Aside | Importance::Printed => 0,
            Importance::Inputs => 2,
            Importance::Evidence | Importance::Cause => 4,
            Importance::Heading => usize::MAX,
        }
    }

    fn text(&self) -> String {
        let hidden = self.lines.len() - self.shown;
        let dots = || paint(FAINT, "    ...");
        match self.importance {
            _ if hidden == 0 => self.lines.join("\n"),
            // A heading alone, or dots alone, say nothing.
            Importance::Aside | Importance::Printed if self.shown < 3 => String::new(),
            // The last lines were printed nearest to the failure.
            Importance::Printed => {
                format!("{}\n{}\n{}", self.lines[0], dots(), self.lines[hidden + 2..].join("\n"))
            }
            _ => format!("{}\n{}", self.lines[..self.shown - 1].join("\n"), dots()),
        }
    }
}

pub fn join(blocks: &[Block]) -> String {
    let mut all = String::new();
    for (block, text) in blocks.iter().map(|block| (block, block.text())) {
        if !text.is_empty() {
            all += if block.is_joined { "\n" } else { "\n\n" };
            all += &text;
        }
    }
    all.trim_start_matches('\n').to_owned()
}

/// Shortened to `rows` of the terminal, if that is possible. `notice` then says where the rest is.
pub fn fit(mut blocks: Vec<Block>, rows: usize, notice: &str) -> String {
    let whole = join(&blocks);
    if rows_of(&whole) <= rows {
        return whole;
    }
    blocks.push(Block::new(Importance::Heading, notice).joined());
    while rows_of(&join(&blocks)) > rows {
        // Of equally important blocks, the last goes first.
        let longer = blocks.iter_mut().rev().filter(|block| block.shown > block.least());
        match longer.min_by_key(|block| block.importance) {
            Some(block) => block.shown -= 1,
            None => {
                blocks.iter_mut().for_each(|block| block.is_joined = true);
                break;
            }
        }
    }
    join(&blocks)
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::{Importance::*, *};

    fn fitted(rows: usize) -> String {
        let blocks = vec![
            Block::new(Heading, "failed"),
            Block::new(Inputs, "a\nb\nc\nd"),
            Block::new(Evidence, "wrong").joined(),
            Block::new(Printed, "printed\n1\n2\n3\n4"),
            Block::new(Cause, "because"),
            Block::new(Aside, "also"),
        ];
        strip_str(&fit(blocks, rows, "more")).to_string().replace('\n', "|").replace("    ", "")
    }

    #[test]
    fn the_heading_and_the_cause_are_the_last_to_go() {
        assert_eq!(fitted(17), "failed||a|b|c|d|wrong||printed|1|2|3|4||because||also");
        assert_eq!(fitted(15), "failed||a|b|c|d|wrong||printed|...|3|4||because|more");
        assert_eq!(fitted(9), "failed||a|b|...|wrong||because|more");
        assert_eq!(fitted(6), "failed|a|...|wrong|because|more");
    }
}
