//! Mutants of a solution: copies with one small change each, like the slips that nobody catalogued.
//!
//! cargo-mutants changes only operators and whole bodies, and the slips that probes confuse are
//! mostly a wrong name. Many of these do not compile, and are then left out.

use std::collections::BTreeSet;

/// A token may be replaced by another of its group.
const GROUPS: [&[&str]; 21] = [
    &["+", "-"],
    &["*", "/"],
    &["+=", "-=", "="],
    &["*=", "/="],
    &["<", "<=", ">"],
    &[">=", ">"],
    &["==", "!="],
    &["&&", "||"],
    &["..", "..="],
    &["min", "max"],
    &["floor", "ceil", "round"],
    &["sin", "cos"],
    &["break", "continue"],
    &["true", "false"],
    &["length", "length_squared"],
    &["0", "1", "2"],
    &["0.0", "0.5", "1.0", "2.0"],
    // WGSL's.
    &["0u", "1u", "2u"],
    &["all", "any"],
    &["atomicAdd", "atomicSub"],
    &["workgroupBarrier", "storageBarrier"],
];
/// Names that are so many lines apart, or fewer, may be confused.
const NEARBY_LINES: usize = 1;
/// A statement may be moved past so many others.
const MOST_PASSED: usize = 3;
const KEYWORDS: [&str; 13] = [
    "as", "else", "fn", "for", "if", "in", "let", "loop", "match", "mut", "pub", "return", "while",
];

pub struct Mutant {
    /// Where it differs, and how.
    pub change: String,
    pub text: String,
}

/// Words, numbers, operators, and each other character. Together they are the whole text.
pub fn tokens(text: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let word = |text: &str| text.find(|letter| !is_word(letter)).unwrap_or(text.len());
    let (mut all, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let operators = GROUPS.iter().flat_map(|group| *group).chain(&["->", "=>", "::"]);
        let length = match rest.split_at(word(rest)) {
            ("", _) => (operators.filter(|one| rest.starts_with(**one)).map(|one| one.len()).max())
                .unwrap_or(first.len_utf8()),
            (whole, after) => match after.as_bytes() {
                [b'.', b'0'..=b'9', ..] if first.is_ascii_digit() => {
                    whole.len() + 1 + word(&after[1..])
                }
                _ => whole.len(),
            },
        };
        all.push(&rest[..length]);
        rest = &rest[length..];
    }
    all
}

pub fn mutants(solution: &str) -> Vec<Mutant> {
    let lines: Vec<_> = solution.lines().collect();
    let mut all = Vec::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_in_a_body(line)) {
        let nearby =
            &lines[at.saturating_sub(NEARBY_LINES)..lines.len().min(at + NEARBY_LINES + 1)];
        for changed in changes(line, nearby) {
            let text = [&lines[..at], &[&changed], &lines[at + 1..]].concat().join("\n");
            let change = match changed.trim() {
                "" => format!("without line {}", at + 1),
                code => format!("with `{code}` in line {}", at + 1),
            };
            all.push(Mutant { change, text });
        }
        for end in later_places(&lines, at) {
            let text = [&lines[..at], &lines[at + 1..=end], &[line], &lines[end + 1..]].concat();
            let change = format!("with line {} moved below line {}", at + 1, end + 1);
            all.push(Mutant { change, text: text.join("\n") });
        }
    }
    all
}

/// The lines that end the later statements of the same block, if the line `at` is a statement.
fn later_places(lines: &[&str], at: usize) -> Vec<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_inside =
        |end: &usize| lines[*end].is_empty() || indent(lines[*end]) >= indent(lines[at]);
    let ends_one =
        |end: &usize| indent(lines[*end]) == indent(lines[at]) && lines[*end].ends_with([';', '}']);
    let later = (at + 1..lines.len()).take_while(is_inside).filter(ends_one);
    later.filter(|_| lines[at].ends_with(';')).take(MOST_PASSED).collect()
}

