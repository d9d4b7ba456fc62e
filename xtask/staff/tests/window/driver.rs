//! A sketch in a window of its own X server, and the means to press its keys and see it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::Duration,
};

use tempfile::TempDir;
use tiny_skia::Pixmap;

use crate::common::{root, target};

/// Two ways of smoothing edges never agree exactly. Of 255: the mean difference of a picture's
/// values, and a difference that at most one pixel in a thousand may exceed.
const MEAN_TOLERANCE: f64 = 0.5;
const PIXEL_TOLERANCE: u8 = 64;

/// Stopped when dropped.
pub struct Process(pub Child);

/// An X server of its own.
pub struct Display {
    pub name: String,
    _server: Process,
}

pub struct Window {
    pub sketch: Process,
    pub display: Display,
    pub id: String,
    said: Receiver<String>,
    pub folder: TempDir,
}

pub struct Saved {
    pub picture: Pixmap,
    pub step: u64,
    pub live: u64,
    pub origin: (i32, i32),
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Inside the workbook, where the harness can find it from.
pub fn folder() -> TempDir {
    let parent = root().join(".workbook");
    fs::create_dir_all(&parent).unwrap();
    TempDir::new_in(parent).unwrap()
}

pub fn run(folder: &TempDir, words: &str) -> Command {
    xtask(folder, &format!("run {words}"))
}

pub fn xtask(folder: &TempDir, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask-staff"));
    command.current_dir(folder).args(words.split(' '));
    // So that a copy of the workbook finds its libraries built.
    command.env("CARGO_TARGET_DIR", target());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn dumped(words: &str) -> Pixmap {
    let folder = folder();
    assert!(run(&folder, &format!("{words} --dump-frame frame.png")).status().unwrap().success());
    Pixmap::load_png(folder.path().join("frame.png")).unwrap()
}

#[track_caller]
pub fn assert_alike(one: &Pixmap, other: &Pixmap) {
    assert!(are_alike(one, other));
}

pub fn are_alike(one: &Pixmap, other: &Pixmap) -> bool {
    assert_eq!((one.width(), one.height()), (other.width(), other.height()));
    let gaps: Vec<_> =
        one.data().iter().zip(other.data()).map(|(one, other)| one.abs_diff(*other)).collect();
    let mean = gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / (gaps.len() as f64 * 0.75);
    let far = gaps.chunks(4).filter(|pixel| pixel.iter().any(|&gap| gap > PIXEL_TOLERANCE)).count();
    println!("mean difference {mean:.3}, {far} pixels far off");
    mean < MEAN_TOLERANCE && far * 1000 < gaps.len() / 4
}

impl Display {
    pub fn start() -> Self {
        Self::of_size("1600x1000")
    }

    pub fn of_size(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{size}x24"),
        ]);
        let mut server = Process(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    /// Runs one of X11's own tools on it.
    pub fn set_up(&self, script: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", script])
                .env("DISPLAY", &self.name)
                .status()
                .unwrap()
                .success()
        );
    }

    /// Starts a window manager, without which nothing can fill the screen.
    pub fn manage(&self) -> Process {
        let mut manager = Command::new("openbox");
        manager.args(["--startup", "echo ready"]).env("DISPLAY", &self.name);
        manager.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut manager = Process(manager.spawn().expect("Openbox is installed"));
        BufReader::new(manager.0.stdout.take().unwrap()).lines().next();
        manager
    }
}

impl Window {
    pub fn open(words: &str, folder: TempDir) -> Self {
        Self::open_on(Display::start(), words, folder)
    }

    pub fn open_on(server: Display, words: &str, folder: TempDir) -> Self {
        Self::of(run(&folder, words), server, folder)
    }

    pub fn of(mut command: Command, server: Display, folder: TempDir) -> Self {
        let display = server.name.clone();
        let xdotool = |words: &[&str]| {
            Command::new("xdotool").env("DISPLAY", &display).args(words).output().unwrap()
        };
        xdotool(&["mousemove", "1599", "999"]);

        let (output, pipe) = std::io::pipe().unwrap();
        command.env("DISPLAY", &display).stdout(pipe.try_clone().unwrap()).stderr(pipe);
        let mut sketch = Process(command.spawn().unwrap());
        drop(command);
        let (sender, said) = mpsc::channel();
        let lines = BufReader::new(output).lines();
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
        let window = Self { sketch, display: server, id, said, folder };
        window.xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    pub fn comes_to_be(&self, (width, height): (u32, u32)) -> bool {
        let mut ask = Command::new("xdotool");
        ask.env("DISPLAY", &self.display.name).args(["getwindowfocus", "getwindowgeometry"]);
        (0..300).any(|_| {
            sleep(Duration::from_millis(100));
            let focused = String::from_utf8(ask.output().unwrap().stdout).unwrap();
            focused.contains(&self.id) && focused.contains(&format!("{width}x{height}"))
        })
    }

    pub fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool")
            .env("DISPLAY", &self.display.name)
            .args(words.split(' '))
            .status();
        assert!(status.unwrap().success());
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn point_at(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub fn resize(&self, width: u32, height: u32) -> Saved {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.id));
        // The frame that hears of a new size may still be drawn at the old one.
        self.save();
        self.save()
    }

    pub fn hear(&self, start: &str) -> String {
        loop {
            let line = self.said.recv_timeout(Duration::from_secs(60)).expect("the sketch answers");
            println!("{line}");
            // The watch quotes what its sketch prints.
            if let Some(rest) = line.trim_start_matches("  | ").strip_prefix(start) {
                return rest.to_owned();
            }
        }
    }

    /// Since it was last asked.
    #[cfg(target_os = "linux")]
    pub fn has_said(&self, phrase: &str) -> bool {
        self.said.try_iter().any(|line| line.contains(phrase))
    }

    pub fn save(&self) -> Saved {
        self.press("s");
        self.saved()
    }

    /// The picture that a key has just asked for.
    pub fn saved(&self) -> Saved {
        let line = self.hear("saved ");
        let (file, facts) = line.split_once(':').unwrap();
        let numbers: Vec<i32> =
            facts.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let picture = Pixmap::load_png(self.folder.path().join(file)).unwrap();
        Saved {
            picture,
            step: numbers[0] as u64,
            live: numbers[1] as u64,
            origin: (numbers[2], numbers[3]),
        }
    }

    pub fn leave(mut self) -> TempDir {
        self.press("Escape");
        assert!(self.sketch.0.wait().unwrap().success());
        self.folder
    }
}
