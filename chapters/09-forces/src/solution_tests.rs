//! The chapter's own tests. They need the solutions, so they are part of the solution binary.

use forces::sections::attract::Attract;

use crate::answers;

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
    particle_check::assert_pass(&vec![Box::new(leapfrog)], env!("CARGO_MANIFEST_DIR"), 2);
}

#[cfg(feature = "sketch")]
mod sketch {
    use forces::sketch::State;
    use particle_sketch::testing::{column, output_of, picture_of, sketch_of, table_of};

    use super::answers;

    const FEW: &str =
        "attract.count = 5\nflow.count = 20\nrope.count = 8\nflock.count = 60\ncollide.count = 30";

    #[test]
    fn it_fits_a_phone() {
        particle_sketch::testing::assert_fits_a_phone::<State>(answers::all, FEW);
        particle_sketch::testing::assert_slider_ranges_are_used::<State>(answers::all, FEW);
    }

    #[test]
    fn each_scene_keeps_its_law() {
        for (mode, most) in
            [("attract", 2.0), ("flow", 0.1), ("rope", 1.0), ("flock", 0.01), ("collide", 0.01)]
        {
            let flags = format!("--mode {mode} --steps 300 --every 50");
            let table = table_of::<State>(answers::all(), FEW, &flags);
            let offs: Vec<f32> =
                column(&table, "percent_off").into_iter().map(|off| off.parse().unwrap()).collect();
            assert!(offs.len() == 6 && offs.iter().all(|&off| off <= most), "{table}");
        }
    }

    #[test]
    fn each_section_changes_its_scene_and_space_goes_through_them_all() {
        let start = |flags: &str| sketch_of::<State>(answers::all(), FEW, flags);
        let mut running = start("");
        for answer in answers::all() {
            let flags = format!("--mode {}", answer.section());
            assert_eq!(running.rows(), start(&flags).rows());
            running.press_space();
            let picture = |answers| picture_of::<State>(answers, FEW, &flags);
            assert!(picture(Vec::new()) != picture(vec![answer]), "{flags}");
        }
    }

    #[test]
    fn a_reset_keeps_the_scene_that_space_chose_and_forgets_the_pointer() {
        let start = |flags| sketch_of::<State>(answers::all(), FEW, flags);
        let (mut running, pointer) =
            (start("--size 1920x1400"), particle_model::vec2(400.0, 180.0));
        running.press_space();
        running.steer(pointer);
        running.step();
        assert_eq!((running.origin(), running.context.origin().x), (pointer, 200.0));
        running.reset();
        assert_eq!((running.tick(), running.context.pointer), (0, None));
        assert_eq!(running.rows(), start("--mode flow").rows());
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
            let flags = format!("--mode {} --trace 1 --steps 40", answer.section());
            let trace = output_of::<State>(vec![answer], scene, &flags);
            assert!(
                trace.lines().count() == 41 && !trace.contains("NaN") && !trace.contains("inf"),
                "{trace}"
            );
        }
    }
}
