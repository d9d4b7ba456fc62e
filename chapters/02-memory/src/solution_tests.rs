//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use std::path::Path;

use memory::{Design, Particle, sections::design::Look};
use particle_check::failures;
use particle_draw::Canvas;
use particle_model::{Body, vec2};

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 12);
}

#[test]
fn a_starter_with_other_texts_is_still_not_started() {
    let design = || Design { alt_text: "Grey ribbons.", credit: "Me.", ..(Look::RIBBONS.design)() };
    let chapter = Path::new(env!("CARGO_MANIFEST_DIR"));
    let failing = |look: Look| failures(&vec![Box::new(look)], chapter, 1).unwrap();
    assert_eq!(failing(Look { design, ..Look::RIBBONS }), failing(Look::RIBBONS));
}

#[test]
fn the_lessons_design_fails_only_for_being_the_lessons() {
    let chapter = Path::new(env!("CARGO_MANIFEST_DIR"));
    let failing = failures(&vec![Box::new(Look::LESSON)], chapter, 1).unwrap();
    assert!(failing.len() == 1 && failing[0].contains("the lesson's bubbles"), "{failing:?}");
    let source = include_str!("support/lesson.rs");
    assert!(
        include_str!("../design.md").contains(&source[source.find("pub fn draw_head").unwrap()..])
    );
}

#[test]
fn the_solutions_head_fills_from_35_to_80_per_cent() {
    let mut canvas = Canvas::new(crate::design::design().background);
    for age in [0.0, 2.0] {
        let body = Body { velocity: vec2(1.0, 0.0), age, ..Body::default() };
        let particle = Particle { body, lifetime: 2.0, ..Particle::default() };
        crate::design::draw_head(&mut canvas, &particle, 100.0);
    }
    let forms: Vec<_> = canvas.shapes.iter().map(|shape| format!("{:.1?}", shape.form)).collect();
    insta::assert_snapshot!("head", forms.join("\n"));
}

#[cfg(feature = "sketch")]
mod sketch {
    use memory::{sections::clock::Pace, sketch::State};
    use particle_draw::Form;
    use particle_sketch::testing::{
        Status, assert_each_answer_adds_shapes, comparison_of, output_of, picture_of,
    };

    use super::*;

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn a_seed_fixes_the_run() {
        let flags = |seed| format!("--table --steps 360 --every 90 --seed {seed}");
        let table = |seed| output_of::<State>(answers::all(), "", &flags(seed));
        insta::assert_snapshot!("table", table(0));
        assert_ne!(table(0), table(1));
    }

    #[test]
    fn a_comparison_plays_the_clock_and_the_controls_too() {
        let mut answers = answers::all();
        answers.insert(0, Box::new(Pace(|clock, seconds| clock.advance(seconds.min(0.5)))));
        assert_eq!(
            comparison_of::<State>(answers, answers::all(), Status::Failed),
            "they first differ at step 10, after a frame of 0.9 s: ms over max_frame wanted 650, got 250"
        );
    }

    #[test]
    fn a_scene_is_blamed_for_a_step_longer_than_the_default_interval() {
        let error = output_of::<State>(Vec::new(), "\nsteps_per_second = 5", "--table");
        assert!(error.starts_with("scene.toml:2: `interval` is 0.14 s"), "{error}");
    }

    #[test]
    fn each_section_adds_to_the_picture() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 240");
    }

    #[test]
    fn strokes_stay_inside_even_a_viewport_of_one_diameter() {
        for (size, limit) in [("32x32", vec2(32.01, 32.01)), ("300x120", vec2(300.01, 120.01))] {
            for warmup in ["0", "77", "400"] {
                let flags = format!("--size {size} --warmup {warmup}");
                for shape in picture_of::<State>(answers::all(), "", &flags).shapes {
                    let (min, max) = shape.form.bounds();
                    assert!(min.min_element() > -0.01 && max.cmplt(limit).all(), "{shape:?}");
                }
            }
        }
    }

    #[test]
    fn reduced_motion_hides_the_trails_and_keeps_the_heads() {
        let count = |flags| {
            let shapes = picture_of::<State>(answers::all(), "", flags).shapes;
            let lines =
                shapes.iter().filter(|shape| matches!(shape.form, Form::Line { .. })).count();
            (lines, shapes.len() - lines)
        };
        let (full, reduced) = (count(""), count("--reduced-motion"));
        assert_eq!(reduced, (16 * 3, full.1));
        assert!(full.0 > 500);
    }
}
