//! For the chapters' tests: a sketch run inside the test's own process.

use std::rc::Rc;

use anyhow::Result;
use particle_check::Answers;
use particle_draw::Canvas;
pub use particle_formats::report::Status;
use particle_formats::report::{SectionState, SketchSetup};
use particle_model::Vec2;

use crate::{
    Cast, Player, Sketch,
    compare::{Comparison, rehearse},
    headless,
    options::Options,
    scene::SceneFile,
};

pub(crate) fn start<S: Sketch>(answers: Answers, flags: &[&str]) -> Result<(Player<S>, Options)> {
    let (options, flags) = crate::parse::<S>(flags)?;
    let cast = Rc::new(Cast::new(answers, SketchSetup::default()));
    Ok((Player::start(cast, &options, flags)?, options))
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

/// The sketch itself, after the `--warmup` among `flags`.
pub fn sketch_of<S: Sketch>(answers: Answers, flags: &[&str]) -> Result<S> {
    Ok(start::<S>(answers, flags)?.0.sketch)
}

/// What the sketch prints for `flags`, or its error, with a scene file that holds `scene`.
pub fn output_with_scene<S: Sketch>(answers: Answers, scene: &str, flags: &[&str]) -> String {
    let (options, flags) = crate::parse::<S>(flags).expect("the flags are sound");
    let cast = Rc::new(Cast::new(answers, SketchSetup::default()));
    let mut output = Vec::new();
    let ended = Player::<S>::start_in(cast, &options, flags, SceneFile::holding(scene))
        .and_then(|player| headless::run(player, &options, &mut output));
    ended.map_or_else(|error| error.to_string(), |()| String::from_utf8_lossy(&output).into())
}

/// Adds the answers one at a time, and demands that each changes the picture after `steps`.
pub fn assert_each_answer_adds_shapes<S: Sketch>(all: fn() -> Answers, steps: u64) {
    assert_each_answer_adds_shapes_with::<S>(all, &["--warmup", &steps.to_string()]);
}

/// The same, after the `--warmup` among `flags`.
pub fn assert_each_answer_adds_shapes_with<S: Sketch>(all: fn() -> Answers, flags: &[&str]) {
    let picture = |written: usize| {
        let answers = all().into_iter().take(written).collect();
        picture_of::<S>(answers, flags).expect("the sketch starts")
    };
    for (earlier, answer) in all().iter().enumerate() {
        assert!(picture(earlier) != picture(earlier + 1), "{} adds nothing", answer.section());
    }
}

/// What `--compare` ends by saying of `answers`, if the harness has found them `status`.
pub fn comparison_of<S: Sketch>(answers: Answers, solutions: Answers, status: Status) -> String {
    let (name, label, adds) = (String::new(), "the section".to_owned(), String::new());
    let sections = vec![SectionState { name, label, adds, status, mistake: None, stopped: None }];
    let mut cast = Cast::new(answers, SketchSetup { sections, ..SketchSetup::default() });
    cast.expected = rehearse::<S>(Rc::new(Cast::new(solutions, SketchSetup::default())));
    let mut comparison =
        Comparison::<S>::new(Rc::new(cast), (), 1, Vec2::ZERO).expect("any size will do");
    while comparison.steps_left() > Some(0) {
        comparison.step();
    }
    comparison.last_word().expect("it is at its end")
}

/// One column of a table that was printed as CSV.
pub fn column<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(|row| row.split(',').collect::<Vec<_>>());
    let index = rows.next().and_then(|header| header.iter().position(|&heading| heading == name));
    let index = index.unwrap_or_else(|| panic!("there is no column {name} in {table}"));
    rows.map(|row| row[index]).collect()
}

/// The `--table`, as CSV, for `flags` with spaces between them, or else the sketch's error.
pub fn table_of<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> String {
    let flags: Vec<_> = flags.split(' ').chain(["--table", "--format", "csv"]).collect();
    output_with_scene::<S>(answers, scene, &flags)
}

/// Demands a picture of no particle and of one, in one pixel, with all the answers and with none.
pub fn assert_draws_next_to_nothing<S: Sketch>(all: fn() -> Answers, warmup: &str) {
    for count in ["0", "1"] {
        for answers in [all(), Vec::new()] {
            let flags = ["--count", count, "--size", "1x1", "--warmup", warmup];
            assert!(picture_of::<S>(answers, &flags).is_ok());
        }
    }
}
