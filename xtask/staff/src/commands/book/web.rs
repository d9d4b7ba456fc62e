//! Builds crates as WebAssembly.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;
use workbook::build::{self, Flavor};
use workbook::contents::Workbook;
use workbook::system::{cargo::cargo, console::Waiting, process};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Smaller, and with chapter 10's lanes. They replace the user's flags, which are for this machine.
const FLAGS: [&str; 2] = ["-Cstrip=symbols", "-Ctarget-feature=+simd128"];
pub const LIMIT: Duration = Duration::from_secs(3600);

/// What Cargo has reported.
pub struct Built(Vec<Value>);

impl Built {
    /// `targets` are Cargo's flags for what to build.
    pub fn new(workbook: &Workbook, targets: impl IntoIterator<Item = String>) -> Result<Self> {
        let mut command = cargo();
        command.current_dir(&workbook.root).args(["build", "--quiet", "--profile", "sketch"]);
        command.args(["--target", TARGET, "--message-format", "json-render-diagnostics"]);
        command.args(targets).env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1F"));
        // Build scripts run on this machine, and with a target named, no flags reach them.
        let toolchain = build::prepare(&workbook.chapters[0], Flavor::Checks)?;
        if let Some((host, linker)) = toolchain.target.as_ref().zip(toolchain.linker()) {
            let host = host.to_uppercase().replace(['-', '.'], "_");
            command.env(format!("CARGO_TARGET_{host}_LINKER"), linker);
        }
        let mut waiting = Waiting::new(None);
        let output = process::watched_output(&mut command, LIMIT, &mut || waiting.tick())?;
        ensure!(
            output.succeeded(),
            "the chapters do not build for the web.\n\n{}",
            output.stderr.trim_end()
        );
        Ok(Self(output.stdout.lines().flat_map(serde_json::from_str).collect()))
    }

    fn path(&self, target: &str, field: impl Fn(&Value) -> Option<&str>) -> Result<&Path> {
        let mut own = self.0.iter().filter(|message| message["target"]["name"] == target);
        own.find_map(field).map(Path::new).with_context(|| format!("Cargo did not build {target}"))
    }

    pub fn module(&self, target: &str) -> Result<Vec<u8>> {
        let file = self.path(target, |message| {
            let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
            files.find(|file| file.ends_with(".wasm"))
        })?;
        read(file)
    }

    pub fn file_of_crate(&self, name: &str, file: &str) -> Result<Vec<u8>> {
        read(&self.path(name, |message| message["manifest_path"].as_str())?.with_file_name(file))
    }
}

/// For a script. A page that is opened from the disk may load a script, and may not fetch a module.
pub fn as_text(module: &[u8]) -> String {
    STANDARD.encode(module)
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}
