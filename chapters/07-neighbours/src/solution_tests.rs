//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use std::thread;

    use neighbours::{sections::cells::CellRules, sketch::State};
    use particle_sketch::testing::{
        assert_draws_in_one_pixel, assert_each_answer_adds_shapes, column, sketch_of, table_of,
    };

    use super::answers;

    fn table(scene: &str, flags: &str) -> String {
        table_of::<State>(answers::all(), scene, flags)
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "count = 60");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(
            answers::all,
            "count = 60",
        );
    }

    #[test]
    fn every_method_gives_brute_forces_numbers_in_any_world() {
        let scenes = [
            "count = 60",
            "count = 0",
            "count = 1",
            "count = 40\ncell_size = 10000",
            "count = 40\ncell_size = 10\nradius = 55",
            "count = 40\nradius = 0",
            // So fast that they pile up on the edges and in the corners.
            "count = 36\nroom = 100\ncell_size = 10\nradius = 5\ntop_speed = 1000\nsteps_per_second = 2",
            "count = 60\ntop_speed = 300\nslices = 30\ncell_size = 20\nradius = 15",
        ];
        for (seed, scene) in scenes.into_iter().enumerate() {
            let run = |mesh| table(scene, &format!("--mesh {mesh} --steps 35 --seed {seed}"));
            let wanted = run("brute");
            for got in ["cells", "sliced", "thread"].map(run) {
                assert_eq!(column(&got, "numbers"), column(&wanted, "numbers"), "{scene}");
                assert_eq!(column(&got, "wrong"), ["0"; 35], "{scene}");
            }
        }
    }

    #[test]
    fn four_times_the_particles_take_sixteen_times_the_tests_or_four() {
        let tests = |flags| {
            column(&table("", &format!("{flags} --steps 0")), "tests")[0].parse::<f32>().unwrap()
        };
        let got = [tests("--mesh brute"), tests("--mesh brute --count 1600")];
        assert_eq!(got, [159_600.0, 2_558_400.0]);
        assert!((3.8..4.6).contains(&(tests("--count 1600") / tests("--count 400"))));
    }

    #[test]
    fn a_panic_in_the_meshs_thread_is_named_and_the_rest_goes_on() {
        let mut answers = answers::all();
        answers[1] = Box::new(CellRules {
            cell_of: crate::cells::cell_of,
            index_of: crate::cells::index_of,
            remove: crate::cells::remove,
            place: |mesh, id, position| {
                // Only the test's own thread has a name.
                assert!(thread::current().name().is_some(), "not here");
                crate::cells::place(mesh, id, position);
            },
        });
        let start = |answers| sketch_of::<State>(answers, "", "--warmup 3 --count 30");
        let sketch = start(answers);
        assert_eq!(sketch.notes(), ["`thread` has stopped: its thread panicked: not here"]);
        assert_eq!(sketch.rows(), start(answers::all()).rows());
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_count_or_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 2");
        for count in [0, 1] {
            let flags = format!("--count {count} --warmup 3");
            assert_draws_in_one_pixel::<State>(answers::all, &flags);
        }
    }
}
