//! A student's answer to each section, chosen from the copies that they have sent.

use std::cmp::Reverse;

use anyhow::Result;
use particle_formats::Source;
use workbook::contents::Section;
use workbook::system::{archive::Kind, console::printable, interrupt};

use super::{
    archives::Opener,
    lookalikes::Lookalikes,
    search::{Copy, MOST_COPIES, Search, shown},
    student::Sent,
};
use crate::commands::grade::marks::{
    marker::{Answer, Marker},
    rubric::Rubric,
};

pub struct Submission {
    /// For each section that the rubric needs.
    pub answers: Vec<Answer>,
    /// What was odd about it.
    pub notes: Vec<String>,
    /// Files that were not graded, and may be work.
    pub lookalikes: Lookalikes,
}

impl Submission {
    /// Whatever is wrong with it is no error, but a reason for its student.
    pub fn read(sent: &[Sent], rubric: &Rubric<'_>, marker: &Marker) -> Result<Self> {
        let opener = Opener::new(&marker.store);
        let mut search = Search::new(rubric, &opener);
        let read = search.walk(sent);
        interrupt::check()?;
        opener.failure.take().map_or(Ok(()), Err)?;
        let Search { copies, mut notes, lookalikes, first_files, .. } = search;
        if let Err(error) = read {
            let why = printable(&format!("The submission cannot be read: {error:#}."));
            let answers = rubric.needed().map(|_| Answer::Refused(why.clone())).collect();
            return Ok(Self { answers, notes: vec![why], lookalikes: Lookalikes::default() });
        }
        if sent.is_empty() {
            notes.push("There is no submission.".to_owned());
        } else if copies.iter().all(Vec::is_empty) {
            notes.push(
                "The submission contains no exercise file of these chapters. Submit the zip that \
                `cargo xtask submit` writes."
                    .to_owned(),
            );
            notes.extend(
                (!first_files.is_empty())
                    .then(|| format!("It contains {}.", first_files.join(", "))),
            );
        }
        let mut answers = Vec::new();
        for (section, copies) in rubric.needed().zip(copies) {
            let rivals = worked_on(section, copies, marker, &mut notes)?;
            answers.push(choose(section, rivals, &mut notes));
        }
        Ok(Self { answers, notes, lookalikes })
    }
}

/// Leaves out the copies that are no rivals to the others.
fn worked_on(
    section: Section<'_>,
    mut copies: Vec<Copy>,
    marker: &Marker,
    notes: &mut Vec<String>,
) -> Result<Vec<Copy>> {
    // A link or a stray name has had its note.
    if copies.iter().any(|copy| copy.kind == Kind::File) {
        copies.retain(|copy| copy.kind == Kind::File);
    }
    copies.sort_by_key(|copy| Reverse(copy.origin.order));
    let is_one_text = copies.iter().all(|copy| copy.text == copies[0].text);
    let (mut started, mut unstarted) = (Vec::new(), Vec::new());
    for copy in copies {
        let source = copy.text.clone().map(|text| Source { name: section.exercise(), text });
        match source {
            Ok(source)
                if !is_one_text
                    && (source.text.trim().is_empty()
                        || marker.is_unstarted(section, &source)?) =>
            {
                unstarted.push(copy)
            }
            _ => started.push(copy),
        }
    }
    let Some(latest) = started.first() else { return Ok(unstarted.into_iter().take(1).collect()) };
    let order = latest.origin.order;
    // An archive beside the work is a backup of it.
    let of_that_upload = started.iter().filter(|copy| copy.origin.order == order);
    let chosen = of_that_upload.min_by_key(|copy| copy.origin.depth).unwrap_or(latest);
    let (origin, path) = (chosen.origin, shown(&chosen.path));
    let passed_over = started.iter().find(|copy| copy.origin != origin && copy.text != chosen.text);
    notes.extend(passed_over.map(|other| {
        let why = if other.origin.order < order {
            "counts as the later upload"
        } else {
            "is outside that archive"
        };
        format!("{} was not graded, because {path} {why}.", shown(&other.path))
    }));
    notes.extend(unstarted.first().filter(|copy| copy.origin.order > order).map(|later| {
        format!("{path} was graded, because the later {} is not started.", shown(&later.path))
    }));
    started.retain(|copy| copy.origin == origin);
    Ok(started)
}

fn choose(section: Section<'_>, copies: Vec<Copy>, notes: &mut Vec<String>) -> Answer {
    let Some(first) = copies.first() else { return Answer::Missing };
    let paths: Vec<_> = copies.iter().take(MOST_COPIES).map(|copy| shown(&copy.path)).collect();
    let (paths, id) = (paths.join(" and "), section.id());
    let why = match &first.text {
        _ if copies.len() > MOST_COPIES || copies.iter().any(|copy| copy.text != first.text) => {
            format!(
                "There is more than one copy of {id}: {paths}. No copy was graded. Submit only one copy."
            )
        }
        Err(cause) => format!("{paths} {cause}."),
        Ok(text) => {
            notes.extend((copies.len() > 1).then(|| {
                format!("There is more than one copy of {id}, and they are identical: {paths}.")
            }));
            return Answer::Found(Source { name: section.exercise(), text: text.clone() });
        }
    };
    Answer::Refused(why)
}
