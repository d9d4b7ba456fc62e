//! `update`. Every file is written under a passing name before any takes its place, and the
//! inventory comes last. So a full disk changes nothing, and running it again ends what was cut off.

mod plan;
mod readme;
#[cfg(test)]
#[expect(dead_code, reason = "it is a program of its own, and is here only to be linted")]
mod resume;
mod source;
pub mod unfinished;

use std::{fs, path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use particle_formats::Source;
use workbook::contents::inventory::{self, Inventory};
use workbook::system::{
    console::{count, say, wrap},
    files,
};

use plan::Plan;

const SET_ASIDE: &str = ".workbook/updates";

pub fn run(root: &Path, from: &Path) -> Result<ExitCode> {
    ensure!(
        root.join(inventory::FILE).exists(),
        "this workbook is not a handout: it has no {}. To update a clone, use git",
        inventory::FILE
    );
    let own = Inventory::parse(&Source::read(root, inventory::FILE)?)?;
    let unchanged = || format!("nothing was changed: {}", from.display());
    let is_itself = fs::canonicalize(from).ok() == fs::canonicalize(root).ok();
    ensure!(!is_itself, "{} is this workbook itself", unchanged());
    let (made, incoming) = source::read(from).with_context(unchanged)?;
    ensure!(made >= own.made, "{} is older than this workbook", unchanged());

    let plan = Plan::new(root, own.digests(), incoming).context("nothing was changed")?;
    let free = (1..)
        .map(|number| format!("{SET_ASIDE}/{number:04}"))
        .find(|place| !root.join(place).exists());
    let aside = free.expect("some number is free");
    carry_out(root, from, &plan, &aside, &Inventory::new(made, plan.digests.clone()))?;
    report(&plan, &aside)?;
    Ok(ExitCode::SUCCESS)
}

fn carry_out(
    root: &Path,
    from: &Path,
    plan: &Plan,
    aside: &str,
    inventory: &Inventory,
) -> Result<()> {
    let kept =
        plan.set_aside.iter().map(|(path, bytes)| (format!("{aside}/{path}"), bytes.clone()));
    // After the crates that it lists, so that an editor can read the workspace all along.
    let (manifest, others): (Vec<_>, Vec<_>) =
        plan.writes.clone().into_iter().partition(|(path, _)| path.starts_with("Cargo."));
    let writes = kept
        .chain(others)
        .chain(manifest)
        .chain([(inventory::FILE.to_owned(), inventory.to_bytes()?)]);
    let mut drafts = Vec::new();
    for (path, bytes) in writes {
        let draft = files::draft(&root.join(unfinished::FOLDER), &bytes).and_then(|draft| {
            draft.as_file().sync_all()?;
            // A whole chapter's files must not all be open at once.
            Ok(draft.into_temp_path())
        });
        drafts.push((
            draft.with_context(|| format!("nothing was changed: cannot write {path}"))?,
            path,
        ));
    }
    plan.ensure_current(root)?;

    unfinished::begin(root, from).context("nothing was changed")?;
    let stuck = |path: &str| {
        format!("cannot replace {path}. Close any program that has it open, and run this again")
    };
    for path in &plan.removals {
        fs::remove_file(unfinished::place(root, path)).with_context(|| stuck(path))?;
    }
    for (draft, path) in drafts {
        let file = unfinished::place(root, &path);
        let placed = fs::create_dir_all(file.parent().unwrap_or(root))
            .and_then(|()| Ok(draft.persist(&file)?));
        placed.with_context(|| stuck(&path))?;
    }
    unfinished::end(root)
}

fn report(plan: &Plan, aside: &str) -> Result<()> {
    let mut lines = plan.changes();
    lines.extend(plan.new_chapters.iter().map(|folder| format!("New chapter: chapters/{folder}")));
    lines.extend(
        plan.renewed
            .iter()
            .map(|exercise| format!("{exercise} has a new starter. You had not edited it.")),
    );
    lines.extend(plan.outdated.iter().map(|exercise| {
        format!(
            "The starter of {exercise} has changed. Your work has not been changed. The new \
            starter is in {exercise}.new"
        )
    }));
    lines.extend(
        plan.set_aside.keys().map(|path| {
            format!("{path} has been replaced. Your version is saved in {aside}/{path}")
        }),
    );
    lines.push(match plan.writes.len() + plan.removals.len() {
        0 => "This workbook is already up to date.".to_owned(),
        changes => {
            format!("Updated {}. `cargo xtask list` shows your progress.", count(changes, "file"))
        }
    });
    lines.iter().try_for_each(|line| say(&wrap("", line)))
}
