//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use million::sketch::Wheel;
    use particle_check::allocations;
    use particle_model::vec2;
    use particle_sketch::{
        Sketch, View,
        testing::{
            assert_draws_next_to_nothing, assert_each_answer_adds_shapes_with, output_of, sketch_of,
        },
    };
    use rayon::ThreadPoolBuilder;

    use super::answers;

    fn wheel(flags: &str) -> Wheel {
        sketch_of(answers::all(), &flags.split(' ').collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn every_method_gives_the_plain_numbers_on_any_number_of_threads() {
        // The last is two whole blocks and a short one.
        for (count, steps) in [("0", "3"), ("7", "300"), ("8", "300"), ("9", "300"), ("32777", "6")]
        {
            let table = |method| {
                output_of::<Wheel>(
                    answers::all(),
                    &[
                        "--table", "--every", "100", "--method", method, "--count", count,
                        "--steps", steps,
                    ],
                )
                .unwrap()
            };
            let wanted = table("retain");
            assert_eq!([table("columns"), table("lanes")], [wanted.clone(), wanted.clone()]);
            for threads in [1, 2, 7] {
                assert_eq!(
                    ThreadPoolBuilder::new()
                        .num_threads(threads)
                        .build()
                        .unwrap()
                        .install(|| table("cores")),
                    wanted
                );
            }
        }
    }

    #[test]
    fn space_changes_the_method_and_not_the_particles() {
        let (mut steady, mut changing) = (wheel("--count 50"), wheel("--count 50"));
        for _ in 0..6 {
            changing.press_space();
            (0..20).for_each(|_| {
                [&mut steady, &mut changing].into_iter().for_each(|wheel| wheel.step())
            });
            assert_eq!(changing.rows(), steady.rows());
        }
    }

    #[test]
    fn a_particle_and_its_instance_take_44_bytes_and_a_warm_step_none() {
        let view =
            View { size: vec2(960.0, 600.0), reduced_motion: false, still: true, notes_end: 0.0 };
        let bytes = |count: u64| {
            allocations(|| wheel(&format!("--count {count} --method lanes")).draw(view)).1.bytes
        };
        assert!((43..=45).contains(&((bytes(120_000) - bytes(20_000)) / 100_000)));

        for (method, most) in [("columns", 0), ("lanes", 0), ("cores", 1000)] {
            // With one thread, all that it allocates is counted.
            let heap = ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
                let mut wheel = wheel(&format!("--count 32768 --method {method} --warmup 20"));
                allocations(|| wheel.step()).1
            });
            assert!(heap.bytes <= most, "{method}: {heap:?}");
        }
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_count_or_viewport_will_do() {
        assert_each_answer_adds_shapes_with::<Wheel>(
            answers::all,
            &["--count", "500", "--warmup", "2"],
        );
        assert_draws_next_to_nothing::<Wheel>(answers::all, "3");
    }
}
