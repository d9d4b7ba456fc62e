//! Who has handed something in.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use workbook::system::{archive, console::printable, files};

use super::archives;

/// What systems leave in a folder.
const CLUTTER: [&str; 3] = ["__macosx", "desktop.ini", "thumbs.db"];

pub struct Student {
    pub name: String,
    pub submission: PathBuf,
    /// From the output folder. Safe on any system, and in a link.
    pub feedback: String,
}

pub struct Class {
    pub students: Vec<Student>,
    /// What an instructor should know of the folder itself.
    pub remarks: Vec<String>,
}

impl Class {
    /// `out` may lie in `folder`, and is no student.
    pub fn read(folder: &Path, out: &Path) -> Result<Self> {
        ensure!(
            !folder.is_file(),
            "{} is a file. Unzip it, and grade the folder",
            folder.display()
        );
        fs::read_dir(folder).with_context(|| {
            format!(
                "cannot read the folder {}. It should contain a folder or a zip for each student",
                folder.display()
            )
        })?;
        ensure!(
            !folder.join("exercises").is_dir(),
            "{} has exercises/, so it is one submission. Put it inside another folder, and grade that folder",
            folder.display()
        );
        let (mut class, out) =
            (Self { students: Vec::new(), remarks: Vec::new() }, fs::canonicalize(out).ok());
        let (mut names, mut stems) = (BTreeSet::new(), BTreeSet::new());
        // A folder sorts before its zip, and so keeps the plain name.
        for submission in files::entries(folder) {
            let whole = printable(&files::name(&submission)).replace('\n', " ");
            if CLUTTER.contains(&&*whole.to_lowercase())
                || out.is_some() && fs::canonicalize(&submission).ok() == out
            {
                continue;
            }
            let name = match archives::stem(&whole) {
                _ if submission.is_dir() => &whole,
                Some(stem) if !names.contains(stem) => stem,
                Some(stem) => {
                    class.remarks.push(format!("{stem} and {whole} are graded as two students."));
                    &whole
                }
                None => {
                    class
                        .remarks
                        .push(format!("{whole} is a single file, and is graded as a student."));
                    &whole
                }
            };
            let name = unique(name, |name| names.insert(name.to_owned()));
            let is_unsafe =
                |letter: char| !letter.is_alphanumeric() && !" -_.,'()".contains(letter);
            let stem: String = name.replace(is_unsafe, "_").chars().take(60).collect();
            let stem = if is_a_device(&stem) { format!("_{stem}") } else { stem };
            let stem = unique(&stem, |stem| stems.insert(stem.to_lowercase()));
            class.students.push(Student {
                name,
                submission,
                feedback: format!("feedback/{stem}.txt"),
            });
        }
        ensure!(
            !class.students.is_empty(),
            "{} is empty, so there is nobody to grade",
            folder.display()
        );
        if let [only] = &class.students[..]
            && files::entries(&only.submission)
                .iter()
                .filter(|inner| inner.is_dir() || archive::is_zip(inner))
                .count()
                > 1
            && !only.submission.join("exercises").is_dir()
        {
            class.remarks.push(format!(
                "{} is graded as one student. If it contains the whole class, run `grade` on that folder.",
                only.name
            ));
        }
        Ok(class)
    }
}

/// Windows takes a file with one of these names, such as `Con.txt` or `Aux.txt`, for a device.
fn is_a_device(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = name.strip_suffix(|last: char| last.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&&*name) || matches!(port, Some("com" | "lpt"))
}

/// `name`, or else `name (2)` and so on, whichever can be claimed first.
fn unique(name: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| claim(name))
        .expect("some number is free")
}
