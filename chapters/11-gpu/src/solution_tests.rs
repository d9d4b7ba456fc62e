//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use std::fs;

use particle_check::Source;

use crate::answers;

#[cfg(feature = "sketch")]
#[path = "sketch/machine/program.rs"]
mod program;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 10);
}

#[test]
fn the_shaders_in_the_lessons_compile() {
    let mut shaders = 0;
    for (section, _) in crate::shaders() {
        let lesson =
            fs::read_to_string(format!("{}/{section}.md", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for block in lesson.split("```wgsl").skip(1).filter_map(|rest| rest.split("```").next()) {
            let shader = gpu::Shader::new(Source::new(&section, block.as_bytes()));
            assert_eq!(shader.compiled().err(), None);
            shaders += 1;
        }
    }
    assert!(shaders > 0);
}

#[cfg(feature = "sketch")]
mod sketch {
    use gpu::sketch::State;
    use particle_sketch::{
        Running,
        testing::{
            assert_draws_in_one_pixel, assert_each_answer_adds_shapes, assert_fits_a_phone,
            assert_slider_ranges_are_used, column, sketch_of, sketch_with_device, table_of,
        },
    };

    use super::{answers, program};

    fn particles(sketch: &Running<State>) -> Vec<Vec<f64>> {
        let mut all = Vec::new();
        sketch.visit(&mut |_, numbers| all.push(numbers.to_vec()));
        all
    }

    #[test]
    fn the_default_scene_has_the_published_population() {
        let table = table_of::<State>(answers::all(), "", "--steps 91 --every 91");
        assert_eq!(column(&table, "live"), ["606"]);
    }

    #[test]
    fn births_over_the_cap_are_dropped() {
        for (scene, live, dropped) in [
            ("max_particles = 100", "100", "100"),
            ("max_particles = 0", "0", "200"),
            // More are due in one step than the pool holds.
            ("max_particles = 3", "3", "197"),
        ] {
            let table = table_of::<State>(answers::all(), scene, "--steps 30 --every 30");
            assert_eq!([column(&table, "live"), column(&table, "dropped")], [[live], [dropped]]);
        }
    }

    #[test]
    fn a_reset_repeats_the_run_and_another_seed_does_not() {
        let start = |flags| sketch_of::<State>(answers::all(), "", flags);
        let mut sketch = start("--warmup 10");
        let first = particles(&sketch);
        sketch.reset();
        (0..10).for_each(|_| sketch.step());
        assert!(particles(&sketch) == first && particles(&start("--warmup 10 --seed 2")) != first);
    }

    #[test]
    fn it_fits_a_phone_and_each_section_adds_to_the_picture() {
        assert_fits_a_phone::<State>(answers::all, "");
        assert_slider_ranges_are_used::<State>(answers::all, "");
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 20");
        assert_draws_in_one_pixel::<State>(answers::all, "--warmup 3");
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_device_gives_the_interpreters_particles() {
        let program = program::build();
        let busy = "spawn_rate = 9000\nlifetime = 0.5\nmax_particles = 9000\nposition_jitter = [9, 4]\npulse_depth = 0.5";
        // With all the solutions, and with the sketch's replacements for them.
        for (scene, written) in [("", 6), (busy, 6), ("max_particles = 30", 3), ("", 0)] {
            let [interpreted, real] = ["interpreter", "device"].map(|place| {
                let (answers, flags) = (
                    answers::all().into_iter().take(written),
                    format!("--warmup 130 --on {place}"),
                );
                sketch_with_device::<State>(answers.collect(), scene, &flags, &program)
            });
            assert_eq!((interpreted.counters(), real.notes()), (real.counters(), Vec::new()));
            assert_ne!(interpreted.summary(), real.summary());
            let (interpreted, real) = (particles(&interpreted), particles(&real));
            assert!(interpreted.len() == real.len() && !real.is_empty());
            // Each of 130 steps may round a number near 500 differently, a few times.
            let is_near = |(one, other): (&f64, &f64)| (one - other).abs() < 130.0 * 4.0 * 3.1e-5;
            assert!(
                interpreted.iter().flatten().zip(real.iter().flatten()).all(is_near),
                "{scene}"
            );
        }
    }
}
