//! What `cargo xtask` starts. It builds in a second, so it can say that the long build has begun.
//!
//! It runs a copy of xtask, named after the state of its sources. So Cargo is asked only when they
//! have changed, and can then replace its own file, which Windows forbids while that file is running.

use std::{
    env,
    error::Error,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// All that xtask is built from. For new settings or another compiler, Cargo builds this program again.
const SOURCES: [&str; 5] = [
    "Cargo.toml",
    "Cargo.lock",
    "xtask/Cargo.toml",
    "xtask/src",
    "chapters/common/particle_formats",
];

fn main() -> ExitCode {
    start().unwrap_or_else(|error| {
        notice(&format!("error: {error}"));
        ExitCode::from(2)
    })
}

fn start() -> Result<ExitCode, Box<dyn Error>> {
    let package = env::var_os("CARGO_MANIFEST_DIR").ok_or("start this with `cargo xtask`")?;
    let root = Path::new(&package).ancestors().nth(2).ok_or("xtask/start has been moved")?;
    let (own, mut hasher) = (env::current_exe()?, DefaultHasher::new());
    add(&own, &mut hasher);
    SOURCES.iter().for_each(|source| add(&root.join(source), &mut hasher));
    let copies = own.with_file_name("xtask-copies");
    let copy = copies.join(format!("xtask-{:016x}{}", hasher.finish(), env::consts::EXE_SUFFIX));
    if !copy.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        // One that Windows is running stays until the next time.
        entries(&copies).iter().for_each(|old| drop(fs::remove_file(old)));
        build(&copy)?;
    }
    run(Command::new(&copy).args(env::args_os().skip(1)))
        .map_err(|error| format!("cannot start {}: {error}. {CURE}", copy.display()).into())
}

const CURE: &str =
    "If a built file is damaged, run `cargo clean`, which removes none of your work.";

fn build(copy: &Path) -> Result<(), Box<dyn Error>> {
    notice(
        "Building the workbook's tools. The first time takes about a minute, and needs the network.",
    );
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--package", "xtask", "--profile", "harness"]).env("WORKBOOK_COPY_TO", copy);
    match cargo.status()?.success() {
        true => Ok(()),
        false => {
            Err(format!("the workbook's tools do not build, which no exercise can cause. {CURE}")
                .into())
        }
    }
}

#[cfg(unix)]
fn run(xtask: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(xtask))
}

#[cfg(windows)]
fn run(xtask: &mut Command) -> io::Result<ExitCode> {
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

fn notice(text: &str) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
