//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use batches::sketch::State;
    use particle_check::allocations;
    use particle_draw::Form;
    use particle_sketch::{
        Running,
        testing::{
            assert_draws_in_one_pixel, assert_each_answer_adds_shapes, picture_of, sketch_of,
            table_of,
        },
    };

    use super::answers;

    const MODES: [&str; 4] = ["rain", "snow", "confetti", "fireworks"];

    fn sketch(flags: &str) -> Running<State> {
        sketch_of(answers::all(), "", flags)
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn the_rain_is_a_thousand_particles_in_one_draw_call() {
        let table = table_of::<State>(answers::all(), "", "--steps 0");
        let start = "tick,live,born,vertices,indices,draw_calls,numbers\n0,1000,1000,4000,6000,1,";
        assert!(table.starts_with(start), "{table}");
    }

    #[test]
    fn each_of_a_hundred_thousand_has_its_two_triangles_drawn() {
        let flags = "--count 100000 --warmup 1";
        let canvas = picture_of::<State>(answers::all(), "", flags);
        let Form::Batch { batch, .. } = &canvas.shapes[1].form else {
            panic!("the stage has no batch")
        };
        let mut middles = batch.drawn().flat_map(|(vertices, triangles)| {
            // A triangle's box is its quad's.
            triangles.map(|triangle| {
                let [a, b, c] = triangle.map(|index| vertices[usize::from(index)].position);
                a.min(b).min(c).midpoint(a.max(b).max(c)).as_dvec2()
            })
        });
        let mut found = 0;
        sketch(flags).visit(&mut |_, values| {
            let is_here = |middle: &particle_model::weather::DVec2| {
                middle.distance([values[0], values[1]].into()) < 1e-5
            };
            found += middles.by_ref().take(2).filter(is_here).count();
        });
        assert_eq!((found, batch.calls.len()), (200_000, 10));
    }

    #[test]
    fn space_goes_through_the_four_modes_and_none_allocates_or_loses_a_particle() {
        let mut running = sketch("");
        for mode in MODES.into_iter().chain(["rain"]) {
            assert_eq!(running.rows(), sketch(&format!("--mode {mode}")).rows(), "{mode}");
            assert_eq!(allocations(|| (0..100).for_each(|_| running.step())).1.count, 0, "{mode}");
            assert!(running.live() == 1000 && running.counters()[0].1 > 1000, "{mode}");
            running.press_space();
        }
    }

    #[test]
    fn a_count_past_the_limit_is_refused_and_a_flag_overrides_the_scene() {
        let table = |scene, flags| table_of::<State>(answers::all(), scene, flags);
        assert_eq!(
            table("count = 1_000_001", ""),
            "scene.toml:1: `count` must be a whole number from 0 to 1000000, not 1_000_001"
        );
        assert!(table("count = 9", "--count 7 --steps 1").contains("\n1,7,"));
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_count_or_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 2");
        for (mode, count) in MODES.into_iter().flat_map(|mode| [(mode, "0"), (mode, "1")]) {
            let flags = format!("--mode {mode} --count {count} --warmup 3");
            assert_draws_in_one_pixel::<State>(answers::all, &flags);
        }
    }
}
