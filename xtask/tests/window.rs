//! The real window, under an X server of its own, driven by real key and pointer events.
//!
//! These need Xvfb, xdotool and GL, so they run only when asked for:
//! `cargo test --package xtask --test window -- --ignored`.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use tempfile::TempDir;
use tiny_skia::Pixmap;

/// Two ways of smoothing edges never agree exactly. Of 255: the mean difference of a picture's
/// values, and a difference that at most one pixel in a thousand may exceed.
const MEAN_TOLERANCE: f64 = 0.5;
const PIXEL_TOLERANCE: u8 = 64;

/// Stopped when dropped.
struct Process(Child);

struct Window {
    sketch: Process,
    _server: Process,
    display: String,
    id: String,
    said: Receiver<String>,
    folder: TempDir,
}

struct Saved {
    picture: Pixmap,
    step: u64,
    origin: (i32, i32),
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Inside the workbook, where the harness can find it from.
fn folder() -> TempDir {
    let parent = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(".workbook");
    fs::create_dir_all(&parent).unwrap();
    TempDir::new_in(parent).unwrap()
}

fn run(folder: &TempDir, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(folder).arg("run").args(words.split(' '));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn dumped(words: &str) -> Pixmap {
    let folder = folder();
    assert!(run(&folder, &format!("{words} --dump-frame frame.png")).status().unwrap().success());
    Pixmap::load_png(folder.path().join("frame.png")).unwrap()
}

#[track_caller]
fn assert_alike(one: &Pixmap, other: &Pixmap) {
    assert_eq!((one.width(), one.height()), (other.width(), other.height()));
    let gaps: Vec<_> =
        one.data().iter().zip(other.data()).map(|(one, other)| one.abs_diff(*other)).collect();
    let mean = gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / (gaps.len() as f64 * 0.75);
    let far = gaps.chunks(4).filter(|pixel| pixel.iter().any(|&gap| gap > PIXEL_TOLERANCE)).count();
    println!("mean difference {mean:.3}, {far} pixels far off");
    assert!(mean < MEAN_TOLERANCE && far * 1000 < gaps.len() / 4);
}

impl Window {
    fn open(words: &str, folder: TempDir) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1600x1000x24",
        ]);
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let xdotool = |words: &[&str]| {
            Command::new("xdotool").env("DISPLAY", &display).args(words).output().unwrap()
        };
        xdotool(&["mousemove", "1599", "999"]);

        let mut sketch = Process(
            run(&folder, words).env("DISPLAY", &display).stderr(Stdio::piped()).spawn().unwrap(),
        );
        let (sender, said) = mpsc::channel();
        let lines = BufReader::new(sketch.0.stderr.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let id = loop {
            assert!(
                sketch.0.try_wait().unwrap().is_none(),
                "{:?}",
                said.iter().collect::<Vec<_>>()
            );
            let found = xdotool(&["search", "--onlyvisible", "--name", "Particle Workbook"]).stdout;
            if let Some(id) = String::from_utf8(found).unwrap().lines().next() {
                break id.to_owned();
            }
            sleep(Duration::from_millis(200));
        };
        let window = Self { sketch, _server: server, display, id, said, folder };
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    fn xdotool(&self, words: &str) {
        let status =
            Command::new("xdotool").env("DISPLAY", &self.display).args(words.split(' ')).status();
        assert!(status.unwrap().success());
    }

    fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    fn point_at(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    fn resize(&self, width: u32, height: u32) -> Saved {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.id));
        // The frame that hears of a new size may still be drawn at the old one.
        self.save();
        self.save()
    }

    fn hear(&self, start: &str) -> String {
        loop {
            let line = self.said.recv_timeout(Duration::from_secs(60)).expect("the sketch answers");
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
    }

    fn save(&self) -> Saved {
        self.press("s");
        let line = self.hear("saved ");
        let (file, facts) = line.split_once(':').unwrap();
        let numbers: Vec<i32> =
            facts.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let picture = Pixmap::load_png(self.folder.path().join(file)).unwrap();
        Saved { picture, step: numbers[0] as u64, origin: (numbers[2], numbers[3]) }
    }

    fn leave(mut self) {
        self.press("Escape");
        assert!(self.sketch.0.wait().unwrap().success());
    }
}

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
    assert!(String::from_utf8(output.stderr).unwrap().contains("they part at step 20"));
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
