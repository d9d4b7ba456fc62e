//! For the chapters' tests: a sketch run inside the test's own process.

use std::{ffi::OsString, rc::Rc};

use anyhow::Result;
use particle_check::Answers;
use particle_draw::Canvas;
pub use particle_formats::report::Status;
use particle_formats::report::{Briefing, SectionBrief};
use particle_model::Vec2;

use crate::{
    Cast, Player, Sketch,
    compare::{Comparison, rehearse},
    headless,
    options::Options,
};

pub(crate) fn start<S: Sketch>(answers: Answers, flags: &[&str]) -> Result<(Player<S>, Options)> {
    let options = crate::parse::<S>(flags.iter().map(OsString::from))?;
    Ok((Player::start(Rc::new(Cast::new(answers, Briefing::default())), &options)?, options))
}

/// What the sketch prints for `flags`.
pub fn output_of<S: Sketch>(answers: Answers, flags: &[&str]) -> Result<String> {
    let (player, options) = start::<S>(answers, flags)?;
    let mut output = Vec::new();
    headless::run(player, &options, &mut output)?;
    Ok(String::from_utf8(output)?)
}

/// The shapes of a still, after the `--warmup` among `flags`.
pub fn picture_of<S: Sketch>(answers: Answers, flags: &[&str]) -> Result<Canvas> {
    Ok(start::<S>(answers, flags)?.0.picture(true))
}

/// Adds the answers one at a time, and demands that each changes the picture after `steps`.
pub fn assert_each_answer_adds_shapes<S: Sketch>(all: fn() -> Answers, steps: u64) {
    let picture = |written: usize| {
        let answers = all().into_iter().take(written).collect();
        picture_of::<S>(answers, &["--warmup", &steps.to_string()]).expect("the sketch starts")
    };
    for (earlier, answer) in all().iter().enumerate() {
        assert!(picture(earlier) != picture(earlier + 1), "{} adds nothing", answer.section());
    }
}

/// What `--compare` ends by saying of `answers`, if the harness has found them `status`.
pub fn comparison_of<S: Sketch>(answers: Answers, solutions: Answers, status: Status) -> String {
    let (name, label, adds) = (String::new(), "the section".to_owned(), String::new());
    let sections = vec![SectionBrief { name, label, adds, status, mistake: None }];
    let mut cast = Cast::new(answers, Briefing { sections, ..Briefing::default() });
    cast.expected = rehearse::<S>(Rc::new(Cast::new(solutions, Briefing::default())));
    let mut comparison =
        Comparison::<S>::new(Rc::new(cast), (), 1, Vec2::ZERO).expect("any size will do");
    while comparison.steps_left() > Some(0) {
        comparison.step();
    }
    comparison.last_word().expect("it is at its end")
}
