//! `grade`.

mod class;
mod confinement;
mod frames;
mod gradescope;
mod marker;
mod page;
mod report;
pub mod rubric;
mod submission;
mod tables;

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result, bail};

use crate::{
    build::{self, Flavor},
    cli::Grade,
    console::{self, count, notice, say},
    files, handout, parallel,
    workbook::Workbook,
};
use class::{Class, Student};
use marker::Marker;
use page::Page;
use report::Report;
use rubric::Rubric;
use submission::Submission;
use tables::Tables;

/// In the output folder: what lets a run go on where another stopped.
const STORE: &str = ".grading";

pub fn run(workbook: &Workbook, options: &Grade) -> Result<ExitCode> {
    console::stop_wrapping();
    let (rubric, out) = (Rubric::new(workbook, &options.scheme)?, &options.out);
    if options.gradescope {
        return gradescope::run(&rubric, options);
    }
    let (class, store) = (Class::read(&options.folder, out)?, out.join(STORE));
    if !store.is_dir() {
        handout::ensure_free(out)
            .context("--out must be new, empty, or from an earlier `grade`")?;
    }
    let guard = confinement::choose(&rubric.sections, options.no_sandbox, &[&options.folder, out])?;
    let _lock = lock(&store)?;
    for studio in rubric.sections.iter().filter(|section| section.is_studio()) {
        build::prepare(studio.chapter, Flavor::Sketch)?;
    }
    class.remarks.iter().for_each(|remark| notice(&format!("note: {remark}")));
    if rubric.seed == crate::judge::DEFAULT_SEED {
        notice(
            "note: students test with this same seed. --seed N gives numbers that they have not seen.",
        );
    }

    let marker = Marker::new(&rubric, guard, store.clone());
    let (mut tables, mut page) = (Tables::begin(&store, &rubric)?, Page::default());
    let mut numbers = 1..;
    // Enough students at a time to keep every core busy, and no more, so that memory stays flat.
    for students in class.students.chunks((8 * parallel::cores()).div_ceil(rubric.sections.len())) {
        for (student, (report, is_fresh)) in students.iter().zip(grade(students, &rubric, &marker)?)
        {
            let file = out.join(&student.feedback);
            let written = files::replace(&file, report.feedback(&student.name, &rubric).as_bytes());
            written.with_context(|| format!("cannot write {}", file.display()))?;
            tables.add(&student.name, &report, &rubric)?;
            let (number, all) = (numbers.next().unwrap_or_default(), class.students.len());
            let (score, known) =
                (report.score(&rubric), if is_fresh { "" } else { " (nothing new to run)" });
            notice(&format!(
                "[{number}/{all}] {}: {score} of {}{known}",
                student.name,
                rubric.most()
            ));
            page.add(student, report, &rubric);
        }
    }
    let unwritten = || format!("cannot write in {}", out.display());
    tables.finish(out).with_context(unwritten)?;
    page.write(&store, &out.join("class.html"), &class, &rubric).with_context(unwritten)?;

    let students = count(class.students.len(), "student");
    say(&format!("Graded {students}. The median is {} of {}.", page.median(), rubric.most()))?;
    say(&format!("{} holds grades.csv, junit.xml, feedback/ and class.html.", out.display()))?;
    if let remarks @ 1.. = page.remarks.len() + class.remarks.len() {
        say(&format!("The page begins with {} for your eye.", count(remarks, "remark")))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn lock(store: &Path) -> Result<File> {
    let lock = fs::create_dir_all(store).and_then(|()| File::create(store.join("lock")));
    let lock = lock.with_context(|| format!("cannot write in {}", store.display()))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another `grade` is writing to the same folder");
    }
    Ok(lock)
}

/// Each one's report, and whether any of their answers had to be run for it.
fn grade(
    students: &[Student],
    rubric: &Rubric<'_>,
    marker: &Marker,
) -> Result<Vec<(Report, bool)>> {
    let sections = &rubric.sections;
    let submissions =
        parallel::map(students, |student| Submission::read(&student.submission, sections))?;
    let answers =
        submissions.iter().flat_map(|submission| sections.iter().copied().zip(&submission.answers));
    let answers: Vec<_> = answers.collect();
    let marks = parallel::map(&answers, |&(section, answer)| marker.mark(section, answer))?;

    let work =
        answers.iter().zip(&marks).map(|(&(section, answer), (mark, _))| (section, answer, mark));
    let work: Vec<_> = work.collect();
    let studios: Vec<_> = (0..work.len()).filter(|&at| work[at].0.is_studio()).collect();
    let frames = parallel::map(&studios, |&at| {
        let (student, place) = (at / sections.len(), at % sections.len());
        let frame = frames::frame(marker, sections[place], &work[at - place..][..sections.len()])?;
        Ok(frame.map(|file| (student, place, file)))
    })?;

    let mut marks = marks.into_iter();
    let report = |(student, submission): (usize, &Submission)| {
        let (marks, fresh): (_, Vec<_>) = marks.by_ref().take(sections.len()).unzip();
        let own = frames.iter().flatten().filter(|frame| frame.0 == student);
        let frames = own.map(|(_, place, file)| (*place, file.clone())).collect();
        (Report { notes: submission.notes.clone(), marks, frames }, fresh.contains(&true))
    };
    Ok(submissions.iter().enumerate().map(report).collect())
}
