//! Chooses the guard for a run, by trying it on a starter. No submission has any part in that.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Result, anyhow, bail, ensure};

use super::marker::try_starter;
use crate::{
    build::{self, Flavor},
    console::notice,
    disk,
    guard::{Guard, Means},
    interrupt, process,
    workbook::Section,
};

const INSTALL: &str = "install bubblewrap and util-linux. On Debian or Ubuntu: sudo apt-get install bubblewrap util-linux";
/// Ubuntu 24.04 lets a program make namespaces only if an AppArmor profile says so.
const LOAD_PROFILE: &str = "allow it in AppArmor: sudo apt-get install apparmor-profiles \
    && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ \
    && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
const ALLOW_NAMESPACES: &str = "grade on Linux 5.14 or later, where user namespaces are allowed. A container usually forbids them, and a virtual machine does not";
const USE_LINUX: &str = "grade on Linux, such as WSL 2 or a virtual machine";

/// Why bubblewrap cannot be used, where the workbook itself is sound.
pub struct NoSandbox {
    pub why: String,
    pub cure: &'static str,
}

/// For a class. `private` are folders that no submission may see, beside the workbook and the user's home.
pub fn for_class(section: Section<'_>, is_waived: bool, private: &[&Path]) -> Result<Guard> {
    if is_waived {
        let guard = without_namespaces(section)?;
        notice(&match guard {
            Guard::Bare => "With no sandbox, submissions run with all your rights.".to_owned(),
            _ => format!("With no sandbox, submissions are confined only by {}.", guard.words()),
        });
        return Ok(guard);
    }
    sandbox(section, private)?.map_err(|NoSandbox { why, cure }| {
        anyhow!(
            "there is no sandbox here: {why}\n\nSubmissions are not run without one. To get it, {cure}\n\n\
             If you trust them all, --no-sandbox runs them without it."
        )
    })
}

/// For a container that holds one submission: the best that it allows.
pub fn for_container(section: Section<'_>, may_be_bare: bool, private: &[&Path]) -> Result<Guard> {
    let guard = match sandbox(section, private)? {
        Ok(guard) => guard,
        Err(NoSandbox { why, .. }) => {
            notice(&format!("note: bubblewrap does not work here: {why}"));
            without_namespaces(section)?
        }
    };
    ensure!(
        may_be_bare || !matches!(guard, Guard::Bare),
        "this container allows no way of confining an answer: no namespaces, seccomp, Landlock or other user. \
         To grade all the same, make the autograder with --allow-unconfined"
    );
    Ok(guard)
}

/// The outer error is the workbook's or the machine's.
pub fn sandbox(section: Section<'_>, private: &[&Path]) -> Result<Result<Guard, NoSandbox>> {
    if !cfg!(target_os = "linux") {
        return Ok(Err(NoSandbox { why: format!("this is {}", env::consts::OS), cure: USE_LINUX }));
    }
    let (root, home) = (&section.chapter.root, env::home_dir());
    let private = private.iter().copied().chain([root.as_path()]).chain(home.as_deref());
    let private = private.filter_map(|folder| fs::canonicalize(folder).ok()).collect();
    let guard = Guard::Bubblewrap { sysroot: sysroot(section)?, private };
    let Some(why) = failure(&guard, section)? else { return Ok(Ok(guard)) };
    let cure = match &why {
        why if why.contains("is not installed") => INSTALL,
        why if why.contains("RTM_NEWADDR") || why.contains("uid map: Permission denied") => {
            LOAD_PROFILE
        }
        _ => ALLOW_NAMESPACES,
    };
    Ok(Err(NoSandbox { why, cure }))
}

/// As much as works. The kernel may offer what a container, or this toolchain, cannot use.
fn without_namespaces(section: Section<'_>) -> Result<Guard> {
    let offered = Means::offered();
    let mut choices = Vec::new();
    for (landlock, other_user) in [(true, true), (true, false), (false, true), (false, false)] {
        let (landlock, other_user) =
            (landlock && offered.landlock, other_user && offered.other_user);
        let means = Means { landlock, other_user, ..offered };
        choices.extend((means != Means::default() && !choices.contains(&means)).then_some(means));
    }
    for means in choices {
        let guard = Guard::Partial { means, sysroot: sysroot(section)? };
        if failure(&guard, section)?.is_none() {
            return Ok(guard);
        }
    }
    Ok(Guard::Bare)
}

/// What went wrong under `guard`. An error if it is not the guard that is the cause.
fn failure(guard: &Guard, section: Section<'_>) -> Result<Option<String>> {
    let Err(why) = try_starter(guard, section) else { return Ok(None) };
    interrupt::check()?;
    if disk::is_full(&why) {
        bail!(why);
    }
    try_starter(&Guard::Trusted, section)?;
    Ok(Some(format!("{why:#}")))
}

fn sysroot(section: Section<'_>) -> Result<PathBuf> {
    let rustc = build::prepare(section.chapter, Flavor::Checks)?.rustc;
    let asked =
        process::output(Command::new(rustc).arg("--print=sysroot"), Duration::from_secs(60))?;
    Ok(asked.stdout.trim_end().into())
}
