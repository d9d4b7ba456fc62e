//! Chooses the guard for a run, by trying it on a starter.

use std::{env, fs, path::Path, process::Command, time::Duration};

use anyhow::{Result, anyhow, ensure};

use super::marker::try_starter;
use crate::{
    build::{self, Flavor},
    console::notice,
    disk,
    guard::Guard,
    interrupt, parallel, process,
    workbook::Section,
};

const REFUSAL: &str = "Submissions are not run without a sandbox. It needs Linux, with bubblewrap and \
    util-linux (on Debian or Ubuntu: sudo apt-get install bubblewrap). To run them with your own rights, add --no-sandbox";

/// `private` are folders that no submission may see, beside the workbook and the user's home.
pub fn choose(sections: &[Section<'_>], is_waived: bool, private: &[&Path]) -> Result<Guard> {
    // First with no guard, so that a damaged workbook is not taken for a missing sandbox.
    let firsts: Vec<_> = sections
        .chunk_by(|one, next| one.chapter.number == next.chapter.number)
        .map(|of| of[0])
        .collect();
    parallel::map(&firsts, |&section| try_starter(&Guard::Trusted, section))?;
    let guard = match is_waived {
        false => sandbox(sections[0], private).map_err(|why| match disk::is_full(&why) {
            true => why,
            false => anyhow!("there is no sandbox here: {why:#}\n\n{REFUSAL}"),
        }),
        true if is_root() && try_starter(&Guard::OtherUser, sections[0]).is_ok() => {
            notice(
                "With no sandbox, submissions run as a user who owns nothing, and can read what anybody can.",
            );
            Ok(Guard::OtherUser)
        }
        true => {
            notice("With no sandbox, submissions run with all your rights.");
            Ok(Guard::Bare)
        }
    };
    interrupt::check()?;
    guard
}

fn sandbox(section: Section<'_>, private: &[&Path]) -> Result<Guard> {
    ensure!(cfg!(target_os = "linux"), "this is {}", env::consts::OS);
    let rustc = build::prepare(section.chapter, Flavor::Checks)?.rustc;
    let asked =
        process::output(Command::new(rustc).arg("--print=sysroot"), Duration::from_secs(60))?;
    let (root, home) = (&section.chapter.root, env::home_dir());
    let private = private.iter().copied().chain([root.as_path()]).chain(home.as_deref());
    let private = private.filter_map(|folder| fs::canonicalize(folder).ok()).collect();
    let guard = Guard::Bubblewrap { sysroot: asked.stdout.trim_end().into(), private };
    try_starter(&guard, section).map(|()| guard)
}

fn is_root() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::process::geteuid().is_root();
    #[cfg(not(target_os = "linux"))]
    false
}
