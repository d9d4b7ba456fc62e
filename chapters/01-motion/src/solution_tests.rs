//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 40);
}

#[cfg(feature = "sketch")]
mod sketch {
    use motion::{sections::step::Step, sketch::State};
    use particle_model::{Body, Forces};
    use particle_sketch::testing::{
        Status, assert_each_answer_adds_shapes, comparison_of, output_of,
    };

    use super::answers;

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn a_seed_fixes_the_run() {
        let table = |seed| {
            output_of::<State>(answers::all(), "", &format!("--table --every 40 --seed {seed}"))
        };
        insta::assert_snapshot!("table", table(0));
        assert_ne!(table(0), table(1));
    }

    #[test]
    fn the_fourth_ball_sits_out_the_step_that_meets_nan() {
        let trace = output_of::<State>(answers::all(), "", "--trace 4 --steps 90 --format csv");
        let states: Vec<_> = trace.lines().filter_map(|row| row.split_once(",yes,")).collect();
        assert_eq!(states.windows(2).filter(|pair| pair[0].1 == pair[1].1).count(), 1);
        assert!(!trace.contains("NaN"));
    }

    #[test]
    fn a_step_that_reaches_a_todo_has_no_effect() {
        let trace = |step: Option<Step>| {
            let mut answers = answers::all();
            answers.retain(|answer| answer.section() != "step");
            answers.extend(step.map(|step| Box::new(step) as _));
            output_of::<State>(answers, "", "--trace 1 --steps 5")
        };
        let unfinished = Step(|body, forces, dt| {
            crate::step::step(body, forces, dt);
            todo!()
        });
        assert_eq!(trace(Some(unfinished)), trace(None));
    }

    #[test]
    fn a_comparison_finds_the_first_wrong_step_and_accuses_no_right_one() {
        let compare = |step, status| {
            let mut answers = answers::all();
            answers.insert(0, Box::new(Step(step)));
            comparison_of::<State>(answers, answers::all(), status)
        };
        let ageless = |body: &mut Body, forces, dt| {
            particle_model::step(body, forces, dt);
            body.age = body.age.min(0.5);
        };
        let rounded_otherwise = |body: &mut Body, forces: Forces, dt: f32| {
            let loss = (forces.drag_rate * dt).exp();
            body.velocity = body.velocity / loss + forces.acceleration * (dt / loss);
            (body.position, body.age) = (body.position + dt * body.velocity, dt + body.age);
        };
        let got = compare(ageless, Status::Failed);
        assert_eq!(got, "they first differ at step 5, in particle 1: age wanted 0.63, got 0.5");
        assert!(compare(ageless, Status::Passed).starts_with("no section fails"));
        assert!(compare(rounded_otherwise, Status::Failed).starts_with("this scene does not show"));
    }

    #[test]
    fn each_section_adds_to_the_picture() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 120");
    }
}
