//! The release's archive, unpacked, and the means to run today's workbook on it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use flate2::read::GzDecoder;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{copy_workbook, target};

pub struct Release(TempDir);

impl Release {
    pub fn unpack() -> Self {
        let folder = TempDir::with_prefix("a release ").unwrap();
        let mut archive = tar::Archive::new(GzDecoder::new(&include_bytes!("7e68d42.tar.gz")[..]));
        // Or Cargo might take its crates for today's, which it has built since.
        archive.set_preserve_mtime(false);
        archive.unpack(&folder).unwrap();
        Self(folder)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// A part of what its commands printed.
    pub fn shown(&self, part: &str) -> Value {
        let json = fs::read(self.path("shown.json")).unwrap();
        serde_json::from_slice::<Value>(&json).unwrap()[part].take()
    }

    /// A copy of today's workbook, which shares its build.
    pub fn todays_workbook(&self) -> PathBuf {
        copy_workbook(&self.path("today"));
        self.path("today")
    }
}

/// Today's program, in the workbook at `folder`.
pub fn xtask(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask-staff"));
    command.current_dir(folder).args(words.split(' ')).env("CARGO_TARGET_DIR", target());
    command
}

/// Its standard output and then its standard error, if it ends with one of `statuses`.
#[track_caller]
pub fn printed(command: &mut Command, statuses: &[i32]) -> (String, String) {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(statuses.contains(&output.status.code().unwrap()), "{command:?}\n{out}{err}");
    (out, err)
}

#[track_caller]
pub fn json(folder: &Path, words: &str) -> Value {
    let (out, _) = printed(&mut xtask(folder, &format!("{words} --format json")), &[0, 1]);
    serde_json::from_str(&out).unwrap()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
