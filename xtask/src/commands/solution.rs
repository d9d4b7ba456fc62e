//! `solution`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use particle_formats::report::Status;
use workbook::contents::{Section, Workbook};
use workbook::judge::progress::{self, Attempt};
use workbook::rust;
use workbook::system::console::{FAINT, STRONG, columns, paint, printable, say, wrap};

use crate::program::passed_if;

/// In a narrower terminal, too many lines of code would be broken.
const COLUMNS_TO_BREAK_LINES: usize = 120;
const DIVIDER: &str = " | ";

pub fn run(workbook: &Workbook, what: &str, anyway: bool) -> Result<ExitCode> {
    let sections = workbook.select(what)?.sections();
    let (mut texts, mut has_all) = (Vec::new(), true);
    for (&section, status) in sections.iter().zip(progress::statuses(&sections)?) {
        let text = text(section, anyway || status == Status::Passed)?;
        has_all &= text.is_ok();
        texts.push(text.unwrap_or_else(|refusal| refusal));
    }
    say(&texts.join("\n\n"))?;
    Ok(passed_if(has_all))
}

/// The solution with the student's code, or else why it is not shown yet.
pub fn text(section: Section<'_>, may_show: bool) -> Result<Result<String, String>> {
    ensure!(
        section.chapter.has_solutions(),
        "this copy of the workbook has no solutions for the chapter {}. Ask your instructor for a \
         handout that is made with --with-solutions",
        section.chapter.name
    );
    let (label, number) = (paint(STRONG, section.label()), section.number());
    if !may_show {
        return Ok(Err(wrap(
            "",
            &format!(
                "{label} does not pass yet, so its solution is not shown.\n\
                 For a hint: cargo xtask hint {number}\n\
                 To see the solution now: cargo xtask solution {number} --anyway"
            ),
        )));
    }
    let own = Attempt::read(section).source.map_or_else(|error| error.to_string(), |own| own.text);
    let [own, solution] =
        [own, section.read_solution()?.text].map(|code| printable(&code.replace('\t', "    ")));
    let files = paint(FAINT, wrap("", &format!("The solution is in {}", section.solution())));
    Ok(Ok(format!("{label}\n{files}\n\n{}", lay_out(&own, &solution, columns()))))
}

/// Function by function: side by side if there is room, and else one below the other.
fn lay_out(own: &str, solution: &str, columns: Option<usize>) -> String {
    let [mut left, mut right] = [own, solution].map(rust::by_function);
    if left.len() != right.len() {
        (left, right) = (vec![left.join(&"")], vec![right.join(&"")]);
    }
    let widest = |parts: &[Vec<&str>]| {
        parts
            .iter()
            .flatten()
            .map(|line| textwrap::core::display_width(line))
            .max()
            .unwrap_or(0)
            .max(12)
    };
    let (mut widths, pairs) = ([widest(&left), widest(&right)], left.iter().zip(&right));
    let room = columns.map_or(usize::MAX, |columns| columns.saturating_sub(DIVIDER.len()));
    if widths[0] + widths[1] > room {
        if columns < Some(COLUMNS_TO_BREAK_LINES) {
            let titled = |title, lines: &[&str]| {
                format!(
                    "{}\n{}",
                    paint(STRONG, title),
                    broken(lines, room + DIVIDER.len()).join("\n")
                )
            };
            let both = |(own, solved): (&Vec<_>, &Vec<_>)| match own == solved {
                true => titled("The same in both:", own),
                false => titled("Your code:", own) + "\n\n" + &titled("The solution:", solved),
            };
            return pairs.map(both).collect::<Vec<_>>().join("\n\n");
        }
        widths[0] = widths[0].min(room - widths[1].min(room / 2));
        widths[1] = room - widths[0];
    }
    let heading = paint(STRONG, beside(&["Your code"], &["The solution"], widths));
    let parts: Vec<_> = pairs.map(|(own, solved)| beside(own, solved, widths)).collect();
    format!("{heading}\n{}", parts.join(&format!("\n{}\n", beside(&[""], &[""], widths))))
}

fn beside(left: &[&str], right: &[&str], widths: [usize; 2]) -> String {
    let (left, right) = (broken(left, widths[0]), broken(right, widths[1]));
    let line = |at| {
        let [left, right] = [&left, &right].map(|side| side.get(at).map_or("", String::as_str));
        let gap = " ".repeat(widths[0].saturating_sub(textwrap::core::display_width(left)));
        format!("{left}{gap}{DIVIDER}{right}").trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n")
}

/// The rest of a long line is indented further than its start, or continues its comment.
fn broken(lines: &[&str], width: usize) -> Vec<String> {
    let pieces = |line: &&str| {
        let depth = (line.len() - line.trim_start().len()).min(width / 3);
        let indent =
            " ".repeat(depth) + if line.trim_start().starts_with("//") { "// " } else { "      " };
        let options = textwrap::Options::new(width).subsequent_indent(&indent);
        textwrap::wrap(line, options).into_iter().map(String::from).collect::<Vec<_>>()
    };
    lines.iter().flat_map(pieces).collect()
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    const OWN: &str = "/// Doc.\npub fn a() {\n    1;\n    2\n}\n\npub fn b() {}\n";
    const SOLVED: &str = "pub fn a() {\n    3\n}\npub fn b() {}\n";

    fn laid_out(own: &str, columns: usize) -> String {
        strip_str(&super::lay_out(own, SOLVED, Some(columns))).to_string()
    }

    #[test]
    fn each_function_begins_beside_its_partner() {
        let wanted = "Your code     | The solution\npub fn a() {  | pub fn a() {\n    1;        |     3\n\
            \x20   2         | }\n}             |\n              |\npub fn b() {} | pub fn b() {}";
        assert_eq!(laid_out(OWN, 29), wanted);
    }

    #[test]
    fn no_line_is_wider_than_the_terminal() {
        assert!(laid_out(OWN, 28).ends_with("    3\n}\n\nThe same in both:\npub fn b() {}"));
        let text = laid_out(&OWN.replace('2', &"2 + ".repeat(60)), 120);
        assert_eq!(text.matches('2').count(), 60);
        assert!(text.lines().all(|line| line.contains(" |") && line.len() <= 120));
    }
}
