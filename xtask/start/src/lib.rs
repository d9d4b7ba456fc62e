//! Builds one of the workbook's programs when it has to, and runs it.
//!
//! It runs a copy, named after the state of the program's sources. So Cargo is asked only when they
//! have changed, and can then replace its own file, which Windows forbids while that file is running.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// Tells a program that Cargo has just built to copy itself there, and to do nothing else.
pub const COPY_VARIABLE: &str = "WORKBOOK_COPY_TO";
const CURE: &str =
    "If a built file is damaged, run `cargo clean`, which does not remove any of your work.";

pub struct Program {
    package: &'static str,
    /// What it is built from, apart from what its starter is built from. For new settings or
    /// another compiler, Cargo builds the first starter again.
    sources: &'static [&'static str],
    /// A package that is needed soon after. It is built while the program's own build leaves a core idle.
    meanwhile: Option<&'static str>,
    notice: &'static str,
}

/// Started by `cargo xtask`.
pub const STUDENT: Program = Program {
    package: "xtask",
    sources: &[
        "Cargo.toml",
        "Cargo.lock",
        "xtask/Cargo.toml",
        "xtask/src",
        "xtask/workbook",
        "chapters/common/particle_formats",
        "chapters/common/particle_toml",
    ],
    meanwhile: Some("particle_check"),
    notice: "Building the workbook's tools. The first time takes about a minute, and needs the network.",
};

/// Started by the student's program.
pub const STAFF: Program = Program {
    package: "xtask-staff",
    sources: &["xtask/staff/Cargo.toml", "xtask/staff/src"],
    meanwhile: None,
    notice: "Building the tools for instructors and authors. The first time takes about half a minute.",
};

impl Program {
    /// With the arguments of this process, which it takes the place of.
    pub fn run(&self, root: &Path) -> Result<ExitCode, String> {
        let (own, mut hasher) =
            (env::current_exe().map_err(|error| error.to_string())?, DefaultHasher::new());
        add(&own, &mut hasher);
        self.sources.iter().for_each(|source| add(&root.join(source), &mut hasher));
        let copies = own.with_file_name(format!("{}-copies", self.package));
        let copy =
            copies.join(format!("xtask-{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX));
        if !copy.metadata().is_ok_and(|metadata| metadata.len() > 0) {
            // One that Windows is running stays until the next time.
            entries(&copies).iter().for_each(|old| drop(fs::remove_file(old)));
            self.build(&copy)?;
        }
        hand_over(Command::new(&copy).args(env::args_os().skip(1)))
            .map_err(|error| format!("cannot start {}: {error}. {CURE}", copy.display()))
    }

    fn build(&self, copy: &Path) -> Result<(), String> {
        notice(self.notice);
        let cargo = |action: &str| {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
            cargo.args([action, "--profile", "harness", "--package", self.package]);
            cargo
        };
        let mut run = cargo("run");
        if let Some(other) = self.meanwhile {
            // The program must start even if the other does not build, because it says why.
            let both = cargo("build").args(["--package", other]).status();
            run.args(both.is_ok_and(|status| status.success()).then_some("--quiet"));
        }
        match run.env(COPY_VARIABLE, copy).status() {
            Ok(status) if status.success() => Ok(()),
            Ok(_) => Err(format!(
                "the workbook's tools do not build. Your exercises are not the cause. {CURE}"
            )),
            Err(error) => Err(format!("cannot start Cargo: {error}")),
        }
    }
}

#[cfg(unix)]
fn hand_over(xtask: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(xtask))
}

#[cfg(windows)]
fn hand_over(xtask: &mut Command) -> io::Result<ExitCode> {
    // Ctrl-C reaches xtask too. This must live on while xtask cleans up, and pass on its status.
    signal_hook::flag::register(signal_hook::consts::SIGINT, std::sync::Arc::default())?;
    std::process::exit(xtask.status()?.code().unwrap_or(2))
}

fn add(path: &Path, hasher: &mut DefaultHasher) {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {
            (path, metadata.len(), metadata.modified().ok()).hash(hasher)
        }
        _ => entries(path).iter().for_each(|entry| add(entry, hasher)),
    }
}

/// Sorted, and without dot files.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = all.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn notice(text: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
