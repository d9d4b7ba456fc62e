//! A studio's frame: the sketch as the student's own sections draw it. The solutions stay out of
//! it, because the student's code is compiled beside whatever plays.

use std::{
    fs::{self, File},
    path::PathBuf,
    time::Duration,
};

use anyhow::Result;
use particle_formats::{MAX_FILE_BYTES, Source, report::Status};

use super::{
    marker::{Mark, Marker, Standing},
    submission::Answer,
};
use crate::{
    build::{Flavor, Program},
    files, interrupt, process,
    workbook::Section,
};

const LIMIT: Duration = Duration::from_secs(10);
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
    if !place.exists() {
        let png = draw(marker, studio, &answers).ok().filter(|png| png.starts_with(PNG));
        interrupt::check()?;
        files::replace(&place, &png.unwrap_or_default())?;
    }
    Ok(Some(place))
}

fn draw(
    marker: &Marker,
    studio: Section<'_>,
    answers: &[(Section<'_>, &Source)],
) -> Result<Vec<u8>> {
    let Ok(program) = Program::build(studio.chapter, Flavor::Sketch, answers, &marker.guard)?
    else {
        return Ok(Vec::new());
    };
    let file = program.folder().join("frame.png");
    File::create(&file)?;
    let mut guarded = program.guarded(program.folder(), None, &[&file], LIMIT)?;
    guarded.command.args(&studio.frame).arg("--dump-frame").arg(&file);
    process::output(&mut guarded.command, guarded.deadline)?;
    let metadata = file.symlink_metadata()?;
    Ok(if metadata.is_file() && metadata.len() <= MAX_FILE_BYTES {
        fs::read(file)?
    } else {
        Vec::new()
    })
}
