//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use std::path::Path;

use forces::sections::attract::Attract;

use crate::answers;

fn failures(answers: &particle_check::Answers, seed: u64) -> Vec<String> {
    particle_check::failures(answers, Path::new(env!("CARGO_MANIFEST_DIR")), seed).unwrap()
}

#[test]
fn the_solutions_pass_on_many_seeds() {
    particle_check::assert_pass(&answers::all(), env!("CARGO_MANIFEST_DIR"), 20);
}

#[test]
fn the_laws_let_leapfrog_through_as_well() {
    let leapfrog = Attract {
        pull: crate::attract::pull,
        energy: crate::attract::energy,
        step: |body, attractors, dt| {
            body.position += body.velocity * dt / 2.0;
            body.velocity += crate::attract::pull(attractors, body.position) * dt;
            body.position += body.velocity * dt / 2.0;
        },
    };
    assert_eq!(failures(&vec![Box::new(leapfrog)], 1), [""; 0]);
}

#[cfg(feature = "sketch")]
mod sketch {
    use forces::sketch::Gallery;
    use particle_sketch::{
        Sketch,
        testing::{column, output_with_scene, picture_of, sketch_of},
    };

    use super::answers;

    const FEW: &str =
        "attract.count = 5\nflow.count = 20\nrope.count = 8\nflock.count = 60\ncollide.count = 30";

    #[test]
    fn each_scene_keeps_its_law() {
        for (mode, most) in
            [("attract", 2.0), ("flow", 0.1), ("rope", 1.0), ("flock", 0.01), ("collide", 0.01)]
        {
            let flags =
                ["--mode", mode, "--table", "--steps", "300", "--every", "50", "--format", "csv"];
            let table = output_with_scene::<Gallery>(answers::all(), FEW, &flags);
            let offs: Vec<f32> =
                column(&table, "percent_off").into_iter().map(|off| off.parse().unwrap()).collect();
            assert!(offs.len() == 6 && offs.iter().all(|&off| off <= most), "{table}");
        }
    }

    #[test]
    fn each_section_changes_its_scene_and_space_goes_through_them_all() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("few.toml");
        std::fs::write(&file, FEW).unwrap();
        let scene = ["--scene", file.to_str().unwrap()];
        let mut running: Gallery = sketch_of(answers::all(), &scene).unwrap();
        for answer in answers::all() {
            let flags = [&scene[..], &["--mode", answer.section()]].concat();
            assert_eq!(
                running.rows(),
                sketch_of::<Gallery>(answers::all(), &flags).unwrap().rows()
            );
            running.press_space();
            let [without, with] = [Vec::new(), vec![answer]]
                .map(|answers| picture_of::<Gallery>(answers, &flags).unwrap());
            assert!(without != with, "{flags:?}");
        }
    }

    #[test]
    fn the_ends_of_every_range_give_finite_numbers() {
        let least = "attract = { count = 0, strength = 0, softening = 0 }\nflow = { count = 1, eddy = 10, swirl = 0, wind = [0, 0] }\n\
                     rope = { count = 2, passes = 0 }\nflock = { count = 1, sight = 0, speed = [0, 0] }\ncollide = { count = 0, mass = 0.01 }";
        let most = "steps_per_second = 1\nattract = { count = 9, strength = 1e9, softening = 0 }\nflow = { count = 9, swirl = 500 }\n\
                    rope = { count = 4, gusts = 5000 }\nflock = { count = 30, separation = 1e5, alignment = 50 }\ncollide = { count = 9, mass = 1e5 }";
        for (scene, answer) in [least, most]
            .into_iter()
            .flat_map(|scene| answers::all().into_iter().map(move |answer| (scene, answer)))
        {
            let flags = ["--mode", answer.section(), "--trace", "1", "--steps", "40"];
            let trace = output_with_scene::<Gallery>(vec![answer], scene, &flags);
            assert!(
                trace.lines().count() == 41 && !trace.contains("NaN") && !trace.contains("inf"),
                "{trace}"
            );
        }
    }
}
