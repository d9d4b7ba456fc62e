//! Keeps `cargo xtask update` working while the workbook is half replaced, and may not even build.
//!
//! For that time the alias `cargo xtask` leads to a copy of this program, through a small package
//! that needs nothing of the workbook. One rename turns the alias there, and one turns it back.

use std::{
    env, fs,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use particle_formats::Source;
use serde_json::json;
use workbook::system::{
    cargo::{from_toml_as_written, to_toml},
    files,
};

pub const FOLDER: &str = ".workbook/updates/unfinished";
const CONFIG: &str = ".cargo/config.toml";
const PACKAGE: &str = "[package]\nname = 'resume'\nedition = '2024'\n\
    [[bin]]\nname = 'resume'\npath = 'resume.rs'\n[workspace]\n";

fn is_there(root: &Path) -> bool {
    fs::read_to_string(root.join(CONFIG)).is_ok_and(|config| config.contains(FOLDER))
}

/// For every command but `update`.
pub fn refuse(root: &Path) -> Result<()> {
    if is_there(root) {
        let from = fs::read_to_string(root.join(FOLDER).join("from")).unwrap_or_default();
        bail!(
            "an update has not finished. Your work is safe. To finish it, run\n  cargo xtask update \"{from}\""
        );
    }
    Ok(())
}

/// Where a file of the workbook lies for now. Cargo's true settings wait aside until the end.
pub fn place(root: &Path, path: &str) -> PathBuf {
    match path == CONFIG && is_there(root) {
        true => root.join(FOLDER).join("config.toml"),
        false => root.join(path),
    }
}

pub fn begin(root: &Path, from: &Path) -> Result<()> {
    if is_there(root) || !root.join(CONFIG).exists() {
        return Ok(());
    }
    let folder = root.join(FOLDER);
    files::copy_this_program(&folder.join(format!("xtask{}", env::consts::EXE_SUFFIX)))?;
    let mut config = from_toml_as_written(&Source::read(root, CONFIG)?)?;
    let manifest = root.join(format!("{FOLDER}/Cargo.toml"));
    // A path with spaces needs a list, and Cargo refuses a list where a workbook further up has a string.
    config["alias"] = json!({
        "xtask": "xtask-resume",
        "xtask-resume": ["run", "--quiet", "--manifest-path", manifest, "--"],
    });
    for (file, bytes) in [
        (manifest, Vec::from(PACKAGE)),
        (folder.join("resume.rs"), include_bytes!("resume.rs").into()),
        (folder.join("from"), path::absolute(from)?.display().to_string().into()),
        (folder.join("config.toml"), fs::read(root.join(CONFIG))?),
        (root.join(CONFIG), to_toml(&config).into()),
    ] {
        files::replace_durably(&file, &bytes)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

pub fn end(root: &Path) -> Result<()> {
    if is_there(root) {
        fs::rename(place(root, CONFIG), root.join(CONFIG)).with_context(|| {
            format!("cannot replace {CONFIG}. Fix that problem, and run this again")
        })?;
    }
    // Windows keeps the copy if it is this very program, and the next update removes it.
    let _ = fs::remove_dir_all(root.join(FOLDER));
    Ok(())
}