fn is_in_a_body(line: &str) -> bool {
    line.starts_with(' ') && !line.trim_start().starts_with("//")
}

fn changes(line: &str, nearby: &[&str]) -> BTreeSet<String> {
    let code = tokens(line.split("//").next().unwrap_or(line));
    let nearby: Vec<_> =
        nearby.iter().filter(|line| !line.contains("//")).map(|line| tokens(line)).collect();
    let mut changed = BTreeSet::new();
    for (at, token) in code.iter().enumerate() {
        let groups = GROUPS.iter().filter(|group| group.contains(token));
        let mut others: Vec<&str> = groups.flat_map(|group| *group).copied().collect();
        if let Some(own) = role(&code, at).filter(|_| !is_declared(&code, at)) {
            for line in &nearby {
                others.extend(
                    (0..line.len()).filter(|&at| role(line, at) == Some(own)).map(|at| line[at]),
                );
            }
        }
        let with = |other: &str| [&code[..at], &[other], &code[at + 1..]].concat().concat();
        changed.extend(others.into_iter().filter(|other| other != token).map(with));
        if matches!(*token, "!" | "-") {
            changed.insert(with(""));
        }
        if let Some(end) = end_of_operation(&code, at) {
            changed.insert([&code[..at], &code[end..]].concat().concat());
        }
    }
    if line.ends_with(';') && !line.trim_start().starts_with("let ") {
        changed.insert(String::new());
    }
    changed
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Variable,
    Field,
}

fn role(code: &[&str], at: usize) -> Option<Role> {
    let is_name = code[at].starts_with(|letter: char| letter.is_ascii_lowercase())
        && !KEYWORDS.contains(&code[at])
        && !matches!(code.get(at + 1), Some(&("(" | "!" | "::")))
        && !code[..at].ends_with(&["as", " "]);
    is_name.then_some(if code[..at].ends_with(&["."]) { Role::Field } else { Role::Variable })
}

fn is_declared(code: &[&str], at: usize) -> bool {
    let before = |token| code[..at].contains(token);
    before(&"let") && !before(&"=")
        || before(&"for") && !before(&"in")
        || code.get(at + 1) == Some(&":")
}

/// Where ` * body.mass` or `.abs()` ends, if it starts at `at`.
fn end_of_operation(code: &[&str], at: usize) -> Option<usize> {
    let is_part = |token: &&&str| **token == "." || token.starts_with(char::is_alphanumeric);
    match code[at..] {
        [".", _, "(", ")", ..] => Some(at + 4),
        [" ", "+" | "-" | "*" | "/", " ", ref rest @ ..] => {
            Some(at + 3 + rest.iter().take_while(is_part).count()).filter(|&end| end > at + 3)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_keep_numbers_and_operators_whole() {
        assert_eq!(tokens("0..=n.x*1.5"), ["0", "..=", "n", ".", "x", "*", "1.5"]);
    }

    #[test]
    fn a_mutant_has_another_name_or_operator_or_lacks_a_part() {
        let all = mutants("fn f() {\n    // a + b\n    let c = a.m / b.m;\n}");
        let lines: Vec<_> = all.iter().map(|one| one.text.lines().nth(2).unwrap().trim()).collect();
        for wanted in ["let c = a.m / a.m;", "let c = a.m * b.m;", "let c = a.m;"] {
            assert!(lines.contains(&wanted), "{wanted} in {lines:?}");
        }
        assert!(all.iter().all(|one| one.change.ends_with("in line 3")));
    }

    #[test]
    fn a_statement_moves_down_within_its_block() {
        let lines = [
            "fn f() {",
            "    a();",
            "    if b {",
            "        c();",
            "    }",
            "    d();",
            "}",
            "e();",
        ];
        assert_eq!([1, 2, 3].map(|at| later_places(&lines, at)), [vec![4, 5], vec![], vec![]]);
    }
}
