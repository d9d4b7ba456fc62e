//! What single chapters add: scenes, images, batches, instances, Space and the camera.

use std::fs;

use crate::driver::{Window, are_alike, assert_alike, dumped, folder};

const SMOKE: &str = "
    position = [200, 420]
    position_jitter = [30, 4]
    spawn_rate = 90
    lifetime = 3
    initial_velocity = [10, -90]
    velocity_jitter = [12, 8]
    gravity = [60, -10]
    drag = 0.1
    start_size = 3
    end_size = 30
    start_color = '#C0C0C0C0'
    end_color = '#50505000'
    max_particles = 120
    seed = 9
";

#[test]
#[ignore = "needs Xvfb"]
fn all_fourteen_inputs_reload_and_no_bad_edit_loses_them() {
    let folder = folder();
    let scene = folder.path().join("scene.toml");
    fs::write(&scene, SMOKE).unwrap();
    let name = folder.path().file_name().unwrap().display().to_string();
    let smoke = dumped(&format!("fountain --solution --warmup 90 --scene ../{name}/scene.toml"));
    fs::write(&scene, "").unwrap();

    let window = Window::open("fountain --solution --warmup 90 --scene scene.toml", folder);
    window.press("p");
    let replay = || {
        window.press("r period");
        window.save()
    };
    let published = replay();
    assert_eq!((published.step, published.live), (91, 606));
    assert_alike(&published.picture, &dumped("fountain --solution --warmup 90"));
    fs::write(&scene, SMOKE).unwrap();
    assert!((0..100).any(|_| are_alike(&replay().picture, &smoke)));
    for (key, value) in [
        ("lifetime", "-1"),
        ("drag", "2"),
        ("end_size", "nan"),
        ("sede", "1"),
        ("max_particles", "1e9"),
    ] {
        fs::write(&scene, format!("{key} = {value}")).unwrap();
        assert!(window.hear("note: scene.toml:1: ").starts_with(&format!("`{key}` ")));
        assert_eq!(replay().live, 120);
    }
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn fields_and_maps_look_as_they_do_in_a_dump_and_the_pointer_steers_a_weather() {
    for words in
        ["weather --solution --warmup 120", "pools --solution --leak --weather all --warmup 120"]
    {
        let window = Window::open(words, folder());
        window.press("p r period");
        let unsteered = window.save().picture;
        assert_alike(&unsteered, &dumped(words));
        window.press("r");
        window.point_at(800, 200);
        window.press("period");
        let steered = window.save();
        assert!(steered.origin == (800, 200) && steered.picture != unsteered);
        assert_eq!(window.resize(200, 700).picture.width(), 200);
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn space_goes_through_the_four_modes() {
    let window = Window::open("batches --solution", folder());
    window.press("p r");
    for mode in ["rain", "snow", "confetti", "fireworks", "rain"] {
        assert_alike(
            &window.save().picture,
            &dumped(&format!("batches --solution --steps 0 --mode {mode}")),
        );
        window.press("space");
    }
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn of_a_hundred_thousand_none_is_missing() {
    let window = Window::open("batches --solution --count 100000", folder());
    window.press("p r");
    let shown = window.save().picture;
    window.leave();
    assert_alike(&shown, &dumped("batches --solution --steps 0 --count 100000"));
    // The comparison is fine enough to miss the last of the ten draw calls.
    assert!(!are_alike(&shown, &dumped("batches --solution --steps 0 --count 90000")));
}

#[test]
#[ignore = "needs Xvfb"]
fn space_goes_through_the_four_methods_and_the_pointer_picks_a_search() {
    let window = Window::open("neighbours --solution --count 200 --warmup 20", folder());
    window.press("p r");
    for mesh in ["cells", "sliced", "thread", "brute"] {
        let dump = dumped(&format!("neighbours --solution --count 200 --steps 20 --mesh {mesh}"));
        assert_alike(&window.save().picture, &dump);
        window.press("space");
    }
    let before = window.save().picture;
    window.point_at(500, 100);
    let after = window.save();
    assert!(after.origin == (500, 100) && after.picture != before);
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_large_world_pans_and_zooms_while_a_thread_keeps_its_mesh() {
    let words = "clumps --solution --mesh thread --warmup 400";
    let window = Window::open(&format!("{words} --zoom 1"), folder());
    window.press("p r period");
    let start = window.save();
    assert_eq!((start.step, start.origin), (401, (2560, 1440)));
    assert_alike(&start.picture, &dumped(&format!("{words} --zoom 1")));

    window.point_at(480, 300);
    window.xdotool("mousedown 1 mousemove_relative 100 40 mouseup 1 mousemove_relative 9 9");
    assert_eq!(window.save().origin, (2460, 1400));
    window.press("Right");
    assert!(window.save().origin.0 > 2460);
    window.xdotool("click --repeat 4 --delay 1 5");
    window.press("minus minus minus minus");
    assert_alike(&window.save().picture, &dumped(&format!("{words} --zoom 0")));
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn space_goes_through_the_five_scenes_and_the_pointer_takes_part() {
    let window = Window::open("forces --solution", folder());
    window.press("p r");
    for mode in ["attract", "flow", "rope", "flock", "collide"] {
        let start = window.save().picture;
        assert_alike(&start, &dumped(&format!("forces --solution --steps 0 --mode {mode}")));
        window.press("period");
        let unsteered = window.save().picture;
        window.press("r");
        window.point_at(400 + mode.len() as i32, 300 + i32::from(mode.as_bytes()[2]));
        window.press("period");
        assert!(window.save().picture != unsteered, "{mode}");
        window.press("space");
    }
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn instances_look_as_they_do_in_a_dump_and_follow_a_resize() {
    let words = "million --solution --count 100000";
    let window = Window::open(words, folder());
    window.press("p r period");
    let shown = window.save();
    assert_eq!(shown.live, 100_000);
    assert_alike(&shown.picture, &dumped(words));
    assert!(!are_alike(&shown.picture, &dumped("million --solution --count 90000")));
    assert_alike(&window.resize(1200, 600).picture, &dumped(&format!("{words} --size 1200x600")));
    window.leave();
}
