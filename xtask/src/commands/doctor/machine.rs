//! What the workbook needs of the machine.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Result, ensure};
use workbook::build::NoSandbox;
use workbook::contents::{Section, Workbook};
use workbook::system::{
    cargo::{cargo, rustc},
    disk, process,
};

use super::finding::Finding;

const LIMIT: Duration = Duration::from_secs(60);
/// What macroquad loads when it opens a window under X11.
const LIBRARIES: [&str; 4] = ["libX11.so.6", "libXi.so.6", "libxkbcommon.so.0", "libGL.so.1"];
const INSTALL_LIBRARIES: &str = "on Debian or Ubuntu, \
    sudo apt-get install libx11-6 libxi6 libxkbcommon0 libgl1 libglx-mesa0 libgl1-mesa-dri";

/// Tries the staff's sandbox on a section's starter, and says why it does not work, if it does not.
pub type TrySandbox = fn(Section<'_>) -> Result<Option<NoSandbox>>;

pub fn toolchain(root: &Path) -> Vec<Finding> {
    let broken = |what, mend: &str| vec![Finding::Broken { what, mend: mend.to_owned() }];
    let version = match process::output(Command::new(rustc()).arg("--version"), LIMIT) {
        Ok(output) if output.succeeded() => output.stdout.trim().to_owned(),
        Ok(output) => {
            return broken(
                format!("rustc fails: {}", output.stderr.trim()),
                "rustup default stable",
            );
        }
        Err(error) => return broken(format!("{error:#}"), "rustup default stable"),
    };
    let numbers = |text: &str| {
        text.split('.').take(2).map(|part| part.parse().ok()).collect::<Vec<Option<u32>>>()
    };
    let oldest = env!("CARGO_PKG_RUST_VERSION");
    if numbers(version.trim_start_matches("rustc ")) < numbers(oldest) {
        return broken(format!("{version} is older than {oldest}"), "rustup update stable");
    }
    if let Err(error) = link_a_program(root) {
        let install = match env::consts::OS {
            "macos" => "xcode-select --install",
            "windows" => "install Visual Studio's C++ build tools",
            _ => "on Debian or Ubuntu, sudo apt-get install build-essential",
        };
        let mend = match disk::is_full(&error) {
            true => disk::CURE.to_owned(),
            false => format!(
                "{install}\nif the message names a linker or a flag that you have set for Cargo, correct that setting"
            ),
        };
        return broken(format!("{version} cannot build a program: {error:#}"), &mend);
    }
    vec![Finding::Sound(format!("{version} builds programs"))]
}

/// Through Cargo and from the root, so that the user's linker and flags apply.
fn link_a_program(root: &Path) -> Result<()> {
    disk::ensure_room_to_build(&env::temp_dir())?;
    let folder = tempfile::tempdir()?;
    let (manifest, mut command) = (folder.path().join("Cargo.toml"), cargo());
    let package = "[package]\nname = 'empty'\nedition = '2024'\n[workspace]\n";
    fs::write(&manifest, format!("{package}[[bin]]\nname = 'empty'\npath = 'empty.rs'"))?;
    fs::write(folder.path().join("empty.rs"), "fn main() {}")?;
    command.current_dir(root).args(["build", "--quiet", "--manifest-path"]).arg(manifest);
    let output =
        process::output(command.arg("--target-dir").arg(folder.path().join("target")), LIMIT)?;
    let first_lines: Vec<_> = output.stderr.lines().take(4).collect();
    ensure!(output.succeeded(), "{:.400}", first_lines.join("\n"));
    Ok(())
}

/// Only for a clone with solutions, from which somebody may grade.
pub fn sandbox(root: &Path, try_sandbox: TrySandbox) -> Vec<Finding> {
    if root.join(workbook::contents::inventory::FILE).exists() {
        return Vec::new();
    }
    let try_it = || {
        let workbook = Workbook::open(root)?;
        workbook.chapters[0].require_solutions()?;
        let first = workbook.sections().next().expect("no chapter is empty");
        try_sandbox(first)
    };
    match try_it() {
        Ok(None) => vec![Finding::Sound("the sandbox for `grade` works".to_owned())],
        Ok(Some(NoSandbox { why, cure })) => vec![Finding::Limited {
            what: format!("`grade`, which only instructors need, has no sandbox here: {why:.400}"),
            mend: cure.to_owned(),
        }],
        // Whatever is damaged has a finding of its own.
        Err(_) => Vec::new(),
    }
}

pub fn display() -> Vec<Finding> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let named = |name| Some((name, env::var(name).ok().filter(|value| !value.is_empty())?));
    vec![match named("DISPLAY").or_else(|| named("WAYLAND_DISPLAY")) {
        Some((name, value)) => Finding::Sound(format!("{name} is set to the display {value}")),
        None => Finding::Limited {
            what: "there is no display, so no window can open".to_owned(),
            mend: "use a computer with a graphical desktop, or save a picture with \
                `cargo xtask run --dump-frame frame.png`"
                .to_owned(),
        },
    }]
}

pub fn libraries() -> Vec<Finding> {
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let index =
        String::from_utf8_lossy(&fs::read("/etc/ld.so.cache").unwrap_or_default()).into_owned();
    let mut folders: Vec<_> =
        env::split_paths(&env::var_os("LD_LIBRARY_PATH").unwrap_or_default()).collect();
    folders.extend(["/usr/lib", "/usr/lib64"].map(PathBuf::from));
    vec![match &missing(&index, &folders)[..] {
        [] => Finding::Sound("the X11 and GL libraries are installed".to_owned()),
        missing => Finding::Limited {
            what: format!("a window needs {}, which cannot be found", missing.join(", ")),
            mend: INSTALL_LIBRARIES.to_owned(),
        },
    }]
}

/// The libraries that are neither in the loader's `index` nor in one of `folders`.
fn missing(index: &str, folders: &[impl AsRef<Path>]) -> Vec<&'static str> {
    let is_found = |name: &str| {
        index.contains(name) || folders.iter().any(|folder| folder.as_ref().join(name).exists())
    };
    LIBRARIES.into_iter().filter(|name| !is_found(name)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_library_may_be_in_the_index_or_in_a_folder() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("libXi.so.6"), "").unwrap();
        assert_eq!(
            super::missing("\0libX11.so.6\0", &[folder.path()]),
            ["libxkbcommon.so.0", "libGL.so.1"]
        );
    }
}
