//! The text of an exercise, as rustfmt lays it out. A shader is laid out in the same way. No verdict depends on this reading.

pub const COMPILER: &str = "rustc";

/// The comment with which a file begins, without its marks.
pub fn heading(code: &str) -> Option<&str> {
    ["//! ", "# "].into_iter().find_map(|mark| code.lines().next()?.strip_prefix(mark))
}

/// Each function or type, with all that comes before it.
pub fn items(code: &str) -> impl Iterator<Item = &str> {
    code.split_inclusive("\n}\n")
}

/// Without comments and imports.
pub fn code_lines(item: &str) -> impl Iterator<Item = &str> {
    item.lines().filter(|line| !line.trim_start().starts_with("//") && !line.starts_with("use "))
}

/// The code after the first line of an item's function.
pub fn body_lines(item: &str) -> impl Iterator<Item = &str> {
    code_lines(item.split_once("fn ").unwrap_or_default().1).skip(1)
}

pub fn function_names(code: &str) -> impl Iterator<Item = &str> {
    let heads = code.split("fn ").skip(1);
    heads.filter_map(|head| Some(head.split_once(['(', '<'])?.0.trim()))
}

/// Of the functions that a student must keep as they are.
pub fn signatures(starter: &str) -> impl Iterator<Item = &str> {
    let heads = starter.lines().filter(|line| line.starts_with("pub fn"));
    heads.map(|line| line.trim_end_matches(" {"))
}

/// Whether the function around this line, counted from 1, has other code than in the starter.
pub fn is_edited_at(code: &str, line: usize, starter: &str) -> bool {
    let bare = |code: &str| code_lines(code).flat_map(str::split_whitespace).collect::<String>();
    let mut end = 0;
    let item = items(code).find(|item| {
        end += item.lines().count();
        end >= line
    });
    item.is_some_and(|item| !bare(starter).contains(&bare(item)))
}

pub fn has_tests(code: &str) -> bool {
    code_lines(code).flat_map(str::split_whitespace).collect::<String>().contains("#[test]")
}

/// The lines of a file without its doc comments, in parts that each begin with a public function or
/// with a shader's entry point.
pub fn by_function(code: &str) -> Vec<Vec<&str>> {
    let is_doc =
        |line: &&str| ["///", "//!"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines: Vec<_> = code.lines().filter(|line| !is_doc(line)).collect();
    let parts = lines.chunk_by(|_, next| {
        !next.trim_start().starts_with("pub fn ") && !next.starts_with('@')
            || next.starts_with("@group")
    });
    let trimmed = |part: &[&'_ str]| {
        let filled = |line: &&str| !line.trim().is_empty();
        Some(part.iter().position(filled)?..=part.iter().rposition(filled)?)
    };
    parts.filter_map(|part| Some(part[trimmed(part)?].to_vec())).collect()
}
