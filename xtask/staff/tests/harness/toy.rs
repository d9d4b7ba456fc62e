//! A private copy of the toy workbook. All copies share one target folder, so it is built once.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant, SystemTime},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{copy, root, target};

pub const DOUBLE: &str = "exercises/01-sums/double.rs";
pub const TOTAL: &str = "exercises/01-sums/total.rs";
pub const TABLE: &str = "fixtures/01-sums/double.csv";
pub const MANIFEST: &str = "chapters/01-sums/chapter.toml";
pub const MISTAKES: &str = "solutions/01-sums/mistakes.toml";
/// It has the student's commands too.
pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask-staff");

pub struct Toy {
    folder: TempDir,
    /// Beside [`Self::environment`], and overruling it.
    pub variables: Vec<(&'static str, OsString)>,
}

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// `double.rs` with this body.
pub fn double(body: &str) -> String {
    format!("pub fn double(number: f32) -> f32 {{\n    {body}\n}}\n")
}

/// Waits for something that is sure to happen. The limit is only there to end a failing test.
pub fn eventually(mut has_happened: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !has_happened() {
        if start.elapsed() > Duration::from_secs(240) {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}

impl Toy {
    pub fn new() -> Self {
        let toy = Self { folder: TempDir::with_prefix("a toy ").unwrap(), variables: Vec::new() };
        let real = root();
        copy(&real.join("xtask/staff/tests/toy"), toy.root());
        copy(&real.join("Cargo.lock"), &toy.path("Cargo.lock"));
        let profile = "inherits = 'dev'\ndebug = false\nincremental = false";
        toy.write(
            "Cargo.toml",
            format!("[workspace]\nresolver = '3'\nmembers = ['chapters/01-sums']\n[profile.harness]\n{profile}\n[profile.sketch]\n{profile}"),
        );
        let checks = real.join("chapters/common/particle_check");
        toy.write(
            "chapters/01-sums/Cargo.toml",
            format!("[package]\nname = 'sums'\nedition = '2024'\n[dependencies]\nparticle_check.path = {checks:?}"),
        );
        for lesson in ["double", "total"] {
            let picture = format!("![{}](figures/sum.svg)", "alt ".repeat(10));
            toy.write(
                &format!("chapters/01-sums/{lesson}.md"),
                format!("# {lesson}\n{picture}\n{}\n", "word ".repeat(500)),
            );
        }
        toy.write("chapters/01-sums/figures/sum.svg", "<svg/>");
        toy.write("fixtures/01-sums/double.py", "");
        toy
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// For a test that damages the build, or changes Cargo's settings. It starts from a copy of a sound one.
    pub fn with_own_build() -> Self {
        static SOUND: LazyLock<PathBuf> = LazyLock::new(|| {
            let (mut toy, folder) =
                (Toy::new(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("sound"));
            toy.variables.push(("CARGO_TARGET_DIR", folder.clone().into()));
            toy.run("test 1.1").expect(1, &["not started"]);
            folder
        });
        let mut toy = Self::new();
        copy(&SOUND, &toy.path("target"));
        toy.variables.push(("CARGO_TARGET_DIR", toy.path("target").into()));
        toy
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    /// As a file from a backup or an archive would be.
    pub fn write_as_of_long_ago(&self, file: &str, text: &str) {
        self.write(file, text);
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        File::options().write(true).open(self.path(file)).unwrap().set_modified(long_ago).unwrap();
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    pub fn text(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn edit(&self, file: &str, find: &str, replacement: &str) {
        assert!(self.text(file).contains(find), "{file} has no {find}");
        self.write(file, self.text(file).replacen(find, replacement, 1));
    }

    pub fn solve(&self, exercise: &str) {
        self.write(exercise, self.read(&exercise.replace("exercises", "solutions")));
    }

    /// An endless loop that locks the file `held`, so that a test can tell whether it is still there.
    pub fn looping(&self, with_child: bool) -> String {
        format!("sums::reach::hold({:?}, {with_child}); loop {{}}", self.path("held"))
    }

    /// Whether some process still holds a lock on `file`.
    pub fn is_locked(&self, file: &str) -> bool {
        File::open(self.path(file)).is_ok_and(|file| file.try_lock().is_err())
    }

    pub fn environment() -> [(&'static str, &'static str); 3] {
        [
            ("CARGO", env!("CARGO")),
            ("CARGO_TARGET_DIR", target().to_str().unwrap()),
            ("CARGO_NET_OFFLINE", "true"),
        ]
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root()).envs(Self::environment()).env_remove("CLICOLOR_FORCE");
        // The toy's sketch is not optimised, whatever the workbook's is.
        command.env_remove("CARGO_PROFILE_SKETCH_OPT_LEVEL").env_remove("CARGO_PROFILE_SKETCH_LTO");
        command.envs(self.variables.iter().cloned());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = self.program(XTASK);
        command.args(words.split_whitespace());
        command
    }

    /// Of a workbook in `folder`. Or Cargo would build the shared one again, under another test's feet.
    pub fn backdate_library(&self, folder: &str) {
        for module in
            ["lib", "bench", "sketch", "sections/mod", "sections/double", "sections/total"]
        {
            let file = format!("{folder}/chapters/01-sums/src/{module}.rs");
            self.write_as_of_long_ago(&file, &self.text(&file));
        }
    }

    /// In a workbook that lies in `folder`.
    pub fn run_in(&self, folder: &str, words: &str) -> Ran {
        self.backdate_library(folder);
        self.command(words).current_dir(self.path(folder)).output().unwrap().into()
    }

    pub fn run(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }

    pub fn json(&self, words: &str) -> Value {
        let ran = self.run(&format!("{words} --format json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("no JSON: {}{}", ran.out, ran.err))
    }

    /// The `status` of each section in the output.
    pub fn statuses(&self, words: &str) -> Vec<String> {
        let sections = self.json(words);
        sections
            .as_array()
            .unwrap()
            .iter()
            .map(|section| section["status"].as_str().unwrap().to_owned())
            .collect()
    }

    /// The JSON verdict on `double.rs` with this body.
    pub fn verdict_on(&self, body: &str) -> Value {
        self.write(DOUBLE, double(body));
        self.json("test 1.1")[0].take()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn expect(&self, code: i32, phrases: &[&str]) {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no `{phrase}` in\n{all}");
        }
    }
}
