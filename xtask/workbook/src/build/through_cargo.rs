//! The slow route: the answer as a package of its own, which Cargo builds in whatever way it likes.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{
    guard::{Access, Guard, Task, Trusted},
    job::Job,
    library::Library,
    lock::BuildLock,
    report::Report,
};
use crate::{
    rust::{
        MAIN,
        diagnostics::Diagnostics,
        inspection::{self, BUILD_VARIABLE},
    },
    system::{
        cargo::{cargo, from_toml_as_written, to_toml},
        console::Waiting,
        files,
        process::Running,
    },
};

/// Holds a [`Wrapping`] as JSON, when Cargo starts xtask in place of rustc.
const WRAPPING_VARIABLE: &str = "WORKBOOK_WRAPPING";

#[derive(Serialize, Deserialize)]
struct Wrapping {
    guard: serde_json::Value,
    linker: Option<String>,
    time: Duration,
    last_flags: Vec<String>,
}

/// Whether it compiled, and what Cargo and rustc said.
pub fn compile(job: &Job<'_>, library: &Library, folder: &Path) -> Result<(bool, Diagnostics)> {
    // Always the same folder, because Cargo may choose its build folder by the package's path.
    let name = format!("{}-package", job.flavor.profile());
    let (_lock, package) =
        (BuildLock::take(&library.scratch(), &name)?, library.scratch().join(&name));
    let unwritten = || format!("cannot write in {}", package.display());
    if package.exists() {
        fs::remove_dir_all(&package).with_context(unwritten)?;
    }
    job.lay_out(library, &package)?;
    let root = &job.chapter.root;
    fs::write(package.join("Cargo.toml"), manifest(job, library)?).with_context(unwritten)?;
    fs::write(package.join("Cargo.lock"), fs::read(root.join("Cargo.lock"))?)
        .with_context(unwritten)?;
    // Cargo trusts modification times, so an answer alone might not make it build again.
    let main = fs::read_to_string(package.join(MAIN))?;
    let main = format!("{main}const _: Option<&str> = ::std::option_env!({BUILD_VARIABLE:?});\n");
    fs::write(package.join(MAIN), main).with_context(unwritten)?;

    let wrapping = Wrapping {
        guard: job.guard.to_json()?,
        linker: library.toolchain.linker().map(String::from),
        time: job.time(),
        last_flags: job.last_flags(),
    };
    let mut command = cargo();
    // From the root, so that Cargo finds the same settings as for the library.
    command.current_dir(root).args(["rustc", "--profile", job.flavor.profile()]);
    command.arg("--manifest-path").arg(package.join("Cargo.toml"));
    command.arg("--target-dir").arg(&library.target_folder);
    command.env(BUILD_VARIABLE, folder).env("CARGO_BUILD_WARNINGS", "warn");
    // Only the answer is in this workspace, so only its compiler gets the limits and the sandbox.
    command.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env_remove("CARGO_CRATE_NAME");
    command.env(WRAPPING_VARIABLE, serde_json::to_string(&wrapping)?);
    let waiting =
        Waiting::new(Some("Cargo is building the libraries that it needs to check answers."));
    let report = Report::of(&mut command, &job.flags(library), waiting)?;

    let mut results = Vec::from(inspection::FILES.map(|name| package.join(name)));
    results.retain(|file| file.exists());
    if report.succeeded {
        let built = report.artifacts.iter().rev().find_map(|artifact| artifact.executable.clone());
        results.push(
            built.context("Cargo has built the answer, but did not report where the program is")?,
        );
    }
    for file in results {
        fs::rename(&file, folder.join(files::name(&file))).with_context(unwritten)?;
    }
    Ok((report.succeeded, report.diagnostics))
}

