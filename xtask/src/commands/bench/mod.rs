//! `bench`.

mod report;

use std::{
    fs,
    io::{self, IsTerminal},
    path::{self, PathBuf},
    process::ExitCode,
};

use anyhow::{Result, bail, ensure};
use clap::ArgMatches;
use particle_formats::{
    Source,
    report::{BenchOutcome, BenchRequest, Progress, Status},
};
use workbook::contents::{Benchmark, Chapter, Section, Workbook, did_you_mean};
use workbook::judge::progress::Attempt;
use workbook::sketch::SketchProgram;
use workbook::system::console::{notice, say};

use crate::{cli::arguments::Given, json};
use report::Results;

pub fn run(workbook: &Workbook, given: &ArgMatches) -> Result<ExitCode> {
    let mut reports = Vec::new();
    for (chapter, benchmark) in select(workbook, given.text("NAME"))? {
        let Some(results) = measure(chapter, benchmark, given)? else { continue };
        given
            .optional::<PathBuf>("plot")
            .inspect(|file| notice(&format!("wrote {}", file.display())));
        match given.wants_json() {
            false => say(&results.text())?,
            true => reports.push(results.json()),
        }
    }

    if given.wants_json() {
        json::say(&reports)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn select<'a>(
    workbook: &'a Workbook,
    name: Option<&str>,
) -> Result<Vec<(&'a Chapter, &'a Benchmark)>> {
    let of =
        |chapter: &'a Chapter| chapter.benchmarks.iter().map(move |benchmark| (chapter, benchmark));
    let all: Vec<_> = workbook.chapters.iter().flat_map(of).collect();
    let Some(name) = name else {
        if all.is_empty() {
            notice("These chapters have no benchmarks.");
        }
        return Ok(all);
    };
    if let Some(&found) =
        all.iter().find(|(_, benchmark)| benchmark.name.eq_ignore_ascii_case(name))
    {
        return Ok(vec![found]);
    }
    let names: Vec<_> = all.iter().map(|(_, benchmark)| benchmark.name.as_str()).collect();
    bail!("there is no benchmark `{name}`: {}", did_you_mean(&name.to_lowercase(), &names))
}

/// `None` if it is skipped.
fn measure<'a>(
    chapter: &Chapter,
    benchmark: &'a Benchmark,
    given: &ArgMatches,
) -> Result<Option<Results<'a>>> {
    let (name, count) = (&benchmark.name, given.optional::<u32>("count"));
    let plot = given.optional::<PathBuf>("plot").map(path::absolute).transpose()?;
    ensure!(
        count.is_none() || !benchmark.counts.is_empty(),
        "`{name}` has one size, so it takes no --count"
    );
    ensure!(
        plot.is_none() || benchmark.counts.len() > 1,
        "`{name}` has one size, so there is nothing to plot"
    );
    if let Some(file) = &plot {
        // Insisting on the ending keeps a slip of the tab key from overwriting somebody's work.
        let is_png = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
        ensure!(is_png, "--plot: the file's name must end in .png");
        ensure!(
            file.parent().is_some_and(|folder| folder.is_dir()),
            "--plot: there is no folder for {}",
            file.display()
        );
    }
    let (mut answers, mut authors) = (Vec::new(), Vec::new());
    for section in chapter.sections().filter(|section| benchmark.sections.contains(&section.name)) {
        if let Some((source, author)) = answer_to_measure(section, given.value("solution"))? {
            answers.push((section, source));
            authors.push((section.name.clone(), author));
        }
    }
    let sketch = SketchProgram::for_benchmark(chapter, answers)?;
    let (results, progress) = (sketch.file("results.json"), sketch.file("progress.json"));
    let request = BenchRequest {
        name: name.clone(),
        counts: count.map_or_else(|| benchmark.counts.clone(), |count| vec![count]),
        results: results.clone(),
        progress: progress.clone(),
        plot,
        frame_ms: benchmark.frame_ms,
        needs_display: benchmark.needs_display,
    };

    let mut shown = None;
    let output = sketch.run_benchmark(request, &mut || {
        // A file that is half written is read again a moment later.
        let now =
            fs::read_to_string(&progress).ok().and_then(|json| serde_json::from_str(&json).ok());
        if let Some(now) = now.filter(|&now| shown != Some(now)) {
            if shown.is_none() {
                notice(&format!("Measuring `{name}`. Leave the machine alone meanwhile."));
            }
            show(shown.replace(now), now);
        }
    });
    if shown.is_some() && io::stderr().is_terminal() {
        eprint!("\r{:60}\r", "");
    }
    let output = output?;
    let cause = output.stderr.trim().trim_start_matches("error: ");
    ensure!(output.succeeded(), "the benchmark `{name}` stopped: {cause}");
    Ok(match serde_json::from_str(&fs::read_to_string(results)?)? {
        BenchOutcome::Run(by_count) => Some(Results { benchmark, authors, by_count }),
        BenchOutcome::Skipped(why) => {
            notice(&format!("`{name}` is skipped, because it draws: {why}"));
            None
        }
    })
}

/// On a terminal every turn, in one line. Elsewhere a line for each count.
fn show(before: Option<Progress>, Progress { count, turn, turns }: Progress) {
    let size =
        count.map(|count| format!("{} particles: ", particle_formats::thousands(count.into())));
    let size = size.unwrap_or_default();
    if io::stderr().is_terminal() {
        eprint!("\r{:60}", format!("  {size}turn {turn} of {turns}"));
    } else if before.is_none_or(|before| before.count != count) {
        notice(&format!("  {size}{turns} turns"));
    }
}

/// The speed of wrong code means nothing, so the solution stands in for it, if there is one.
fn answer_to_measure(
    section: Section<'_>,
    solution: bool,
) -> Result<Option<(Source, &'static str)>> {
    if !solution {
        let attempt = Attempt::read(section);
        let (label, status) = (section.label(), attempt.status()?);
        if status == Status::Passed {
            return Ok(Some((attempt.source?, "yours")));
        }
        if section.chapter.require_solutions().is_err() {
            notice(&format!("{label}: {status}. It is left out until it passes."));
            return Ok(None);
        }
        notice(&format!("{label}: {status}. The solution stands in until it passes."));
    }
    Ok(Some((section.read_solution()?, "solution")))
}
