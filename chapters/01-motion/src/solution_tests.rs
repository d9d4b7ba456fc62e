//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use std::path::Path;

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    for seed in (0..40).chain([u64::MAX]) {
        let chapter = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(particle_check::failures(&answers::all(), chapter, seed), Ok(Vec::new()));
    }
}

#[cfg(feature = "sketch")]
mod sketch {
    use motion::sketch::Throws;
    use particle_sketch::testing::{assert_each_answer_adds_shapes, output_of};

    use super::answers;

    #[test]
    fn a_seed_fixes_the_run() {
        let table = |seed| {
            output_of::<Throws>(answers::all(), &["--table", "--every", "40", "--seed", seed])
                .unwrap()
        };
        insta::assert_snapshot!("table", table("0"));
        assert_ne!(table("0"), table("1"));
    }

    #[test]
    fn the_fourth_ball_sits_out_the_step_that_meets_nan() {
        let trace = output_of::<Throws>(
            answers::all(),
            &["--trace", "4", "--steps", "90", "--format", "csv"],
        )
        .unwrap();
        let states: Vec<_> = trace.lines().filter_map(|row| row.split_once(",yes,")).collect();
        assert_eq!(states.windows(2).filter(|pair| pair[0].1 == pair[1].1).count(), 1);
        assert!(!trace.contains("NaN"));
    }

    #[test]
    fn each_section_adds_to_the_picture() {
        assert_each_answer_adds_shapes::<Throws>(answers::all, 120);
    }
}
