//! `feedback.zip`: each student's feedback, under a name by which the course system knows its owner.

use std::{fs, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use workbook::contents::Language;

use crate::commands::grade::{
    intake::{
        archives,
        student::{Sent, Student},
    },
    systems::{self, System},
};
use crate::writing;

const FILE: &str = "feedback.txt";

/// Reads the feedback from `folder`, and gives the students whose feedback the system cannot take.
/// Writes nothing if it can take none.
pub fn write<'a>(file: &Path, students: &'a [Student], folder: &Path) -> Result<Vec<&'a Student>> {
    let (mut entries, mut left_out) = (Vec::new(), Vec::new());
    for student in students {
        // Without an id the work is not known to be this participant's, and the feedback would go to them.
        let carriers =
            || student.sent.iter().filter(|sent| student.id.is_some() && can_carry(sent));
        // A picture or a PDF with text in it would not open.
        match carriers().find(|sent| is_work(sent)).or_else(|| carriers().next()) {
            Some(sent) => entries.push(entry(sent, fs::read(folder.join(&student.feedback))?)?),
            None => left_out.push(student),
        }
    }
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    fs::write(file, writing::zip(entries.iter().map(|(name, bytes)| (name.clone(), &bytes[..])))?)?;
    Ok(left_out)
}

/// Canvas attaches feedback only to a file, and not to a text or a link.
fn can_carry(sent: &Sent) -> bool {
    sent.label.as_ref().is_some_and(|label| label.system == System::Moodle || label.upload > 0)
}

fn is_work(Sent { upload, .. }: &Sent) -> bool {
    let name = upload.name.to_lowercase();
    archives::stem(&name).is_some() || Language::ENDINGS.iter().any(|ending| name.ends_with(ending))
}

fn entry(Sent { upload, label }: &Sent, feedback: Vec<u8>) -> Result<(String, Vec<u8>)> {
    let label = label.as_ref().expect("it can carry feedback");
    if label.system == System::Moodle {
        let lead = upload.name.strip_suffix(&label.file).unwrap_or(&upload.name);
        return Ok((format!("{lead}{}{FILE}", if upload.is_folder { "/" } else { "" }), feedback));
    }
    // Canvas shows it under the name of the student's own file, so it must be of that kind to open.
    let name = label.file.to_lowercase();
    let name = systems::before_renaming(&name).map_or(name, |(first, _)| first);
    let bytes = match name.rsplit('.').next() {
        Some("zip") => writing::zip([(FILE.to_owned(), &feedback[..])])?,
        Some("tar") => tar(Vec::new(), &feedback)?,
        Some("gz" | "tgz") => {
            tar(GzEncoder::new(Vec::new(), Compression::fast()), &feedback)?.finish()?
        }
        _ => feedback,
    };
    Ok((upload.name.clone(), bytes))
}

fn tar<W: std::io::Write>(into: W, feedback: &[u8]) -> Result<W> {
    let (mut tar, mut header) = (tar::Builder::new(into), tar::Header::new_gnu());
    header.set_size(feedback.len() as u64);
    header.set_mode(0o644);
    tar.append_data(&mut header, FILE, feedback)?;
    Ok(tar.into_inner()?)
}
