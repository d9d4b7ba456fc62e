//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use std::any::Any;

use million::sections::sorted::SortRules;
use particle_model::{
    Vec2,
    mesh::{Grid, Sorted},
    vec2,
};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{answers, tuned_versions};

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

/// The checks use a few points with whole coordinates. A benchmark uses many, with any coordinates.
#[test]
fn the_tuned_search_finds_the_same_neighbours_as_the_solution() {
    let [plain, tuned] = [answers::all(), tuned_versions::all()].map(|all| -> SortRules {
        *all.iter().find_map(|answer| (&**answer as &dyn Any).downcast_ref()).unwrap()
    });
    assert!(!std::ptr::fn_addr_eq(plain.nearest_each, tuned.nearest_each));
    let arrangements: [fn(Vec2, usize) -> Vec2; 7] = [
        |at, _| at * 800.0 - 50.0,
        // Many are equally near, and some are in the same place.
        |at, _| (at * 50.0).floor() * 3.0,
        |at, id| at * at * at * 30.0 + vec2((id % 3) as f32, (id % 2) as f32) * 500.0,
        |at, id| at * if id % 700 == 1 { -1e7 } else { 100.0 },
        |at, _| vec2(at.x * 1000.0, 7.0),
        |at, _| vec2(at.x * 6.0, at.y * 1000.0),
        // Here an `f32` has few digits left for the place within a cell.
        |at, _| at * 60.0 + 3e5,
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut unit = || (random.next_u32() >> 8) as f32 / (1 << 24) as f32;
    for (number, arrange) in arrangements.into_iter().enumerate() {
        for count in [0, 1, 2, 9, 257, 2003] {
            let positions: Vec<_> =
                (0..count).map(|id| arrange(vec2(unit(), unit()), id)).collect();
            let [by_plain, by_tuned] = [plain, tuned].map(|rules| {
                let mut sorted = Sorted::new(Grid::fitting(&positions), count);
                let mut nearest = vec![Some(u32::MAX); count];
                (rules.rebuild)(&mut sorted, &positions);
                (rules.nearest_each)(&sorted, &mut nearest);
                (sorted.starts, nearest)
            });
            assert!(by_plain == by_tuned, "arrangement {number}, with {count} points");
        }
    }
}

#[cfg(feature = "sketch")]
mod sketch {
    use million::sketch::State;
    use particle_check::allocations;
    use particle_model::vec2;
    use particle_sketch::{
        Running, View,
        testing::{assert_draws_in_one_pixel, assert_each_answer_adds_shapes, sketch_of, table_of},
    };
    use rayon::ThreadPoolBuilder;

    use super::answers;

    fn start(flags: &str) -> Running<State> {
        sketch_of(answers::all(), "", flags)
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "count = 2000");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(
            answers::all,
            "count = 2000",
        );
    }

    #[test]
    fn every_method_gives_the_plain_numbers_on_any_number_of_threads() {
        // The last is two whole chunks and a short one.
        for (count, steps) in [("0", "3"), ("7", "300"), ("8", "300"), ("9", "300"), ("32777", "6")]
        {
            let flags = format!("--every 100 --count {count} --steps {steps} --method");
            let table =
                |method| table_of::<State>(answers::all(), "", &format!("{flags} {method}"));
            let wanted = table("retain");
            assert!(wanted.starts_with("tick,"), "{wanted}");
            assert_eq!([table("columns"), table("lanes")], [wanted.clone(), wanted.clone()]);
            for threads in [1, 2, 7] {
                let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert_eq!(pool.install(|| table("cores")), wanted);
            }
            let tuned = crate::tuned_versions::all();
            assert_eq!(table_of::<State>(tuned, "", &format!("{flags} lanes")), wanted);
        }
    }

    #[test]
    fn space_changes_the_method_and_not_the_particles() {
        let (mut steady, mut changing) = (start("--count 50"), start("--count 50"));
        for _ in 0..6 {
            changing.press_space();
            for sketch in [&mut steady, &mut changing] {
                (0..20).for_each(|_| sketch.step());
            }
            assert_eq!(changing.rows(), steady.rows());
        }
    }

    #[test]
    fn a_particle_and_its_instance_take_44_bytes_and_a_warm_step_none() {
        let view = View {
            size: vec2(960.0, 600.0),
            reduced_motion: false,
            still: true,
            notes_end: 0.0,
            is_compact: false,
            smallest_text: 0.0,
        };
        let bytes = |count: u64| {
            allocations(|| start(&format!("--count {count} --method lanes")).draw(view)).1.bytes
        };
        assert!((43..=45).contains(&((bytes(120_000) - bytes(20_000)) / 100_000)));

        for (method, most) in [("columns", 0), ("lanes", 0), ("cores", 1000)] {
            // With one thread, all that it allocates is counted.
            let heap = ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
                let mut sketch = start(&format!("--count 32768 --method {method} --warmup 20"));
                allocations(|| sketch.step()).1
            });
            assert!(heap.bytes <= most, "{method}: {heap:?}");
        }
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_count_or_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--count 500 --warmup 2");
        for count in [0, 1] {
            let flags = format!("--count {count} --warmup 3");
            assert_draws_in_one_pixel::<State>(answers::all, &flags);
        }
    }
}