fn manifest(job: &Job<'_>, library: &Library) -> Result<String> {
    let chapter = job.chapter;
    let mut dependencies = json!({ &chapter.name: {
        "path": chapter.root.join(chapter.file("")),
        "default-features": !job.flavor.is_for_checks(),
        "features": library.features,
    }});
    for dependency in &library.dependencies {
        dependencies[&dependency.name] = match &dependency.path {
            Some(path) => json!({ "path": path, "default-features": false }),
            None => json!({ "version": dependency.req, "default-features": false }),
        };
    }
    let mut profiles = from_toml_as_written(&chapter.read("Cargo.toml")?)?["profile"].take();
    // The workbook's crates are strangers here, and must not get what its profile has for strangers.
    let profile = &mut profiles[job.flavor.profile()];
    let for_strangers = profile["package"]["*"].as_object().cloned().unwrap_or_default();
    for own in library.crates.iter().filter(|built| built.is_own) {
        for key in for_strangers.keys() {
            if profile["package"][&own.name][key].is_null() && !profile[key].is_null() {
                profile["package"][&own.name][key] = profile[key].clone();
            }
        }
    }
    let manifest = json!({
        "package": { "name": "answer", "edition": "2024" },
        "bin": [{ "name": "answer", "path": MAIN }],
        "workspace": {},
        "dependencies": dependencies,
        "profile": profiles,
    });
    Ok(to_toml(&manifest))
}

/// Runs the compiler under its guard, if Cargo has started this program for that. `G` is the kind
/// of guard that this program has, beside [`Trusted`].
pub fn wrap_rustc<G: Guard + DeserializeOwned>() -> Option<Result<ExitCode>> {
    env::var(WRAPPING_VARIABLE).ok().map(|json| {
        let wrapping: Wrapping = serde_json::from_str(&json)?;
        match Option::<G>::deserialize(&wrapping.guard)? {
            // Cargo also asks the compiler about itself, which involves no answer.
            Some(guard) if env::var_os("CARGO_CRATE_NAME").is_some() => {
                run_wrapped(&guard, wrapping)
            }
            _ => run_wrapped(&Trusted, wrapping),
        }
    })
}

fn run_wrapped(guard: &dyn Guard, wrapping: Wrapping) -> Result<ExitCode> {
    let Wrapping { linker, time, last_flags, .. } = wrapping;
    let words: Vec<_> = env::args().skip(1).collect();
    let (rustc, flags) = words.split_first().context("Cargo has named no compiler")?;
    let after = |flag: &'static str| {
        flags.windows(2).filter(move |pair| pair[0] == flag).map(|pair| pair[1].as_str())
    };
    let path_in =
        |value: &str| PathBuf::from(value.split_once('=').map_or(value, |(_, path)| path));
    let crates = after("--extern").filter_map(|value| Some(path_in(value).parent()?.to_owned()));
    let reads: Vec<_> =
        after("-L").map(path_in).chain(crates).filter(|read| read.exists()).collect();
    let folder = env::current_dir()?;
    let writes: Vec<_> = after("--out-dir").map(Path::new).chain([&*folder]).collect();
    // The last answer's program must not be there for this one to include.
    let earlier = after("--out-dir").flat_map(|out| files::entries(Path::new(out)));
    for file in earlier.filter(|file| guard.is_sandbox() && files::name(file).starts_with("answer"))
    {
        fs::remove_file(file)?;
    }

    let reads: Vec<_> = reads.iter().map(PathBuf::as_path).collect();
    let task = Task::Compile { linker: linker.as_deref() };
    let access = Access { task, folder: &folder, reads: &reads, writes: &writes, time };
    let mut guarded = guard.command(Path::new(rustc), &access)?;
    let running = Running::in_foreground(guarded.command.args(flags).args(last_flags))?;
    let end = running.wait_unless(|elapsed| (elapsed > guarded.deadline).then_some(elapsed))?;
    ensure!(end.is_ok(), "rustc was stopped after {:?}", guarded.deadline);
    Ok(if end.is_ok_and(|status| status.success()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
