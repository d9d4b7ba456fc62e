//! What every sketch does.

use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::driver::{Display, Saved, Window, assert_alike, dumped, folder, run};

#[test]
#[ignore = "needs Xvfb"]
fn pointer_and_arrows_steer_and_any_resize_is_safe() {
    for (chapter, radius) in [("motion", 15), ("memory", 16)] {
        let window = Window::open(&format!("{chapter} --solution"), folder());
        window.point_at(700, 200);
        assert_eq!(window.save().origin, (700, 200));
        window.press("Right Right Down");
        let (x, y) = window.save().origin;
        assert!(x > 700 && y > 200);

        for (width, height) in [(1500, 120), (120, 900)] {
            let Saved { picture, origin: (x, y), .. } = window.resize(width, height);
            assert_eq!((picture.width(), picture.height()), (width, height));
            assert!(
                (radius..=width as i32 - radius).contains(&x)
                    && (radius..=height as i32 - radius).contains(&y)
            );
        }
        let before = window.save();
        assert_eq!(window.resize(20, 300).origin, before.origin);
        assert_eq!(window.resize(960, 600).picture.width(), 960);
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_pause_resumes_with_no_burst() {
    let window = Window::open("memory --solution", folder());
    window.press("p");
    let paused_at = window.save().step;
    sleep(Duration::from_secs(3));
    let resumed = Instant::now();
    assert_eq!(window.save().step, paused_at);
    window.press("p");
    let step = (0..50).map(|_| window.save().step).find(|&step| step > paused_at).unwrap();
    assert!((step - paused_at) as f64 <= 60.0 * resumed.elapsed().as_secs_f64());
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_reset_replays_and_the_window_shows_what_a_dump_does() {
    for chapter in ["motion", "memory"] {
        let words = format!("{chapter} --solution --warmup 90");
        let window = Window::open(&words, folder());
        window.press("p r period period");
        let first = window.save();
        assert_eq!(first.step, 92);
        assert_alike(&first.picture, &dumped(&format!("{words} --steps 2")));

        window.press("period period period r period period");
        assert!(window.save().picture == first.picture);
        window.press("m");
        let reduced = window.save().picture;
        assert!(reduced != first.picture);
        assert_alike(&reduced, &dumped(&format!("{words} --steps 2 --reduced-motion")));
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_scene_reloads_and_a_bad_edit_keeps_the_last_good_one() {
    let folder = folder();
    let scene = folder.path().join("scene.toml");
    fs::write(&scene, "radius = 10").unwrap();
    let window = Window::open("memory --solution --scene scene.toml", folder);
    window.point_at(1, 1);
    assert_eq!(window.save().origin, (10, 10));
    fs::write(&scene, "radius = 40").unwrap();
    assert!((0..100).any(|_| window.save().origin == (40, 40)));
    fs::write(&scene, "radius = -3").unwrap();
    assert!(window.hear("note: scene.toml:1: ").contains("`radius` must be"));
    window.point_at(2, 2);
    assert_eq!(window.save().origin, (40, 40));
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_comparison_stops_where_the_two_part() {
    let words = "memory --compare --mistake expiry/lives-too-long";
    let output = run(&folder(), &format!("{words} --table")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("they first differ at step 20"));
    let window = Window::open(words, folder());
    assert!((0..500).any(|_| window.save().step == 20));
    sleep(Duration::from_secs(1));
    assert_alike(&window.save().picture, &dumped(words));
    window.leave();
}

#[test]
#[ignore = "builds the optimised sketch"]
fn without_a_display_run_offers_a_picture() {
    let output = run(&folder(), "motion --solution").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2)
            && said.contains("no display")
            && said.contains("--dump-frame"),
        "{said}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_slider_changes_the_scene_and_what_is_saved_opens_again() {
    let folder = folder();
    let saved = folder.path().join("memory-scene-2.toml");
    let from_beside =
        format!("../{}/memory-scene-2.toml", folder.path().file_name().unwrap().display());
    fs::write(folder.path().join("memory-scene.toml"), "history = 5").unwrap();
    let words = "memory --solution --warmup 60 --large-text --scene";
    let window = Window::open(&format!("{words} memory-scene.toml --sliders"), folder);
    window.press("p");
    // The fifth slider, with every length half as large again.
    window.point_at(1075, 240);
    window.xdotool("mousedown 1");
    window.point_at(1065, 300);
    window.xdotool("mouseup 1");
    window.press("Down Right Right w r period");
    assert!(window.hear("wrote ").starts_with("memory-scene-2.toml"));
    let scene = fs::read_to_string(&saved).unwrap();
    assert!(scene.ends_with("drag_rate = 0.32\nhistory = 5\nlaunch_speed = 320\n"), "{scene}");
    assert_alike(&window.save().picture, &dumped(&format!("{words} {from_beside}")));
    window.leave();
}

#[test]
#[ignore = "needs Xvfb and Openbox"]
fn f_fills_the_screen_and_gives_it_back() {
    let display = Display::start();
    let _manager = display.manage();
    let window = Window::open_on(display, "motion --solution", folder());
    // Several times, because whether a key's release is lost depends on timing.
    for size in [(1600, 1000), (960, 600)].repeat(3) {
        window.press("f");
        assert!(window.comes_to_be(size), "never {size:?}");
    }
    window.leave();
}
