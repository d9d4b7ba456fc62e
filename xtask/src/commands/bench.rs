//! `bench`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use particle_formats::{
    Source,
    report::{Measurement, Status},
};
use serde_json::{Value, json};

use crate::{
    cli::Format,
    console::{FAINT, STRONG, notice, paint, say, wrap},
    progress::Attempt,
    render,
    stage::Stage,
    workbook::{Benchmark, Chapter, Section, Workbook, did_you_mean},
};

/// A contender's figures, and whose code it was.
struct Entry {
    measured: Measurement,
    author: &'static str,
}

pub fn run(
    workbook: &Workbook,
    name: Option<&str>,
    solution: bool,
    format: Format,
) -> Result<ExitCode> {
    let mut reports = Vec::new();
    for (chapter, benchmark) in select(workbook, name)? {
        let entries = measure(chapter, benchmark, solution)?;
        match format {
            Format::Text => say(&table(benchmark, &entries))?,
            Format::Json => reports.push(report(benchmark, &entries)),
        }
    }
    if format == Format::Json {
        render::json::say(&reports)?;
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

fn measure(chapter: &Chapter, benchmark: &Benchmark, solution: bool) -> Result<Vec<Entry>> {
    let (mut answers, mut authors) = (Vec::new(), Vec::new());
    for section in chapter.sections().filter(|section| benchmark.sections.contains(&section.name)) {
        if let Some((source, author)) = entrant(section, solution)? {
            answers.push((section, source));
            authors.push((section, author));
        }
    }
    notice(&format!("Measuring `{}`. Leave the machine alone for a few seconds.", benchmark.name));
    let entry = |measured: Measurement| {
        let author = authors.iter().find(|(section, _)| section.name == measured.name);
        Entry { measured, author: author.map_or("provided", |(_, author)| author) }
    };
    Ok(Stage::measure(chapter, benchmark, answers)?.into_iter().map(entry).collect())
}

/// The speed of wrong code means nothing, so the solution stands in for it, if there is one.
fn entrant(section: Section<'_>, solution: bool) -> Result<Option<(Source, &'static str)>> {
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

fn ratio(benchmark: &Benchmark, entries: &[Entry]) -> Option<f64> {
    let time = |name: &str| {
        Some(entries.iter().find(|entry| entry.measured.name == name)?.measured.nanoseconds)
    };
    Some(time(&benchmark.peer)? / time(&benchmark.ours)?)
}

fn table(benchmark: &Benchmark, entries: &[Entry]) -> String {
    let Benchmark { name, title, item, round, peer, ours, .. } = benchmark;
    let width = entries.iter().map(|entry| entry.measured.name.len()).max().unwrap_or(0);
    let row = |name: &str, author: &str, [time, spread, allocations, bytes]: [&str; 4]| {
        format!("  {name:width$}  {author:8} {time:>11} {spread:>15} {allocations:>13} {bytes:>11}")
    };
    let (an_item, a_round) = (format!("a {item}"), format!("a {round}"));
    let mut lines = vec![
        wrap(&paint(STRONG, format!("{name}: ")), title),
        String::new(),
        paint(FAINT, row("", "", ["ns", "half of the", "allocations", "bytes"])),
        paint(FAINT, row("", "code", [&an_item, "turns took", &a_round, &a_round])),
    ];
    lines.extend(entries.iter().map(|Entry { measured, author }| {
        let Measurement { name, nanoseconds, quartiles: [low, high], allocations, bytes } =
            measured;
        let cells = [
            format!("{nanoseconds:.1}"),
            format!("{low:.1} to {high:.1}"),
            format!("{allocations:.1}"),
            format!("{bytes:.0}"),
        ];
        row(name, author, cells.each_ref().map(String::as_str))
    }));
    if let Some(ratio) = ratio(benchmark, entries) {
        lines.push(format!("\n  {peer} takes {ratio:.2} times as long as {ours}."));
    }
    lines.join("\n")
}

fn report(benchmark: &Benchmark, entries: &[Entry]) -> Value {
    let contender = |entry: &Entry| {
        let mut fields = json!(entry.measured);
        fields["code"] = entry.author.into();
        fields
    };
    let Benchmark { name, item, round, peer, ours, .. } = benchmark;
    json!({
        "name": name,
        "ratio": ratio(benchmark, entries),
        "peer": peer,
        "ours": ours,
        "item": item,
        "round": round,
        "contenders": entries.iter().map(contender).collect::<Value>(),
    })
}
