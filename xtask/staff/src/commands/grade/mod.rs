//! `grade`.

mod archives;
mod changes;
mod class;
mod frames;
mod gradescope;
mod junit;
mod lookalikes;
mod marker;
mod output;
mod page;
mod report;
pub mod rubric;
mod spreadsheet;
mod submission;

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result};
use workbook::build::{self, Flavor};
use workbook::contents::Workbook;
use workbook::judge::DEFAULT_SEED;
use workbook::system::{
    console::{self, count, notice, say},
    parallel,
};

use crate::{cli::Grade, sandbox::choice};
use class::{Class, Student};
use junit::Junit;
use marker::Marker;
use output::{GRADES, JUNIT, Output, PAGE, PRIVATE_CASES};
use page::Page;
use report::Report;
use rubric::Rubric;
use spreadsheet::Spreadsheet;
use submission::Submission;

pub fn run(workbook: &Workbook, options: &Grade) -> Result<ExitCode> {
    console::stop_wrapping();
    let (rubric, out) = (Rubric::new(workbook, &options.scheme)?, &options.out);
    if options.gradescope {
        return gradescope::run(&rubric, options);
    }
    let class = Class::read(&options.folder, out)?;
    output::ensure_usable(out)?;
    rubric.try_solutions()?;
    let guard = choice::for_class(rubric.sections[0], options.no_sandbox, &[&options.folder, out])?;
    let output = Output::open(out)?;
    for studio in rubric.sections.iter().filter(|section| section.is_studio()) {
        build::prepare(studio.chapter, Flavor::Sketch)?;
    }
    class.remarks.iter().for_each(|remark| notice(&format!("note: {remark}")));
    if rubric.seed == DEFAULT_SEED {
        notice(
            "note: students test with this same seed. Use --seed N to add cases that they have not seen.",
        );
    }

    let marker = Marker::new(&rubric, guard, output.store.clone());
    let page = draft_reports(&class, &rubric, &marker, &output.drafts)?;
    let earlier = output.publish()?;
    let students = count(class.students.len(), "student");
    say(&format!("Graded {students}. The median is {} of {}.", page.median(), rubric.most()))?;
    say(&format!("{} contains grades.csv, junit.xml, feedback/ and class.html.", out.display()))?;
    if let remarks @ 1.. = page.remarks.len() + class.remarks.len() {
        say(&format!("The class page begins with {} for you to read.", count(remarks, "note")))?;
    }
    if out.join(PRIVATE_CASES).exists() {
        say(&format!(
            "{PRIVATE_CASES} lists the private cases that answers failed. Do not show it to students."
        ))?;
    }
    earlier.iter().try_for_each(|earlier| say_changes(earlier, out))?;
    Ok(ExitCode::SUCCESS)
}

fn draft_reports<'a>(
    class: &'a Class,
    rubric: &Rubric<'_>,
    marker: &Marker,
    folder: &Path,
) -> Result<Page<'a>> {
    let unwritten = || format!("cannot write in {}", folder.display());
    let mut spreadsheet =
        Spreadsheet::begin(&folder.join(GRADES), rubric).with_context(unwritten)?;
    let mut junit = Junit::begin(&folder.join(JUNIT)).with_context(unwritten)?;
    let (mut page, mut numbers) = (Page::default(), 1..);
    // Enough students at a time to keep every core busy, and no more, so that memory stays flat.
    for students in class.students.chunks((8 * parallel::cores()).div_ceil(rubric.sections.len())) {
        for (student, (report, is_fresh)) in students.iter().zip(grade(students, rubric, marker)?) {
            write_feedback(folder, student, &report, rubric).with_context(unwritten)?;
            spreadsheet.add(&student.name, &report, rubric).with_context(unwritten)?;
            junit.add(&student.name, &report, rubric).with_context(unwritten)?;
            let (number, all) = (numbers.next().unwrap_or_default(), class.students.len());
            let (score, known) =
                (report.score(rubric), if is_fresh { "" } else { " (nothing new to run)" });
            notice(&format!(
                "[{number}/{all}] {}: {score} of {}{known}",
                student.name,
                rubric.most()
            ));
            page.add(student, report, rubric);
        }
    }
    junit.finish().with_context(unwritten)?;
    page.write(&folder.join(PAGE), class, rubric).with_context(unwritten)?;
    Ok(page)
}

fn write_feedback(
    folder: &Path,
    student: &Student,
    report: &Report,
    rubric: &Rubric<'_>,
) -> Result<()> {
    fs::write(folder.join(&student.feedback), report.feedback(&student.name, rubric))?;
    let private = report.private_cases(&student.name, rubric);
    if !private.is_empty() {
        let mut file =
            File::options().create(true).append(true).open(folder.join(PRIVATE_CASES))?;
        file.write_all(private.as_bytes())?;
    }
    Ok(())
}

fn say_changes(earlier: &Path, out: &Path) -> Result<()> {
    say(&format!(
        "The earlier reports, with any edits of yours, are kept in {}.",
        earlier.display()
    ))?;
    say(&match changes::between(&earlier.join(GRADES), &out.join(GRADES)) {
        Ok(lines) if lines.is_empty() => "No score has changed.".to_owned(),
        Ok(lines) => format!(
            "Scores have changed for {}:\n  {}",
            count(lines.len(), "student"),
            lines.join("\n  ")
        ),
        Err(why) => format!("The scores cannot be compared with the earlier {GRADES}: {why}."),
    })
}

/// Each one's report, and whether any of their answers had to be run for it.
fn grade(
    students: &[Student],
    rubric: &Rubric<'_>,
    marker: &Marker,
) -> Result<Vec<(Report, bool)>> {
    let sections = &rubric.sections;
    let submissions =
        parallel::map(students, |student| Submission::read(&student.submission, rubric, marker))?;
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
        let (marks, fresh): (Vec<_>, Vec<_>) = marks.by_ref().take(sections.len()).unzip();
        let own = frames.iter().flatten().filter(|frame| frame.0 == student);
        let frames = own.map(|(_, place, file)| (*place, file.clone())).collect();
        let notes =
            [submission.notes.clone(), submission.lookalikes.notes(rubric, &marks)].concat();
        (Report { notes, marks, frames }, fresh.contains(&true))
    };
    Ok(submissions.iter().enumerate().map(report).collect())
}
