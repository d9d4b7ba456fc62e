//! Progress through the workbook, in words.

use particle_formats::report::Status;
use workbook::contents::{Section, Workbook, inventory};
use workbook::judge::words::status;
use workbook::system::console::{FAINT, GOOD, STRONG, count, paint, width, wrap};

const PROJECT_PAGE: &str = "docs/book/project.md";

/// Every section under its chapter, with a mark at `current`.
pub fn contents(
    sections: &[Section<'_>],
    statuses: &[Status],
    current: Option<Section<'_>>,
) -> String {
    let marked = |(section, line): (Option<Section<'_>>, String)| match section {
        Some(_) if section == current => line.replacen(' ', ">", 1),
        _ => line,
    };
    lines(sections, statuses).into_iter().map(marked).collect::<Vec<_>>().join("\n")
}

/// Each chapter's heading, and each section with its line.
pub fn lines<'a>(
    sections: &[Section<'a>],
    statuses: &[Status],
) -> Vec<(Option<Section<'a>>, String)> {
    let widest =
        |length: &dyn Fn(usize) -> usize| (0..sections.len()).map(length).max().unwrap_or(0);
    let label_width = widest(&|index| sections[index].label().len());
    let status_width = widest(&|index| statuses[index].to_string().len());
    let has_room =
        label_width + status_width + widest(&|index| sections[index].title.len()) + 6 <= width();

    let mut lines = Vec::new();
    for (&section, &standing) in sections.iter().zip(statuses) {
        let chapter = section.chapter;
        if chapter.sections().next() == Some(section) {
            let heading = format!("{} {}: {}", chapter.number, chapter.name, chapter.title);
            lines.push((None, paint(STRONG, wrap("", &heading))));
        }
        let mut line = format!("  {:label_width$}  {}", section.label(), status(standing));
        if has_room {
            let gap = " ".repeat(status_width - standing.to_string().len());
            line += &format!("{gap}  {}", paint(FAINT, &section.title));
        }
        lines.push((Some(section), line));
    }
    lines
}

/// `3 of 10 sections pass`.
pub fn tally(statuses: &[Status]) -> String {
    let passed = statuses.iter().filter(|&&status| status == Status::Passed).count();
    format!("{passed} of {} sections pass", statuses.len())
}

/// Where to go on, or that there is nowhere left.
pub fn next(workbook: &Workbook, section: Option<Section<'_>>) -> String {
    match section {
        Some(section) => wrap(
            "",
            &format!(
                "Next is {}: {}. Read {}",
                paint(STRONG, section.label()),
                section.title,
                section.lesson()
            ),
        ),
        None => wrap("", &ending(workbook)),
    }
}

fn ending(workbook: &Workbook) -> String {
    let absent = inventory::absent_chapters(workbook);
    let last = workbook.chapters.last().map_or(0, |chapter| chapter.number);
    let Some(next) = absent.iter().find(|&&number| number > last).or(absent.first()) else {
        let mut text = paint(GOOD, "Every section passes. You have finished the workbook.");
        if workbook.root.join(PROJECT_PAGE).exists() {
            text += &format!(" To start a project of your own, read {PROJECT_PAGE}");
        }
        return text;
    };
    format!(
        "{} The whole workbook has {}, such as chapter {next}. When you get another handout, add \
         it with `cargo xtask update FILE`. Your work is kept.",
        paint(GOOD, "Every section in this handout passes."),
        count(absent.len(), "more chapter"),
    )
}
