//! The chapters' solution binaries, built for the web.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;
use workbook::build::{self, Flavor};
use workbook::contents::Workbook;
use workbook::system::{
    cargo::{cargo, rustc},
    console::{Waiting, notice},
    files::Files,
    process,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// Smaller, and with chapter 10's lanes. They replace the user's flags, which are for this machine.
const FLAGS: [&str; 2] = ["-Cstrip=symbols", "-Ctarget-feature=+simd128"];
const LIMIT: Duration = Duration::from_secs(3600);

/// Why they cannot be built, if they cannot.
pub fn obstacle(workbook: &Workbook) -> Result<Option<String>> {
    if workbook.chapters.iter().any(|chapter| !chapter.has_solutions()) {
        return Ok(Some(
            "Those are made from solutions/, which this workbook does not have.".into(),
        ));
    }
    let mut ask = Command::new(rustc());
    let folder =
        process::output(ask.args(["--print", "target-libdir", "--target", TARGET]), LIMIT)?;
    let is_installed = Path::new(folder.stdout.trim()).is_dir();
    Ok((!is_installed)
        .then(|| format!("For those, run `rustup target add {TARGET}` and build again.")))
}

pub fn build(workbook: &Workbook) -> Result<Files> {
    notice("Building the sketches for the web. The first time takes a few minutes.");
    let mut command = cargo();
    command.current_dir(&workbook.root).args(["build", "--quiet", "--profile", "sketch"]);
    command.args(["--target", TARGET, "--message-format", "json-render-diagnostics"]);
    for chapter in &workbook.chapters {
        command.args(["--package", &chapter.name, "--bin", &format!("{}-solution", chapter.name)]);
    }
    command.env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1F"));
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
        "the sketches do not build for the web.\n\n{}",
        output.stderr.trim_end()
    );
    let messages: Vec<Value> = output.stdout.lines().flat_map(serde_json::from_str).collect();
    let path_of = |name: &str, field: &str| {
        let mut own = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = own.find_map(|message| message[field].as_str());
        path.map(PathBuf::from).with_context(|| format!("Cargo did not build {name}"))
    };
    let read =
        |file: PathBuf| fs::read(&file).with_context(|| format!("cannot read {}", file.display()));

    // miniquad's half of the window, in the very version that the sketches were built with.
    let glue = read(path_of("miniquad", "manifest_path")?.with_file_name("js/gl.js"))?;
    let mut files = Files::from([("sketches/gl.js".into(), glue)]);
    for chapter in &workbook.chapters {
        let module = read(path_of(&format!("{}-solution", chapter.name), "executable")?)?;
        // A page that is opened from the disk may load a script, and may not fetch a module.
        let script = format!("play(\"{}\");\n", STANDARD.encode(module));
        files.insert(format!("sketches/solution-{}.js", chapter.name), script.into());
    }
    Ok(files)
}
