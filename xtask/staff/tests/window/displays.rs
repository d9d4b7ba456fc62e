//! Dense screens, and keyboards of other countries.

use crate::driver::{Display, Window, folder};

#[test]
#[ignore = "needs Xvfb"]
fn the_world_is_the_same_at_any_scale() {
    for (dots, width, height) in [(144, 1440, 900), (192, 1920, 1200)] {
        let display = Display::of_size("2800x1400");
        display.set_up(&format!("echo 'Xft.dpi: {dots}' | xrdb -nocpp"));
        let window = Window::open_on(display, "memory --solution", folder());
        assert!(window.comes_to_be((width, height)));
        window.point_at(width as i32 - 1, height as i32 - 1);
        assert_eq!(window.save().origin, (944, 584));
        window.press("n n n n");
        assert!(window.comes_to_be((width, height)));
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_means_what_it_types_in_any_layout() {
    // By their places: the key right of A, and the one that types a full stop.
    let (s, p) = ("39", "33");
    for (layout, stop) in [("ru", "61"), ("us,ru", "60"), ("fr", "50+59"), ("de", "60")] {
        let display = Display::start();
        let window = Window::open_on(display, "motion --solution", folder());
        // The X server gives its test keyboard the layout only once that has been used.
        window.press("50");
        window.display.set_up(&format!("setxkbmap {layout}"));
        let save = || {
            window.press(s);
            window.saved().step
        };
        window.press(p);
        let paused_at = save();
        window.press(stop);
        assert_eq!(save(), paused_at + 1, "{layout}");
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn plus_zooms_on_a_german_keyboard_and_a_shortcut_saves_nothing() {
    let display = Display::start();
    let window = Window::open_on(display, "clumps --solution --count 300", folder());
    window.press("p");
    window.display.set_up("setxkbmap de");
    let before = window.save().picture;
    window.press("35 super+w ctrl+w");
    assert!(window.save().picture != before);
    assert!(!window.folder.path().join("clumps-scene.toml").exists());
    window.leave();
}
