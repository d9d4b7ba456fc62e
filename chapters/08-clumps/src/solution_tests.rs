//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use clumps::sketch::State;
    use particle_sketch::testing::{
        assert_draws_in_one_pixel, assert_each_answer_adds_shapes, column, sketch_after_slide,
        sketch_of, table_of,
    };

    use super::answers;

    fn table(scene: &str, flags: &str) -> String {
        table_of::<State>(answers::all(), scene, flags)
    }

    fn counts(table: &str, name: &str) -> Vec<u64> {
        column(table, name).into_iter().map(|cell| cell.parse().unwrap()).collect()
    }

    #[test]
    fn longer_steps_end_no_timer_early() {
        let (scene, flags) = ("count = 1200", "--warmup 300");
        let mut before = sketch_of::<State>(answers::all(), scene, flags);
        let mut after =
            sketch_after_slide::<State>(answers::all(), scene, flags, ("steps_per_second", 1.0));
        assert_eq!(after.context.elapsed, before.context.elapsed);
        assert_eq!(after.counters(), before.counters());
        // Ten seconds have passed, and `patience` is thirty.
        for sketch in [&mut before, &mut after] {
            sketch.step();
            assert!(sketch.counters().contains(&("time_bursts", 0)));
        }
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "count = 1200");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(
            answers::all,
            "count = 1200",
        );
    }

    #[test]
    fn every_mesh_gives_one_world_through_both_kinds_of_burst_and_none_is_lost() {
        // Low limits bring about in seconds what the default scene takes a minute for.
        let scene =
            "count = 120\ncolors = 2\nyouth = 0.5\nburst_size = 14\npatience = 1.5\nslices = 7";
        for seed in [0, 1, 2, u64::MAX] {
            let run = |mesh| table(scene, &format!("--mesh {mesh} --steps 300 --seed {seed}"));
            let wanted = run("brute");
            ["cells", "sliced", "thread", "sorted"]
                .into_iter()
                .for_each(|mesh| assert_eq!(run(mesh), wanted, "{mesh}, seed {seed}"));
            let [live, swallowed, newborns, by_size, by_time] =
                ["live", "swallowed", "newborns", "size_bursts", "time_bursts"]
                    .map(|name| counts(&wanted, name));
            assert!(live.iter().zip(swallowed).all(|(live, swallowed)| live + swallowed == 120));
            assert!(
                by_size[299] > 0
                    && by_time[299] > 0
                    && newborns[100..].iter().any(|&reborn| reborn > 0),
                "seed {seed}"
            );
        }
    }

    #[test]
    fn a_world_large_enough_for_threads_is_the_same_on_the_sorted_grid() {
        let scene = "count = 10000\nyouth = 0.1\nburst_size = 8";
        let run = |mesh| table(scene, &format!("--mesh {mesh} --steps 8 --every 8"));
        assert_eq!(run("sorted"), run("cells"));
        assert!(counts(&run("sorted"), "size_bursts")[0] > 0);
    }

    #[test]
    fn space_changes_the_mesh_and_not_the_world() {
        let start = || sketch_of::<State>(answers::all(), "", "--count 200 --warmup 55");
        let (mut steady, mut changing) = (start(), start());
        for _ in 0..8 {
            changing.press_space();
            for sketch in [&mut steady, &mut changing] {
                (0..9).for_each(|_| sketch.step());
            }
            assert_eq!(changing.rows(), steady.rows());
        }
    }

    #[test]
    fn a_scene_that_cannot_work_is_refused_with_the_cause() {
        let cases = [
            (
                "speed = [60, 20]",
                "--steps 1",
                "scene.toml:1: `speed` must have the smaller number first",
            ),
            (
                "\nnewborn_size = 31",
                "--steps 1",
                "scene.toml:2: `newborn_size` is above `burst_size`",
            ),
            (
                "count = 50001",
                "--mesh brute",
                "scene.toml:1: brute force is too slow for a count of 50001",
            ),
            ("", "--mesh brute --count 50001", "--mesh brute: brute force is too slow"),
        ];
        for (scene, flags, start) in cases {
            assert!(table(scene, flags).starts_with(start), "{}", table(scene, flags));
        }
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_count_or_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 400 --count 400");
        for count in [0, 1] {
            let flags = format!("--count {count} --warmup 70");
            assert_draws_in_one_pixel::<State>(answers::all, &flags);
        }
    }
}
