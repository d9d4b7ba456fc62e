//! Chooses the guard for a run, by trying it on a starter. No submission has any part in that.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Result, anyhow, bail, ensure};
use particle_formats::report::Status;
use workbook::build::{self, Flavor, Guard, NoSandbox, Trusted};
use workbook::contents::Section;
use workbook::judge::{DEFAULT_SEED, judge_under, words::in_full};
use workbook::system::{console::notice, disk, interrupt, process};

use super::confinement::{Confinement, Mechanisms};

const INSTALL: &str = "install bubblewrap and util-linux. On Debian or Ubuntu: sudo apt-get install bubblewrap util-linux";
/// Ubuntu 24.04 lets a program make namespaces only if an AppArmor profile says so.
const LOAD_PROFILE: &str = "allow it in AppArmor: sudo apt-get install apparmor-profiles \
    && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ \
    && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
const ALLOW_NAMESPACES: &str = "grade on Linux 5.14 or later, where user namespaces are allowed. \
    A container usually forbids them, but a virtual machine allows them";

/// For a class. `private` are folders that no submission may see, beside the workbook and the user's home.
pub fn for_class(section: Section<'_>, is_waived: bool, private: &[&Path]) -> Result<Confinement> {
    if is_waived {
        let guard = without_namespaces(section)?;
        notice(&match guard {
            Confinement::Bare => {
                "With no sandbox, submissions run with all your rights.".to_owned()
            }
            _ => format!("With no sandbox, submissions are isolated only by {}.", guard.words()),
        });
        return Ok(guard);
    }
    sandbox(section, private)?.map_err(|NoSandbox { why, cure }| {
        anyhow!(
            "there is no sandbox here: {why}\n\nSubmissions are not run without a sandbox. To get one, {cure}\n\n\
             If you trust all the submissions, --no-sandbox runs them without a sandbox."
        )
    })
}

/// For a container that holds one submission: the best that it allows.
pub fn for_container(
    section: Section<'_>,
    may_be_bare: bool,
    private: &[&Path],
) -> Result<Confinement> {
    let guard = match sandbox(section, private)? {
        Ok(guard) => guard,
        Err(NoSandbox { why, .. }) => {
            notice(&format!("note: bubblewrap does not work here: {why}"));
            without_namespaces(section)?
        }
    };
    ensure!(
        may_be_bare || !matches!(guard, Confinement::Bare),
        "there is no way to isolate an answer in this container: it allows no namespaces, \
         seccomp, Landlock or other user. To grade without isolation, make the autograder with \
         --allow-unconfined"
    );
    Ok(guard)
}

/// The outer error is the workbook's or the machine's.
pub fn sandbox(section: Section<'_>, private: &[&Path]) -> Result<Result<Confinement, NoSandbox>> {
    if !cfg!(target_os = "linux") {
        return Ok(Err(NoSandbox::off_linux()));
    }
    let (root, home) = (&section.chapter.root, env::home_dir());
    let private = private.iter().copied().chain([root.as_path()]).chain(home.as_deref());
    let private = private.filter_map(|folder| fs::canonicalize(folder).ok()).collect();
    let guard = Confinement::Bubblewrap { sysroot: sysroot(section)?, private };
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
fn without_namespaces(section: Section<'_>) -> Result<Confinement> {
    let offered = Mechanisms::offered();
    let mut choices = Vec::new();
    for (landlock, other_user) in [(true, true), (true, false), (false, true), (false, false)] {
        let (landlock, other_user) =
            (landlock && offered.landlock, other_user && offered.other_user);
        let mechanisms = Mechanisms { landlock, other_user, ..offered };
        choices.extend(
            (mechanisms != Mechanisms::default() && !choices.contains(&mechanisms))
                .then_some(mechanisms),
        );
    }
    for mechanisms in choices {
        let guard = Confinement::Partial { mechanisms, sysroot: sysroot(section)? };
        if failure(&guard, section)?.is_none() {
            return Ok(guard);
        }
    }
    Ok(Confinement::Bare)
}

/// What went wrong under `guard`. An error if it is not the guard that is the cause.
fn failure(guard: &dyn Guard, section: Section<'_>) -> Result<Option<String>> {
    let Err(why) = try_starter(guard, section) else { return Ok(None) };
    interrupt::check()?;
    if disk::is_full(&why) {
        bail!(why);
    }
    try_starter(&Trusted, section)?;
    Ok(Some(format!("{why:#}")))
}

fn sysroot(section: Section<'_>) -> Result<PathBuf> {
    let rustc = build::prepare(section.chapter, Flavor::Checks)?.rustc;
    let asked =
        process::output(Command::new(rustc).arg("--print=sysroot"), Duration::from_secs(60))?;
    Ok(asked.stdout.trim_end().into())
}

/// An error unless the section's starter gets the verdict that it should.
fn try_starter(guard: &dyn Guard, section: Section<'_>) -> Result<()> {
    let (verdict, _) = judge_under(guard, section, &section.starter_source()?, DEFAULT_SEED)?;
    ensure!(
        verdict.status == Status::NotStarted,
        "the starter's verdict is\n{}",
        in_full(section, &verdict)
    );
    Ok(())
}
