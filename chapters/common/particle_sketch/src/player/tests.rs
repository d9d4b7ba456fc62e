use std::{fs, path::PathBuf, time::Duration};

use particle_model::vec2;
use tempfile::TempDir;

use super::Player;
use crate::toy::{Toy, player};

/// A player and its scene file, which lasts as long as the folder.
fn following(scene: &str) -> (Player<Toy>, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("s.toml");
    fs::write(&file, scene).unwrap();
    (player(&["--scene", file.to_str().unwrap()]), file, folder)
}

#[test]
fn the_last_of_two_sizes_counts() {
    assert_eq!(player(&["--size", "600x400", "--size", "300x200"]).size(), vec2(300.0, 200.0));
}

#[test]
fn the_context_has_the_carried_time_until_a_pause() {
    let mut player = player(&[]);
    player.frame(0.014);
    assert_eq!(player.sketch.context.clock().carried.as_millis(), 4);
    player.set_paused(true);
    assert!(player.sketch.context.clock().carried.is_zero());
}

#[test]
fn a_pause_owes_nothing_and_a_stall_is_capped() {
    let mut player = player(&[]);
    player.frame(0.025);
    player.set_paused(true);
    player.frame(60.0);
    player.set_paused(false);
    player.frame(0.009);
    assert_eq!(player.sketch.tick(), 2);
    assert_eq!(player.sketch.clock().total_dropped(), Duration::from_millis(5));
    player.frame(60.0);
    assert_eq!(player.steps_this_frame, 13);
}

#[test]
fn reduced_motion_slows_a_sketch_without_trails() {
    let mut player = player(&["--reduced-motion"]);
    player.frame(0.1);
    assert_eq!(player.sketch.tick(), 3);
}

#[test]
fn a_reset_repeats_the_warm_up_and_keeps_the_pause() {
    let mut player = player(&["--warmup", "9999"]);
    player.step_once();
    assert_eq!((player.sketch.tick(), player.is_paused()), (601, true));
    player.reset();
    assert_eq!((player.sketch.tick(), player.is_paused()), (600, true));
}

#[test]
fn a_bad_edit_keeps_the_last_good_scene_and_says_why() {
    let (mut player, file, _folder) = following("speed = 2");
    for (text, speed, trouble) in [("speed = -1", 2.0, true), ("speed =\u{A0}3", 3.0, false)] {
        fs::write(&file, text).unwrap();
        assert_eq!([(); 3].map(|()| player.reload_scene()), [false, true, false]);
        assert_eq!(player.sketch.context.scene, speed);
        assert_eq!(player.notes().concat().contains("s.toml:1: `speed` must be"), trouble);
    }
}

#[test]
fn a_file_that_is_empty_in_the_middle_of_a_save_is_not_taken_as_a_good_scene() {
    let (mut player, file, _folder) = following("speed = 2");
    for text in ["", "speed = -1", "speed = -1"] {
        fs::write(&file, text).unwrap();
        player.reload_scene();
        assert_eq!(player.sketch.context.scene, 2.0);
    }
    assert!(player.notes().concat().contains("`speed` must be"));
}

#[test]
fn an_edit_of_the_file_overrules_only_the_slider_of_its_own_key() {
    let (mut player, file, _folder) = following("speed = 2");
    player.slide("speed", vec![7.0]).unwrap();
    player.slide("steps_per_second", vec![50.0]).unwrap();
    assert!(player.slide("speed", vec![100.0]).unwrap_err().starts_with("`speed` must be"));
    assert_eq!(player.numbers.as_file, "speed = 7\nsteps_per_second = 50\n");
    fs::write(&file, "Speed = 3.5").unwrap();
    assert_eq!([(); 3].map(|()| player.reload_scene()), [false, true, false]);
    assert_eq!(player.numbers.as_file, "speed = 3.5\nsteps_per_second = 50\n");
    assert_eq!(player.sketch.context.scene, 3.5);
}

#[test]
fn slow_motion_takes_the_same_steps_less_often() {
    let mut player = player(&["--slow-motion"]);
    let ticks = [(); 3].map(|()| {
        player.reset();
        (0..16).for_each(|_| player.frame(0.04));
        player.slow_down();
        player.sketch.tick()
    });
    assert_eq!(ticks, [16, 4, 64]);
}

#[test]
fn the_pointer_stays_in_the_last_good_viewport_until_a_reset() {
    let mut player = player(&["--size", "200x100"]);
    player.resize(vec2(3.0, 300.0));
    player.sketch.steer(vec2(999.0, -5.0));
    assert_eq!(player.sketch.origin(), vec2(200.0, 0.0));
    player.reset();
    assert_eq!(player.sketch.origin(), vec2(100.0, 50.0));
}

#[test]
fn only_an_edit_of_the_scenes_own_seed_overrules_the_flag() {
    let mut player = player(&["--seed", "5"]);
    player.slide("steps_per_second", vec![50.0]).unwrap();
    assert_eq!((player.sketch.context.seed, player.sketch.context.dt()), (5, 0.02));
    player.slide("speed", vec![7.0]).unwrap();
    assert_eq!(player.sketch.context.seed, 7);
}

#[test]
fn a_tiny_window_is_named_until_it_grows() {
    let mut player = player(&[]);
    player.resize(vec2(3.0, 300.0));
    assert!(player.notes()[0].contains("smaller than one particle's diameter"));
    player.resize(vec2(300.0, 300.0));
    assert_eq!(player.notes(), [""; 0]);
}
