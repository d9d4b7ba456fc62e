//! What a student should know of their file, though it changes no verdict.

use super::{
    blocks::{Block, Importance},
    evidence::{harmless, last_lines},
};
use crate::{
    judge::{own_tests::OwnTests, verdict::Verdict},
    rust::COMPILER,
    system::console::{BAD, GOOD, STRONG, count, paint, wrap},
};

const WARNINGS_SHOWN: usize = 3;
const FAILED_TESTS_SHOWN: usize = 3;

pub fn warnings(verdict: &Verdict) -> Block {
    let lines = verdict.warnings.iter().take(WARNINGS_SHOWN).map(|warning| {
        wrap("  ", &format!("{COMPILER} warns: {} ({})", harmless(&warning.message), warning.place))
    });
    let more = verdict.warnings.len().saturating_sub(WARNINGS_SHOWN);
    let more = (more > 0).then(|| format!("  {COMPILER} has {}.", count(more, "more warning")));
    let importance = if verdict.passes() { Importance::Evidence } else { Importance::Inputs };
    Block::new(importance, &lines.chain(more).collect::<Vec<_>>().join("\n"))
}

pub fn own_tests(own: &OwnTests) -> Block {
    let heading = |state: String| {
        wrap("  ", &format!("Your own tests, which do not change the verdict: {state}"))
    };
    let text = match own {
        OwnTests::Uncompiled(errors) => {
            let first = errors.rendered.first().map_or("", String::as_str);
            format!("{}\n{first}", heading(paint(BAD, "they do not compile")))
        }
        OwnTests::Ran { tests, not_run } => {
            let failed: Vec<_> = tests.iter().filter(|test| !test.passes).collect();
            let style = if failed.is_empty() { GOOD } else { BAD };
            let (passed, all) = (tests.len() - failed.len(), tests.len() + not_run);
            let mut text = heading(paint(style, format!("{passed} of {all} pass")));
            for (index, test) in failed.iter().enumerate() {
                text += &format!("\n  {} failed", paint(STRONG, harmless(&test.name)));
                text.extend((index < FAILED_TESTS_SHOWN).then(|| last_lines(&test.said)));
            }
            if *not_run > 0 {
                text += &format!("\n  {} did not run.", count(*not_run, "later test"));
            }
            text
        }
    };
    // A line that says only that they pass gives way to all else.
    Block::new(if text.contains('\n') { Importance::Inputs } else { Importance::Aside }, &text)
}
