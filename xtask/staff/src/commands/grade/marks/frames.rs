//! A studio's frame: the sketch as the student's own sections draw it. The solutions stay out of
//! it, because the student's code is compiled beside whatever plays.

use std::{
    fs::{self, File},
    path::PathBuf,
    time::Duration,
};

use anyhow::Result;
use particle_formats::{MAX_FILE_BYTES, Source, report::Status};
use workbook::build::{Flavor, Program};
use workbook::contents::Section;
use workbook::system::{disk, files, interrupt, process};

use super::marker::{Answer, Mark, Marker, Standing};

const LIMIT: Duration = Duration::from_secs(10);
const FILE: &str = "frame.png";
const PNG: &[u8] = b"\x89PNG\r\n\x1A\n";

/// The file of its PNG, which is empty if the sketch gave none. `None` if the studio does not run.
pub fn frame(
    marker: &Marker,
    studio: Section<'_>,
    work: &[(Section<'_>, &Answer, &Mark)],
) -> Result<Option<PathBuf>> {
    let mut answers = Vec::new();
    for &(section, answer, mark) in work {
        let is_shown = section == studio && mark.standing == Standing::Judged(Status::Failed);
        match answer {
            Answer::Found(source)
                if section.chapter.number == studio.chapter.number
                    && (mark.standing.passes() || is_shown) =>
            {
                answers.push((section, source))
            }
            _ if section == studio => return Ok(None),
            _ => {}
        }
    }
    let place =
        marker.place(answers.iter().map(|(_, source)| *source), &format!("{}.png", studio.name));
    // A frame that is missing may be the machine's fault, so it is tried again in every run.
    if !place.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let png = Some(draw(marker, studio, &answers)?).filter(|png| png.starts_with(PNG));
        files::replace(&place, &png.unwrap_or_default())?;
    }
    Ok(Some(place))
}

fn draw(
    marker: &Marker,
    studio: Section<'_>,
    answers: &[(Section<'_>, &Source)],
) -> Result<Vec<u8>> {
    let Ok(program) = Program::build(studio.chapter, Flavor::Sketch, answers, &marker.guard, None)?
    else {
        return Ok(Vec::new());
    };
    let file = program.folder().join(FILE);
    File::create(&file)?;
    let mut guarded = program.guarded(program.folder(), &[&file], LIMIT)?;
    guarded.command.args(&studio.frame).arg("--dump-frame").arg(FILE);
    // However the sketch ends, only its picture counts.
    let _ = process::output(&mut guarded.command, guarded.deadline);
    interrupt::check()?;
    disk::ensure_room_after_run(program.folder())?;
    let is_sound = |metadata: fs::Metadata| metadata.is_file() && metadata.len() <= MAX_FILE_BYTES;
    let png = file.symlink_metadata().is_ok_and(is_sound).then(|| fs::read(file).ok());
    Ok(png.flatten().unwrap_or_default())
}
