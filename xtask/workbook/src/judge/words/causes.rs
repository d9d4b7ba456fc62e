//! Why an answer fails: its known mistakes, or else what has been observed of it.

use particle_formats::{mistakes::Fingerprint, report::Status};

use super::{
    blocks::{Block, Importance},
    evidence::harmless,
};
use crate::{
    judge::verdict::Verdict,
    system::console::{STRONG, paint, wrap},
};

pub fn of(verdict: &Verdict) -> Vec<Block> {
    let (mut blocks, shown) = (Vec::new(), verdict.mistakes.shown.as_ref());
    if let Some(mistake) = shown {
        let subject =
            if verdict.status == Status::Failed { "These numbers match" } else { "This matches" };
        blocks.push(named(Importance::Cause, &format!("{subject} a known mistake"), mistake));
    }
    if !verdict.observations.is_empty() {
        let items =
            verdict.observations.iter().map(|one| format!("\n{}", wrap("  - ", &harmless(one))));
        let text =
            format!("  Your code was tried on more cases. In those:{}", String::from_iter(items));
        blocks.push(Block::new(Importance::Cause, &text));
    }
    let lead = match shown {
        Some(_) => "Your code also matches another known mistake",
        None => "Another part of your code matches a known mistake",
    };
    blocks.extend(verdict.mistakes.more.iter().map(|more| named(Importance::Aside, lead, more)));
    blocks
}

fn named(importance: Importance, lead: &str, mistake: &Fingerprint) -> Block {
    let name = wrap("  ", &format!("{lead}: {}.", paint(STRONG, &mistake.title)));
    // Without these words, an explanation can be read as the rule to follow.
    let effect = wrap("  ", &format!("What goes wrong: {}", mistake.explanation));
    Block::new(importance, &format!("{name}\n{effect}"))
}
