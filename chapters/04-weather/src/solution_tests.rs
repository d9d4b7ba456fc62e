//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use crate::answers;

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[cfg(feature = "sketch")]
mod sketch {
    use particle_check::Answers;
    use particle_model::weather::{Emitter, Stream, Weather};
    use particle_sketch::testing::{
        assert_draws_in_one_pixel, assert_each_answer_adds_shapes, table_of,
    };
    use weather::{sections::snow::Snow, sketch::State};

    use super::answers;

    /// The table's rows for one tick, or the scene's error.
    fn rows_of(answers: Answers, scene: &str, tick: u64, flags: &str) -> Vec<String> {
        let output =
            table_of::<State>(answers, scene, &format!("--steps {tick} --every {tick} {flags}"));
        output.lines().filter(|line| !line.starts_with("tick,")).map(String::from).collect()
    }

    fn rows(scene: &str, tick: u64, flags: &str) -> Vec<String> {
        rows_of(answers::all(), scene, tick, flags)
    }

    fn live(row: &str) -> u32 {
        row.split(',').nth(2).unwrap().parse().unwrap()
    }

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, "");
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, "");
    }

    #[test]
    fn go_pcg_gives_the_published_rain() {
        assert!(rows("", 120, "--rng go-pcg")[0].starts_with("120,rain,1035,4800,0,0,30,31,"));
        assert!(
            rows("", 120, "--rng go-pcg --weather rain --budget 600")[0]
                .starts_with("120,rain,573,2831,1969,")
        );
    }

    #[test]
    fn the_solutions_and_the_model_give_the_same_bits() {
        for (row, (_, weather)) in rows("", 40, "--seed 0").iter().zip(&Weather::ALL[..3]) {
            let (mut emitter, mut particles) =
                (Emitter::new(*weather, Stream::xoshiro(0, weather.stream)), Vec::new());
            for tick in 1..=40 {
                for _ in 0..emitter.due() {
                    emitter.born += 1;
                    particles.push(emitter.draw(tick, emitter.born));
                }
                particles.iter_mut().for_each(|particle| weather.advance(particle));
                particles.retain(|particle| particle.dies > tick);
            }
            assert!(row.ends_with(&weather_sketch::numbers(&particles).to_string()), "{row}");
        }
    }

    #[test]
    fn rain_depends_on_the_others_only_until_streams_are_written() {
        let is_alike = |written: usize| {
            let rain = |flags| {
                rows_of(answers::all().into_iter().take(written).collect(), "", 9, flags).remove(0)
            };
            rain("--weather rain") == rain("--weather all")
        };
        assert_eq!([is_alike(2), is_alike(3), is_alike(5)], [false, true, true]);
    }

    #[test]
    fn the_snow_settles_near_1760_and_a_rate_may_be_a_fraction() {
        assert!((1720..=1800).contains(&live(&rows("", 300, "--weather snow")[0])));
        assert_eq!(live(&rows("pollen.rate = 0.1", 30, "--weather pollen")[0]), 3);
    }

    #[test]
    fn a_runaway_scene_is_refused_at_the_key_that_was_set() {
        let cases = [
            (
                "[pollen]\nair = 0.31",
                "scene.toml:2: `pollen.air` is 0.31 and the lightest `pollen.mass` is 0.150: air/mass is 2.067",
            ),
            (
                "\nsnow.mass_width = 1.1",
                "scene.toml:2: `snow.air` is 0.12 and the lightest `snow.mass` is 0.050",
            ),
            (
                "fire.rate = 1e5",
                "scene.toml:1: `fire.rate` times the longest `fire.life` is 3,400,000, over",
            ),
            ("rain.life = -3", "scene.toml:1: `rain.life` must be a whole number from 1"),
            (
                "push = [0.6, 0]",
                "scene.toml:1: `push` is not a key of this scene: did you mean `rain.push`?",
            ),
        ];
        for (scene, cause) in cases {
            assert!(rows(scene, 1, "")[0].starts_with(cause), "{:?}", rows(scene, 1, ""));
        }
        assert_eq!(rows("pollen.air = 0.3", 1, "").len(), 4);
    }

    #[test]
    fn a_snow_that_diverges_is_left_out_and_the_rest_goes_on() {
        let mut answers = answers::all();
        answers.insert(0, Box::new(Snow(|| Weather { air: 5.0, ..Weather::SNOW })));
        let got = rows_of(answers, "", 1, "").iter().map(|row| live(row)).collect::<Vec<_>>();
        assert_eq!(got, [40, 24, 6, 0]);
    }

    #[test]
    fn each_section_adds_to_the_picture_and_any_viewport_will_do() {
        assert_each_answer_adds_shapes::<State>(answers::all, "--warmup 20");
        assert_draws_in_one_pixel::<State>(answers::all, "--warmup 3");
    }
}
