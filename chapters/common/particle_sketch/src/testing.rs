//! For the chapters' tests: a sketch run inside the test's own process.
//!
//! `scene` is the text of a scene file, and `flags` has spaces between its words.

use std::{path::Path, rc::Rc};

use anyhow::Result;
use particle_check::Answers;
use particle_draw::{Canvas, Form};
use particle_formats::sketch::{SectionState, SketchSetup};
use particle_model::Vec2;

use crate::{
    cast::Cast,
    compare::{comparison::Comparison, recording::record},
    context::View,
    headless,
    options::{Options, parse},
    page::SMALLEST_TEXT,
    player::Player,
    running::Running,
    scene::SceneFile,
    sketch::Sketch,
    sliders::row::{is_named, rows},
};

pub use particle_formats::report::Status;

pub(crate) fn start<'a, S: Sketch>(
    answers: Answers,
    scene: &str,
    flags: impl IntoIterator<Item = &'a str>,
) -> Result<(Player<S>, Options)> {
    start_with(Cast::new(answers, SketchSetup::default()), scene, flags)
}

fn start_with<'a, S: Sketch>(
    cast: Cast,
    scene: &str,
    flags: impl IntoIterator<Item = &'a str>,
) -> Result<(Player<S>, Options)> {
    let (options, flags) = parse::<S>(flags)?;
    let file =
        options.scene.clone().map_or(SceneFile::holding(scene), |name| SceneFile::new(Some(name)));
    Ok((Player::start(Rc::new(cast), &options, flags, file)?, options))
}

fn player<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> Player<S> {
    start(answers, scene, flags.split_whitespace()).expect("the sketch starts").0
}

/// The sketch, after the `--warmup` among `flags`.
pub fn sketch_of<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> Running<S> {
    player(answers, scene, flags).sketch
}

/// The same, where the harness offers this program for running shaders.
pub fn sketch_with_device<S: Sketch>(
    answers: Answers,
    scene: &str,
    flags: &str,
    program: &Path,
) -> Running<S> {
    let setup = SketchSetup { device: Some(Ok(program.to_owned())), ..SketchSetup::default() };
    let started = start_with(Cast::new(answers, setup), scene, flags.split_whitespace());
    started.expect("the sketch starts").0.sketch
}

/// The shapes of a still, after the `--warmup` among `flags`.
pub fn picture_of<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> Canvas {
    player::<S>(answers, scene, flags).picture(true)
}

/// The shapes that a window shows after each of its first frames, which last so many `seconds`.
pub fn frames_of<S: Sketch, const N: usize>(
    answers: Answers,
    scene: &str,
    flags: &str,
    seconds: f64,
) -> [Canvas; N] {
    let mut player = player::<S>(answers, scene, flags);
    std::array::from_fn(|_| {
        player.frame(seconds);
        player.picture(false)
    })
}

/// What the sketch prints, or else its error.
pub fn output_of<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> String {
    let mut output = Vec::new();
    let ended = start::<S>(answers, scene, flags.split_whitespace())
        .and_then(|(player, options)| headless::run(player, &options, None, &mut output));
    ended.map_or_else(|error| format!("{error:#}"), |()| String::from_utf8_lossy(&output).into())
}

/// The same, of `--table` as CSV.
pub fn table_of<S: Sketch>(answers: Answers, scene: &str, flags: &str) -> String {
    output_of::<S>(answers, scene, &format!("{flags} --table --format csv"))
}

/// One column of a table that was printed as CSV.
pub fn column<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(|row| row.split(',').collect::<Vec<_>>());
    let index = rows.next().and_then(|header| header.iter().position(|&heading| heading == name));
    let index = index.unwrap_or_else(|| panic!("there is no column {name} in {table}"));
    rows.map(|row| row[index]).collect()
}

/// What `--compare` ends by saying of `answers`, if the harness has found them `status`.
/// Demands that no sentence in its picture is cut off in a narrow window.
pub fn comparison_of<S: Sketch>(answers: Answers, solutions: Answers, status: Status) -> String {
    let (name, label, adds) = (String::new(), "the section".to_owned(), String::new());
    let sections = vec![SectionState { name, label, adds, status, mistake: None, stopped: None }];
    let mut cast = Cast::new(answers, SketchSetup { sections, ..SketchSetup::default() });
    cast.expected = record::<S>(Rc::new(Cast::new(solutions, SketchSetup::default())));
    let comparison =
        Running::<Comparison<S>>::start(Rc::new(cast), Default::default(), None, Vec2::ONE);
    let mut comparison = comparison.expect("any size will do");
    comparison.state.at = comparison.state.end();
    let view = View {
        size: Vec2::splat(560.0),
        reduced_motion: false,
        still: true,
        notes_end: 0.0,
        is_compact: false,
        smallest_text: 0.0,
    };
    for shape in comparison.draw(view).shapes {
        if let Form::Text { text, .. } = &shape.form
            && text.contains(' ')
        {
            assert!(shape.form.bounds().1.x <= view.size.x, "`{text}` is cut off");
        }
    }
    comparison.state.outcome()
}

