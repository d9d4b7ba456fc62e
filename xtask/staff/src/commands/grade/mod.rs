//! `grade`.

mod adjustments;
mod gradescope;
mod grading;
mod intake;
pub mod marks;
mod reports;
mod roster;
mod systems;
mod tables;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use workbook::build::{self, Flavor};
use workbook::contents::Workbook;
use workbook::judge::DEFAULT_SEED;
use workbook::system::console::{self, count, notice, say};

use crate::{cli::Grade, sandbox::choice};
use adjustments::Adjustments;
use grading::Graded;
use intake::{attendance, class::Class, download::Download, overrides};
use marks::{marker::Marker, rubric::Rubric};
use reports::{
    Drafts, Summary, changes,
    output::{self, FEEDBACK_ZIP, GRADEBOOK, GRADES, Output, PRIVATE_CASES},
};
use roster::Roster;

pub fn run(workbook: &Workbook, options: &Grade) -> Result<ExitCode> {
    console::stop_wrapping();
    let (mut rubric, out) = (Rubric::new(workbook, &options.scheme)?, &options.out);
    if options.gradescope {
        return gradescope::run(&rubric, options);
    }
    let adjustments = Adjustments::of(options)?;
    rubric.penalty = adjustments.penalty()?;
    let roster_file = options.gradebook.as_ref().map(|gradebook| &gradebook.roster);
    let own = [Some(out), roster_file, adjustments.overrides.as_ref(), options.settings.as_ref()];
    let own: Vec<_> = own.into_iter().flatten().map(PathBuf::as_path).collect();
    let download = Download::open(&options.submissions, &own)?;
    let system = download.system;
    let roster =
        options.gradebook.as_ref().map(|gradebook| Roster::read(gradebook, system, rubric.most()));
    let roster = roster.transpose()?;
    let mut class = Class::gather(download, roster.as_ref())?;
    if let Some(file) = &adjustments.overrides {
        overrides::apply(file, &mut class, &rubric)?;
    }
    attendance::take(&mut class, system, roster.as_ref(), rubric.penalty);
    class
        .remarks
        .extend(roster.iter().flat_map(Roster::remarks).chain(adjustments.remarks.clone()));

    output::ensure_usable(out)?;
    rubric.try_solutions()?;
    let private = [&own[..], &[&options.submissions]].concat();
    let guard = choice::for_class(rubric.sections[0], options.no_sandbox, &private)?;
    let output = Output::open(out)?;
    for studio in rubric.sections.iter().filter(|section| section.is_studio()) {
        build::prepare(studio.chapter, Flavor::Sketch)?;
    }
    if rubric.seed == DEFAULT_SEED {
        notice(
            "note: students test with this same seed. Use --seed N to add cases that they have not seen.",
        );
    }

    let marker = Marker::new(&rubric, guard, output.store.clone());
    let summary = draft_reports(&class, &rubric, roster.as_ref(), &marker, &output.drafts)?;
    let earlier = output.publish()?;
    adjustments.keep(out)?;
    summary.remarks.iter().for_each(|remark| notice(&format!("note: {remark}")));
    say_summary(&class, &rubric, &summary, out)?;
    earlier.iter().try_for_each(|earlier| say_changes(earlier, out))?;
    Ok(ExitCode::SUCCESS)
}

fn draft_reports(
    class: &Class,
    rubric: &Rubric<'_>,
    roster: Option<&Roster>,
    marker: &Marker,
    folder: &Path,
) -> Result<Summary> {
    let unwritten = || format!("cannot write in {}", folder.display());
    let mut drafts = Drafts::begin(folder, rubric, roster).with_context(unwritten)?;
    let (mut numbers, all) = (1.., class.students.len());
    grading::grade_all(&class.students, rubric, marker, |student, graded| {
        let Graded { report, answers, is_fresh } = graded;
        drafts.add(student, &report, &answers).with_context(unwritten)?;
        let (number, score) = (numbers.next().unwrap_or_default(), report.score(rubric));
        let known = if is_fresh { "" } else { " (nothing new to run)" };
        notice(&format!("[{number}/{all}] {}: {score} of {}{known}", student.name, rubric.most()));
        Ok(())
    })?;
    drafts.finish(class).with_context(unwritten)
}

fn say_summary(class: &Class, rubric: &Rubric<'_>, summary: &Summary, out: &Path) -> Result<()> {
    let students = count(class.students.len(), "student");
    say(&format!("Graded {students}. The median is {} of {}.", summary.median, rubric.most()))?;
    say(&format!(
        "{} contains grades.csv, junit.xml, feedback/, class.html and class-anonymous.html.",
        out.display()
    ))?;
    let uses = [
        (GRADEBOOK, "has the scores for your course system to import"),
        (FEEDBACK_ZIP, "has the feedback for you to upload there"),
        (PRIVATE_CASES, "lists the private cases that answers failed. Do not show it to students"),
    ];
    for (file, words) in uses.into_iter().filter(|(file, _)| out.join(file).exists()) {
        say(&format!("{file} {words}."))?;
    }
    if let remarks @ 1.. = summary.on_students + summary.remarks.len() {
        say(&format!("The class page begins with {} for you to read.", count(remarks, "note")))?;
    }
    if let leads @ 1.. = summary.possible_copies {
        say(&format!(
            "The class page shows {} of possible copying. No mark was changed.",
            count(leads, "case")
        ))?;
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
