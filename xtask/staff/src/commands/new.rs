//! `new`: a small chapter that works, for its author to change.

use std::{fs, path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use workbook::{
    contents::{Workbook, is_name, members},
    system::{
        console::say,
        files::{self, Files},
    },
};

use crate::writing::{ensure_free, write_folder};

const TEMPLATE: &str = "xtask/staff/template";
const SIDES: [&str; 4] = ["exercises", "solutions", "fixtures", "chapters"];

pub fn run(workbook: &Workbook, chapter: &str, section: &str) -> Result<ExitCode> {
    for name in [chapter, section] {
        ensure!(is_name(name), "`{name}` must be named in small letters, digits and _");
    }
    ensure!(!["answers", "tests"].contains(&section), "every chapter has a module `{section}`");
    let root = &workbook.root;
    let crates = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let is_taken = crates.contains(&format!("name = \"{chapter}\""))
        || workbook.chapters.iter().any(|other| other.name == chapter);
    ensure!(!is_taken, "there is already a crate called `{chapter}`");

    let number = workbook.chapters.last().map_or(1, |last| last.number + 1);
    let folder = format!("{number:02}-{chapter}");
    let fill_in = |text: &str| {
        let names = [
            ("NN-CHAPTER", &*folder),
            ("CHAPTER", chapter),
            ("SECTION", section),
            ("NUMBER", &number.to_string()),
        ];
        names.iter().fold(text.to_owned(), |text, (blank, name)| text.replace(blank, name))
    };
    let mut sides = Vec::new();
    for side in SIDES {
        let (place, mut found) = (root.join(side).join(&folder), Files::new());
        ensure_free(&place)?;
        read(&root.join(TEMPLATE).join(side), "", &fill_in, &mut found)?;
        ensure!(!found.is_empty(), "this workbook has no {TEMPLATE}/{side}");
        sides.push((place, found));
    }
    sides.iter().try_for_each(|(place, found)| write_folder(place, found))?;
    members::add_chapter(root, &folder)?;
    say(&format!(
        "Wrote {folder} in chapters/, exercises/, solutions/ and fixtures/. It is about a spring, until you change it.\n\
         Now, and after each change:\n  cargo xtask pictures {chapter}\n  cargo xtask verify {chapter} --record"
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn read(
    folder: &Path,
    within: &str,
    fill_in: &dyn Fn(&str) -> String,
    found: &mut Files,
) -> Result<()> {
    for entry in files::entries(folder) {
        let path = format!("{within}{}", fill_in(&files::name(&entry)));
        if entry.is_dir() {
            read(&entry, &format!("{path}/"), fill_in, found)?;
        } else {
            let text = fs::read_to_string(&entry)
                .with_context(|| format!("cannot read {}", entry.display()))?;
            found.insert(path, fill_in(&text).into());
        }
    }
    Ok(())
}
