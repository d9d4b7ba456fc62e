//! `submit`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use particle_formats::report::Status;
use workbook::contents::{Section, Workbook, inventory};
use workbook::judge::{progress, words};
use workbook::system::{
    archive,
    console::{count, printable, row, say, wrap},
    files::{self, Files},
    zip,
};

use crate::listing;

const DEFAULT_FILE: &str = "submission.zip";

pub fn run(workbook: &Workbook, file: Option<PathBuf>, range: Option<&str>) -> Result<ExitCode> {
    let sections = workbook.select_range(range)?;
    let file = file.unwrap_or_else(|| workbook.root.join(DEFAULT_FILE));
    ensure!(
        archive::is_zip(&file),
        "{}: the file's name must end in .zip. To choose sections, use --chapters",
        file.display()
    );
    let (mut exercises, mut omissions) = (Files::new(), Vec::new());
    for section in &sections {
        match section.read_exercise() {
            Ok(source) => drop(exercises.insert(source.name, source.text.into_bytes())),
            Err(error) => omissions.push(format!("{error}. It is not in the zip.")),
        }
    }
    ensure!(!exercises.is_empty(), "there is nothing to submit. {}", omissions[0]);
    // First, so that a student whose tools do not work can still submit.
    write(workbook, &file, &exercises)?;
    let (size, files) =
        (fs::metadata(&file)?.len().div_ceil(1000), count(exercises.len(), "exercise"));
    say(&wrap("", &format!("Wrote {} ({files}, {size} kB), and read it back.\n", file.display())))?;

    let statuses =
        progress::statuses(&sections).context("the zip is complete, but the checks cannot run")?;
    say_statuses(&sections, &statuses)?;
    omissions.extend(other_files(workbook, &sections));
    omissions.extend(workbook.chapters_of(&sections).into_iter().find_map(inventory::edited_code).map(|file| {
        format!("you have changed {file}, which is not in the zip. Your answers must work without that change.")
    }));
    omissions.iter().try_for_each(|omission| say(&wrap("note: ", omission)))?;
    let ending = "Your instructor may add more cases. This command sends nothing: upload the zip \
        yourself. If you change an exercise, run the command again.";
    say(&format!("\n{}", wrap("", &format!("{}. {ending}", listing::tally(&statuses)))))?;
    Ok(ExitCode::SUCCESS)
}

/// Replaces only an earlier submission, and only with a zip that gives the same files back.
fn write(workbook: &Workbook, file: &Path, exercises: &Files) -> Result<()> {
    let is_exercise =
        |path: &String| workbook.sections().any(|section| section.exercise() == *path);
    ensure!(
        file.symlink_metadata().is_err()
            || file.is_file() && read(file).is_ok_and(|earlier| earlier.keys().all(is_exercise)),
        "{} already exists and is not a submission, so nothing was written. Choose another name",
        file.display()
    );
    let write = || -> Result<()> {
        let mut entries = exercises.iter().map(|(path, bytes)| (path.clone(), &bytes[..]));
        let (bytes, file) = (zip::write(&mut entries, None)?, std::path::absolute(file)?);
        let draft = files::draft(file.parent().unwrap_or(&file), &bytes)?;
        draft.as_file().sync_all()?;
        ensure!(read(draft.path())? == *exercises, "it does not read back as it was written");
        Ok(draft.persist(file).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}

fn read(zip: &Path) -> Result<Files> {
    let mut found = Vec::new();
    archive::visit(zip, &mut |item| {
        found.push(item.read().map(|bytes| (item.path.clone(), bytes)))
    })?;
    found.into_iter().collect()
}

/// A line for each status.
fn say_statuses(sections: &[Section<'_>], statuses: &[Status]) -> Result<()> {
    let mut distinct = vec![Status::Passed];
    for status in statuses {
        if !distinct.contains(status) {
            distinct.push(*status);
        }
    }
    for status in distinct {
        let those = sections.iter().zip(statuses).filter(|(_, own)| **own == status);
        let labels: Vec<_> = those.map(|(section, _)| section.label()).collect();
        if !labels.is_empty() {
            say(&format!("{}:\n{}", words::status(status), row("  ", &labels)))?;
        }
    }
    Ok(())
}

/// A file such as `step (1).rs` may be the work that the student means to submit.
fn other_files(workbook: &Workbook, sections: &[Section<'_>]) -> Vec<String> {
    let mut notes = Vec::new();
    for chapter in workbook.chapters_of(sections) {
        let folder = format!("exercises/{}", chapter.folder);
        let names =
            files::entries(&workbook.root.join(&folder)).into_iter().map(|file| files::name(&file));
        let is_other =
            |name: &String| chapter.sections().all(|section| section.file_name() != *name);
        notes.extend(names.filter(is_other).map(|name| {
            printable(&format!(
                "{folder}/{name} is not in the zip, because no exercise has that name."
            ))
        }));
    }
    notes
}