/// Adds the answers one at a time, and demands that each changes the picture.
pub fn assert_each_answer_adds_shapes<S: Sketch>(all: fn() -> Answers, flags: &str) {
    let picture = |written| picture_of::<S>(all().into_iter().take(written).collect(), "", flags);
    for (earlier, answer) in all().iter().enumerate() {
        assert!(picture(earlier) != picture(earlier + 1), "{} adds nothing", answer.section());
    }
}

/// Demands a picture in a viewport of one pixel, with all the answers and with none.
pub fn assert_draws_in_one_pixel<S: Sketch>(all: fn() -> Answers, flags: &str) {
    for answers in [all(), Vec::new()] {
        let picture = picture_of::<S>(answers, "", &format!("{flags} --size 1x1"));
        assert!(!picture.shapes.is_empty(), "{flags}");
    }
}

/// The viewports that the book gives a sketch on a phone: upright, small, and on its side.
const PHONES: [&str; 4] = ["380x480", "380x400", "310x340", "560x330"];

/// Demands that on a phone, in every mode, all text can be read: it is large enough, and no
/// text that stays in its place is cut off or lies over another.
pub fn assert_fits_a_phone<S: Sketch>(all: fn() -> Answers, scene: &str) {
    for size in PHONES {
        let mut player = player::<S>(all(), scene, &format!("--size {size} --warmup 12"));
        let modes = S::EXTRAS.modes.map_or(1, |modes| (modes.offered)(&player.sketch.state).len());
        for _ in 0..modes {
            let earlier = texts(&player);
            (0..3).for_each(|_| player.step());
            let mut fixed = Vec::new();
            for (text, height, (min, max)) in texts(&player) {
                assert!(height >= SMALLEST_TEXT, "at {size}, `{text}` is {height} high");
                if earlier.iter().any(|(.., (from, to))| *from == min || *to == max) {
                    let is_inside = min.cmpge(Vec2::ZERO).all() && max.cmple(player.size()).all();
                    assert!(is_inside, "at {size}, `{text}` is cut off");
                    let covers = |(_, from, to): &&(String, Vec2, Vec2)| {
                        (max.min(*to) - min.max(*from)).min_element() > 2.0
                    };
                    assert_eq!(fixed.iter().find(covers), None, "at {size}, under `{text}`");
                    fixed.push((text, min, max));
                }
            }
            player.sketch.press_space();
        }
    }
}

/// Each with its size and its bounds.
fn texts<S: Sketch>(player: &Player<S>) -> Vec<(String, f32, (Vec2, Vec2))> {
    let text = |form: &Form| match form {
        Form::Text { text, size, .. } => Some((text.clone(), *size, form.bounds())),
        _ => None,
    };
    player.picture(true).shapes.iter().filter_map(|shape| text(&shape.form)).collect()
}

/// Demands that each of the chapter's slider ranges belongs to a slider, in some mode.
pub fn assert_slider_ranges_are_used<S: Sketch>(all: fn() -> Answers, scene: &str) {
    let (mut player, mut labels) = (player::<S>(all(), scene, ""), Vec::new());
    for _ in 0..S::EXTRAS.modes.map_or(1, |modes| (modes.offered)(&player.sketch.state).len()) {
        labels.extend(rows(&player).iter().map(|row| row.label()));
        player.sketch.press_space();
    }
    for (name, _) in S::CONFIG.sliders {
        assert!(labels.iter().any(|label| is_named(label, name)), "{name} has no slider");
    }
}

/// The sketch after `flags`' warm-up, once a slider has given `key` a new value.
pub fn sketch_after_slide<S: Sketch>(
    answers: Answers,
    scene: &str,
    flags: &str,
    (key, value): (&str, f64),
) -> Running<S> {
    let mut player = player::<S>(answers, scene, flags);
    player.slide(key, vec![value]).expect("the scene accepts it");
    player.sketch
}
