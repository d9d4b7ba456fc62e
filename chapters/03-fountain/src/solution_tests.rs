//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use fountain::sketch::State;
    use particle_check::allocations;
    use particle_sketch::testing::{
        assert_draws_in_one_pixel, assert_each_answer_adds_shapes, sketch_of, table_of,
    };

    use super::answers;

    /// The cells of the table's row for step `steps`, or the scene's error.
    fn row(scene: &str, steps: &str) -> Vec<String> {
        let output =
            table_of::<State>(answers::all(), scene, &format!("--steps {steps} --every {steps}"));
        output.lines().last().unwrap().split(',').map(String::from).collect()
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn the_published_frame_has_606_particles() {
        assert_eq!(row("", "91")[..2], ["91", "606"]);
    }

    #[test]
    fn the_steady_state_is_rate_times_lifetime_within_a_frames_births() {
        assert!((800..=807).contains(&row("", "400")[1].parse().unwrap()));
    }

    #[test]
    fn each_of_the_fourteen_inputs_and_the_pulse_change_the_run() {
        let edits = [
            "position = [9, 9]",
            "position_jitter = [9, 9]",
            "spawn_rate = 99",
            "lifetime = 9",
            "initial_velocity = [9, 9]",
            "velocity_jitter = [9, 9]",
            "gravity = [9, 9]",
            "drag = 1",
            "start_size = 9",
            "end_size = 9",
            "start_color = '#999999'",
            "end_color = [0, 1, 0]",
            "max_particles = 9",
            "seed = 0",
            "pulse_depth = 1",
            "",
        ];
        let hashes = edits.map(|edit| row(edit, "20").pop().unwrap());
        assert!(hashes.iter().all(|hash| hash.len() == 16), "{hashes:?}");
        assert_eq!(std::collections::BTreeSet::from(hashes).len(), edits.len());
    }

    #[test]
    fn a_senseless_scene_names_key_and_cause() {
        let cases = [
            ("lifetime = -2", "`lifetime` must be from 0 to 600, not -2"),
            ("drag = 1.5", "`drag` must be from 0 to 1, not 1.5"),
            ("gravity = [0, nan]", "`gravity` must be from -10000 to 10000, not [0, nan]"),
            ("gravty = [0, 1]", "`gravty` is not a key of this scene: did you mean `gravity`?"),
            (
                "max_particles = 1e12",
                "`max_particles` must be a whole number from 0 to 50000, not 1e12",
            ),
        ];
        for (scene, cause) in cases {
            assert_eq!(row(scene, "1").join(","), format!("scene.toml:1: {cause}"));
        }
    }

    #[test]
    fn a_warmed_up_step_allocates_only_to_leave_a_reader_its_snapshot() {
        let mut sketch = sketch_of::<State>(answers::all(), "", "--warmup 1");
        let mut allocations_in = |steps: u32, press: bool| {
            if press {
                sketch.press_space();
            }
            allocations(|| (0..steps).for_each(|_| sketch.step())).1.count
        };
        assert_eq!(allocations_in(400, false), 0);
        assert!(allocations_in(1, true) > 0);
        assert_eq!(allocations_in(100, false), 0);
        assert!(sketch.counters().contains(&("copies", 1)));
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 91");
        assert_draws_in_one_pixel::<State>(answers::all, "--warmup 3");
    }
}
