//! Progress through the workbook, in words.

use particle_formats::report::Status;
use workbook::contents::Section;
use workbook::judge::words::status;
use workbook::system::console::{FAINT, GOOD, STRONG, paint, width, wrap};

/// Every section under its chapter, with a mark at `current`.
pub fn contents(
    sections: &[Section<'_>],
    statuses: &[Status],
    current: Option<Section<'_>>,
) -> String {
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
            lines.push(paint(
                STRONG,
                wrap("", &format!("{} {}: {}", chapter.number, chapter.name, chapter.title)),
            ));
        }
        let mark = if current == Some(section) { '>' } else { ' ' };
        let mut line = format!("{mark} {:label_width$}  {}", section.label(), status(standing));
        if has_room {
            let gap = " ".repeat(status_width - standing.to_string().len());
            line += &format!("{gap}  {}", paint(FAINT, &section.title));
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// `3 of 10 sections pass`.
pub fn tally(statuses: &[Status]) -> String {
    let passed = statuses.iter().filter(|&&status| status == Status::Passed).count();
    format!("{passed} of {} sections pass", statuses.len())
}

/// Where to go on, or that there is nowhere left.
pub fn next(section: Option<Section<'_>>) -> String {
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
        None => wrap("", &paint(GOOD, "Every section passes. You have finished the workbook.")),
    }
}
