//! The live window, under a window manager, beside a terminal that has the keyboard.

use std::{fs, process::Command, thread::sleep, time::Duration};

use tempfile::TempDir;

use crate::{
    common::{copy_workbook, root},
    driver::{Display, Process, Window, xtask},
};

const STEP: &str = "01-motion/step.rs";
const AGING: &str = "body.age += dt;";

fn solved(chapter: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_workbook(copy.path());
    for exercise in fs::read_dir(copy.path().join("exercises").join(chapter)).unwrap().flatten() {
        let solution = root().join("solutions").join(chapter).join(exercise.file_name());
        fs::copy(solution, exercise.path()).unwrap();
    }
    copy
}

/// Saves 1.2's solution, with `more` in it.
fn save(window: &Window, more: &str) {
    let solution = fs::read_to_string(root().join("solutions").join(STEP)).unwrap();
    let answer = solution.replace(AGING, &format!("{AGING} {more}"));
    fs::write(window.folder.path().join("exercises").join(STEP), answer).unwrap();
}

/// Code that prints its number once, but only in the sketch, which alone has this gravity.
fn version(number: u32) -> String {
    format!(
        "static SAID: std::sync::Once = std::sync::Once::new();
        if forces.acceleration.y == 123.0 {{ SAID.call_once(|| println!(\"version {number}\")); }}"
    )
}

fn ask(window: &Window, words: &str) -> String {
    let mut command = Command::new("xdotool");
    command.env("DISPLAY", &window.display.name).args(words.split(' '));
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn eventually(has_happened: impl Fn() -> bool) -> bool {
    (0..1200).any(|_| has_happened() || (sleep(Duration::from_millis(50)), false).1)
}

/// How many processes have their current folder in this workbook.
fn processes(workbook: &TempDir) -> usize {
    let is_inside = |entry: &fs::DirEntry| {
        fs::read_link(entry.path().join("cwd")).is_ok_and(|folder| folder == workbook.path())
    };
    fs::read_dir("/proc").unwrap().flatten().filter(is_inside).count()
}

fn scene_of_sliders(window: &Window) -> String {
    window.xdotool(&format!("windowactivate --sync {} key w", window.id));
    let line = window.hear("wrote ");
    fs::read_to_string(window.folder.path().join(line.split(':').next().unwrap())).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn ten_saves_leave_the_window_its_place_and_sliders_and_the_terminal_its_keys() {
    let (display, workbook) = (Display::start(), solved("01-motion"));
    let _manager = display.manage();
    fs::write(workbook.path().join("my-scene.toml"), "acceleration = [0, 123]").unwrap();
    let window = Window::of(xtask(&workbook, "watch 1.2 --sliders"), display, workbook);
    window.xdotool(&format!(
        "windowmove --sync {0} 310 207 windowsize --sync {0} 1100 520",
        window.id
    ));
    window.xdotool(&format!("windowactivate --sync {} key Right Right", window.id));
    let sliders = scene_of_sliders(&window);
    assert!(sliders.contains("steps_per_second = 62") && sliders.contains("123"), "{sliders}");
    let place = || ask(&window, "search --name Workbook getwindowgeometry %@");
    let before = place();

    let (notes, mut terminal) = (TempDir::new().unwrap(), Command::new("xterm"));
    terminal.args(["-T", "editor", "-e", "sh", "-c", "stty -icanon; cat > typed"]);
    let _terminal =
        Process(terminal.env("DISPLAY", &window.display.name).current_dir(&notes).spawn().unwrap());
    assert!(eventually(|| notes.path().join("typed").exists()));
    window.xdotool("search --sync --onlyvisible --name editor windowactivate --sync");

    // Each of these letters is a key of the sketch. They are typed all the time.
    let (mut typed, letters) = (String::new(), "pnswrtlfmh.0");
    for number in 1..=10 {
        let (more, sign) = match number {
            4 => ("nonsense".to_owned(), "1.2 motion/step: does not compile".to_owned()),
            7 => ("while dt > -1.0 {}".to_owned(), "1.2 motion/step: timed out".to_owned()),
            _ => (version(number), format!("version {number}")),
        };
        save(&window, &more);
        loop {
            window.xdotool(&format!("type {letters}"));
            typed += letters;
            if window.has_said(&sign) {
                break;
            }
            assert!(typed.len() < 50_000, "no `{sign}`");
        }
    }
    assert!(eventually(|| fs::read_to_string(notes.path().join("typed")).unwrap() == typed));
    assert_eq!(place(), before);
    assert_eq!(scene_of_sliders(&window), sliders);

    assert_eq!(processes(&window.folder), 3);
    let Window { sketch, folder, display: _display, .. } = window;
    drop(sketch);
    assert!(eventually(|| processes(&folder) == 0));
}

#[test]
#[ignore = "needs Xvfb"]
fn run_follows_code_and_scene_and_a_pause_outlasts_a_save() {
    let workbook = solved("01-motion");
    fs::write(workbook.path().join("s.toml"), "").unwrap();
    let window = Window::open("motion --scene s.toml", workbook);
    fs::write(window.folder.path().join("s.toml"), "acceleration = [0, 123]").unwrap();
    save(&window, &version(1));
    window.hear("version 1");
    window.press("p r period period period");
    let paused = window.save();
    // At rest, the window paints a copy. A key must still wake it.
    sleep(Duration::from_secs(1));
    assert!(window.save().picture == paused.picture);

    save(&window, &format!("body.position.x += 9.0; {}", version(2)));
    window.hear("version 2");
    let moved = window.save();
    assert!(moved.step == paused.step && moved.picture != paused.picture);
    save(&window, "nonsense");
    window.hear("note: 1.2 motion/step does not compile");
    assert!(window.save().picture == moved.picture);

    // The window is not held up by code that hangs only in the sketch.
    save(&window, &format!("{} while forces.acceleration.y == 123.0 {{}}", version(3)));
    window.hear("version 3");
    let workbook = window.leave();
    assert_eq!(processes(&workbook), 0);
}
