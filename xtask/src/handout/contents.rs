//! Which of the workbook's files a student gets. They are chosen, not filtered, so that whatever
//! else an instructor keeps in the workbook stays there.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};

use super::{Files, readme, write_folder};
use crate::{
    build::cargo,
    console::notice,
    files, process,
    workbook::{Chapter, Workbook, members::Members},
};

const SHARED: [&str; 15] = [
    ".cargo/config.toml",
    ".gitattributes",
    ".gitignore",
    ".rustfmt.toml",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "chapters/common",
    "docs/book",
    "docs/commands.md",
    "docs/pictures/compare.png",
    "xtask/Cargo.toml",
    "xtask/src",
    "xtask/start",
];
const OF_A_CHAPTER: [&str; 8] = [
    "Cargo.toml",
    "README.md",
    "chapter.toml",
    "figures",
    "recorded.toml",
    "scene.toml",
    "scenes",
    "src",
];
const LOCK_LIMIT: Duration = Duration::from_secs(300);

/// All but the recordings and the inventory.
pub fn gather(workbook: &Workbook, chapters: &[&Chapter]) -> Result<Files> {
    let (root, mut files) = (&workbook.root, Files::new());
    SHARED.iter().try_for_each(|path| add(&mut files, root, path))?;
    for chapter in chapters {
        add_chapter(&mut files, chapter)?;
    }
    files.insert("README.md".into(), readme::write(chapters).into());
    files.insert(".github/workflows/check.yml".into(), include_bytes!("check.yml").into());
    unlink_the_absent(&mut files);
    let mut members = Members::read(root)?;
    members.paths.retain(|path| files.contains_key(&format!("{path}/Cargo.toml")));
    files.insert("Cargo.toml".into(), members.manifest().into());
    prune_dependencies(&mut files)?;
    Ok(files)
}

fn add_chapter(files: &mut Files, chapter: &Chapter) -> Result<()> {
    let root = &chapter.root;
    OF_A_CHAPTER.iter().try_for_each(|name| add(files, root, &chapter.file(name)))?;
    let solved = [
        &format!("src/bin/{}-solution.rs", chapter.name),
        "src/solution_tests.rs",
        "src/snapshots/",
    ];
    files.retain(|path, _| !solved.iter().any(|name| path.starts_with(&chapter.file(name))));
    let fixtures = files::entries(&root.join(chapter.fixtures()));
    for table in fixtures.iter().map(|path| files::name(path)).filter(|name| name.ends_with(".csv"))
    {
        add(files, root, &format!("{}/{table}", chapter.fixtures()))?;
    }
    for section in chapter.sections() {
        add(files, root, &section.lesson())?;
        // The instructor may well have solved their own copy.
        let (starter, exercise) = (section.starter()?, section.exercise());
        if section.read_exercise().is_ok_and(|source| source.text != starter) {
            notice(&format!(
                "note: {exercise} has been edited, and its starter is handed out instead. \
                 To make the edit the starter, run `cargo xtask verify --record`"
            ));
        }
        files.insert(exercise, starter.into());
    }
    Ok(())
}

/// Adds a file or a folder, if it is there, without what editors and builds leave in it.
fn add(files: &mut Files, root: &Path, path: &str) -> Result<()> {
    let place = root.join(path);
    if place.is_file() {
        let bytes = fs::read(place).with_context(|| format!("cannot read {path}"))?;
        files.insert(path.to_owned(), bytes);
        return Ok(());
    }
    let is_litter = |name: &str| {
        name == "target"
            || ["~", "#", ".new", ".orig", ".bak"].iter().any(|ending| name.ends_with(ending))
    };
    let names = files::entries(&place).into_iter().map(|entry| files::name(&entry));
    names
        .filter(|name| !is_litter(name))
        .try_for_each(|name| add(files, root, &format!("{path}/{name}")))
}

/// A link to a page that is not handed out becomes its words.
fn unlink_the_absent(files: &mut Files) {
    let paths: Vec<_> = files.keys().cloned().collect();
    for (page, bytes) in files.iter_mut().filter(|(path, _)| path.ends_with(".md")) {
        let text = String::from_utf8_lossy(bytes).into_owned();
        let is_absent = |target: &str| {
            crate::markdown::resolve(page, target)
                .is_some_and(|path| path.ends_with(".md") && !paths.contains(&path))
        };
        *bytes = crate::markdown::relink(&text, |target| {
            (!is_absent(target)).then(|| target.to_owned())
        })
        .into();
    }
}

/// Has Cargo drop from the lock file what only absent chapters need, as it would on a student's
/// first run, and drops those crates' profiles, which it would warn of.
fn prune_dependencies(files: &mut Files) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    write_folder(scratch.path(), files)?;
    let update = |flags: &[&str]| {
        let mut command = cargo();
        command.current_dir(scratch.path()).args(["update", "--workspace"]).args(flags);
        process::output(&mut command, LOCK_LIMIT)
    };
    let offline = update(&["--offline"])?;
    let output = if offline.succeeded() { offline } else { update(&[])? };
    ensure!(
        output.succeeded(),
        "Cargo cannot read these chapters alone:\n{}",
        output.stderr.trim_end()
    );

    let lock = fs::read_to_string(scratch.path().join("Cargo.lock"))?;
    let is_needed = |line: &&str| {
        let package = line.split_once(".opt-level").map(|(package, _)| package);
        package.is_none_or(|package| {
            package == "\"*\"" || lock.contains(&format!("name = \"{package}\""))
        })
    };
    let manifest = String::from_utf8_lossy(&files["Cargo.toml"]).into_owned();
    let manifest: String = manifest.split_inclusive('\n').filter(is_needed).collect();
    files.extend([("Cargo.toml".into(), manifest.into()), ("Cargo.lock".into(), lock.into())]);
    Ok(())
}
