//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 10);
}

#[cfg(feature = "sketch")]
mod sketch {
    use particle_check::allocations;
    use particle_sketch::{
        Cast,
        testing::{assert_draws_in_one_pixel, assert_each_answer_adds_shapes, sketch_of, table_of},
    };
    use pools::sketch::State;

    use super::answers;

    const STORES: [&str; 4] = ["boxed", "cloud", "slots", "swap"];

    /// The table without its header, cut down to some of its columns.
    fn table(scene: &str, flags: &str, columns: &[usize]) -> Vec<String> {
        let output = table_of::<State>(answers::all(), scene, flags);
        let mut lines = output.lines();
        assert_eq!(
            lines.next(),
            Some("tick,weather,live,born,refused,overdue,oldest_age,oldest_life,frame,numbers")
        );
        let cut = |line: &str| {
            columns.iter().map(|&at| line.split(',').nth(at).unwrap()).collect::<Vec<_>>().join(",")
        };
        lines.map(cut).collect()
    }

    fn summary(flags: &str) -> String {
        sketch_of::<State>(answers::all(), "", flags).summary().unwrap()
    }

    /// The others are held by the comments beside them.
    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn the_figures_that_lessons_work_out_from_a_run_are_so() {
        let refused =
            |budget| table("", &format!("--rng go-pcg --every 120 --budget {budget}"), &[4]);
        assert_eq!([refused(1103), refused(1104)], [["1"], ["0"]]);
        let flags = "--weather all --budget 40000 --steps 150 --every 150";
        let live = table(include_str!("../scenes/eightfold.toml"), flags, &[2]);
        assert_eq!(live.iter().map(|live| live.parse::<u32>().unwrap()).sum::<u32>() / 1000, 19);
    }

    #[test]
    fn every_store_gives_the_published_rain() {
        let published = [
            "30,rain,1041,1200,0,29,31",
            "60,rain,1019,2400,0,30,31",
            "90,rain,1043,3600,0,31,32",
            "120,rain,1035,4800,0,30,31",
        ];
        for store in STORES {
            let flags = format!("--rng go-pcg --every 30 --store {store}");
            assert_eq!(table("", &flags, &[0, 1, 2, 3, 4, 6, 7]), published);
        }
    }

    #[test]
    fn the_stores_agree_on_every_weathers_numbers_though_not_on_the_frame() {
        for (scene, flags) in
            [("", "--seed 0"), ("offscreen = true", "--seed 18446744073709551615 --rng go-pcg")]
        {
            let scene = format!("{scene}\nsnow.life = 30\npollen.life = 45");
            let flags = format!("--weather all --steps 60 --every 20 {flags}");
            let run = |store, column| table(&scene, &format!("{flags} --store {store}"), &[column]);
            let numbers = STORES.map(|store| run(store, 9));
            assert!(numbers[0].len() == 12 && numbers.iter().all(|hashes| *hashes == numbers[0]));
            assert_ne!(run("cloud", 8), run("swap", 8));
        }
    }

    #[test]
    fn the_leak_and_its_repair_give_the_published_figures() {
        assert_eq!(
            summary("--rng go-pcg --warmup 120 --leak"),
            "rain at tick 120: 1,088 alive, 53 overdue, a free list of 4,320 in a pool of 4,000"
        );
        assert!(
            summary("--rng go-pcg --warmup 120")
                .contains("1,035 alive, 0 overdue, a free list of 2,965")
        );
        assert_eq!(table("", "--rng go-pcg --every 120 --leak", &[2, 5]), ["1088,53"]);
        let refusal = table_of::<State>(answers::all(), "", "--leak --store swap");
        assert!(refusal.contains("cannot be used with --store swap"));
    }

    #[test]
    fn only_the_pools_have_a_budget() {
        let rows = STORES.map(|store| {
            table("", &format!("--rng go-pcg --every 120 --budget 600 --store {store}"), &[2, 3, 4])
                .concat()
        });
        assert_eq!(rows, ["1035,4800,0", "1035,4800,0", "573,2831,1969", "573,2831,1969"]);
    }

    #[test]
    fn the_lessons_scenes_give_the_lessons_figures() {
        let gale = include_str!("../scenes/gale.toml");
        let live =
            |scene: &str| table(scene, "--weather pollen --steps 200 --every 200", &[2]).concat();
        assert_eq!([live(gale), live(&gale.replace("false", "true"))], ["719", "254"]);
        let scene = include_str!("../scenes/eightfold.toml");
        let crowd = table(scene, "--weather all --budget 40000 --steps 1", &[2]);
        assert_eq!(crowd, ["320", "192", "48", "0"]);
    }

    #[test]
    fn a_tick_of_both_pools_allocates_nothing_and_one_of_the_others_does() {
        for (store, allocates) in STORES.into_iter().zip([true, true, false, false]) {
            let mut pools =
                sketch_of::<State>(answers::all(), "", &format!("--store {store} --warmup 1"));
            let heap = allocations(|| (0..60).for_each(|_| pools.step())).1;
            assert_eq!(heap.count > 0, allocates, "{store}");
        }
    }

    #[test]
    fn the_benchmark_has_the_stores_that_are_written_and_they_do_the_same_work() {
        for (written, count) in [(0, 2), (5, 4)] {
            let cast =
                Cast::new(answers::all().into_iter().take(written).collect(), Default::default());
            let contenders = pools::bench::stores(&cast);
            let wanted = STORES.into_iter().take(count).chain(["retain"]);
            assert!(contenders.iter().map(|one| one.name()).eq(wanted));
            assert!(
                contenders.iter().all(|one| one.fingerprints() == contenders[0].fingerprints())
            );
        }
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_viewport_or_budget_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 5");
        for flags in ["--budget 0 --warmup 2", "--budget 40000 --weather all"] {
            assert_draws_in_one_pixel::<State>(answers::all, flags);
        }
    }
}
