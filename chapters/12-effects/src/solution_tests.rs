//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use effects::{
        sections::{between::Between, chains::Chains, showpiece::Showpiece, sprites::Sprites},
        sketch::State,
    };
    use particle_check::Answers;
    use particle_model::vec2;
    use particle_sketch::testing::{self, column, picture_of, sketch_of, table_of};

    use super::answers;

    /// Long steps and few particles make a test quick.
    const FEW: &str = "steps_per_second = 15\nrocket = { rate = 30, sparks = 30 }\nmoving.rate = 150\n\
                       shapes.count = 20\ncurves.rate = 20\nground.rate = 10\nchains.budget = 100";
    const PAIRS: [&str; 7] =
        ["between", "moving", "shapes", "curves", "sprites", "ground", "chains"];

    fn only(section: &str) -> Answers {
        answers::all().into_iter().filter(|answer| answer.section() == section).collect()
    }

    /// The gauges of the naive side and of the other side.
    fn gauges(answers: Answers, scene: &str, mode: &str) -> [f32; 2] {
        let table = table_of::<State>(answers, scene, &format!("--mode {mode} --steps 1"));
        ["naive", "yours"].map(|side| column(&table, side)[0].parse().unwrap())
    }

    #[test]
    fn it_fits_a_phone() {
        testing::assert_fits_a_phone::<State>(answers::all, FEW);
        testing::assert_slider_ranges_are_used::<State>(answers::all, FEW);
    }

    #[test]
    fn the_first_frame_of_each_mode_shows_its_idea() {
        let wanted = [
            [85.0..=88.0, 0.0..=0.0],
            [30.0..=30.0, 1.0..=1.0],
            [46.0..=54.0, 22.0..=28.0],
            [0.0..=26.0, 42.0..=44.0],
            [1.0..=1.0, 16.0..=16.0],
            [20.0..=70.0, 0.0..=0.0],
            [0.0..=0.0, 1.0..=2000.0],
        ];
        for (mode, wanted) in PAIRS.into_iter().zip(wanted) {
            let [naive, yours] = gauges(only(mode), "", mode);
            assert!(
                wanted[0].contains(&naive) && wanted[1].contains(&yours),
                "{mode}: {naive}, {yours}"
            );
        }
    }

    #[test]
    fn without_its_own_section_a_mode_is_naive_on_both_sides() {
        for mode in PAIRS {
            let others = answers::all().into_iter().filter(|answer| answer.section() != mode);
            let table =
                |answers| table_of::<State>(answers, FEW, &format!("--mode {mode} --steps 3"));
            let without = table(others.collect());
            assert_eq!(column(&without, "naive"), column(&without, "yours"), "{mode}");
            assert_eq!(without, table(Vec::new()), "{mode}");
        }
    }

    #[test]
    fn each_section_changes_its_own_mode_and_space_goes_through_them_all() {
        let mut running = sketch_of::<State>(answers::all(), FEW, "");
        for answer in answers::all() {
            let flags = format!("--mode {}", answer.section());
            running.press_space();
            assert_eq!(running.rows(), sketch_of::<State>(answers::all(), FEW, &flags).rows());
            let picture = |answers| picture_of::<State>(answers, FEW, &flags);
            assert!(picture(Vec::new()) != picture(vec![answer]), "{flags}");
        }
    }

    #[test]
    fn the_rocket_uses_every_section() {
        // A still picture shows the latest step, so `between` has a test of its own.
        let picture = |answers| picture_of::<State>(answers, FEW, "");
        let (whole, sections) = (picture(answers::all()), &PAIRS[1..]);
        for section in sections {
            let others = answers::all().into_iter().filter(|answer| answer.section() != *section);
            assert!(picture(others.collect()) != whole, "{section}");
        }
    }

    #[test]
    fn a_window_draws_between_two_steps_only_with_the_answer() {
        for mode in ["rocket", "between"] {
            let moves = |answers| {
                let flags = format!("--mode {mode}");
                let [one, other] = testing::frames_of::<State, 2>(answers, FEW, &flags, 0.01);
                one != other
            };
            assert!(moves(only("between")) && !moves(Vec::new()), "{mode}");
        }
    }

    #[test]
    fn a_click_makes_an_explosion_or_a_burst() {
        for flags in ["--mode rocket", "--effect explosion"] {
            let [mut clicked, mut plain] =
                [(); 2].map(|()| sketch_of::<State>(answers::all(), FEW, flags));
            clicked.click(vec2(300.0, 200.0));
            clicked.step();
            plain.step();
            assert!(clicked.live() > plain.live() + 50, "{flags}");
        }
    }

    #[test]
    fn a_bad_showpiece_is_a_note_and_a_ready_effect_replaces_it() {
        let start = |flags| sketch_of::<State>(vec![Box::new(Showpiece(b"budgt = 5"))], "", flags);
        let notes = start("--mode showpiece").notes();
        assert!(
            notes[0].starts_with("showpiece.toml: line 1") && notes[0].contains("budgt"),
            "{notes:?}"
        );
        let ready = start("--effect confetti");
        assert!(ready.notes().is_empty() && ready.live() > 100);
    }

    #[test]
    fn answers_that_panic_or_run_wild_leave_a_picture_of_bounded_size() {
        let wild = || -> Answers {
            let between = Between {
                fraction: |_| f32::NAN,
                shown: |particle, _| particle.previous,
                advance: |_, _, _| (),
                place: |_, _| panic!("a test of a panic"),
            };
            let sprites = Sprites {
                spun: |_| [vec2(-1e30, 0.0), vec2(1e30, 0.0), vec2(1e30, 1e30), vec2(0.0, 1e30)],
                stretched: |_, _| [particle_model::Vec2::NAN; 4],
                cell: |_, _, _| [vec2(-9.0, f32::NAN); 2],
                premultiply: |_, _| todo!("a test of a gap"),
            };
            let chains = Chains {
                step: |particles, _| {
                    vec![(effects::Event::Died, Default::default()); particles.len()]
                },
                emit: |particles, _, _, _, _| {
                    particles.extend_from_within(..);
                    usize::MAX
                },
            };
            vec![Box::new(between), Box::new(sprites), Box::new(chains)]
        };
        for mode in ["rocket", "between", "sprites", "chains"] {
            let flags = format!("--mode {mode}");
            assert!(sketch_of::<State>(wild(), FEW, &flags).live() <= 3100, "{mode}");
            assert!(picture_of::<State>(wild(), FEW, &flags).shapes.len() < 200, "{mode}");
        }
    }

    #[test]
    fn the_ends_of_every_range_give_finite_numbers() {
        let least = "steps_per_second = 2\nrocket = { rate = 0, sparks = 0, budget = 1 }\nbetween.steps_per_second = 1\n\
                     moving = { rate = 9, speed = 0, launch = 0 }\nshapes = { count = 1, inner = 0, half_angle = 0 }\n\
                     curves.entries = 2\nground = { rate = 2, launch = 0, restitution = 0, rest_speed = 0 }\nchains.budget = 0";
        let most = "steps_per_second = 1\nrocket.sparks = 1000\nbetween = { steps_per_second = 60, count = 30 }\n\
                    moving = { rate = 9, speed = 3000, inherit = 1 }\nshapes = { count = 9, inner = 1, half_angle = 3.14 }\n\
                    ground = { launch = 5000, restitution = 1, friction = 2 }\nchains = { sparks = 200, glitter = 50 }";
        for (scene, mode) in [least, most]
            .into_iter()
            .flat_map(|scene| PAIRS.into_iter().chain(["rocket"]).map(move |mode| (scene, mode)))
        {
            let mut running = sketch_of::<State>(answers::all(), scene, &format!("--mode {mode}"));
            (0..4).for_each(|_| running.step());
            running.visit(&mut |_, numbers| {
                assert!(numbers.iter().all(|one| one.is_finite()), "{mode}: {numbers:?}")
            });
        }
    }
}
