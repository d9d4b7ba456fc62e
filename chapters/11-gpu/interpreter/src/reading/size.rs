//! Refuses a text that could make naga overflow its stack, or work for a long time.

use std::collections::BTreeMap;

use crate::rejection::Problem;

const MOST_BYTES: usize = 64 << 10;
const DEEPEST_BRACKETS: usize = 32;
/// naga nests a chain of operators, and a chain of `else if`, one level for each link.
const MOST_SIGNS_IN_A_STATEMENT: usize = 400;
const MOST_ELSES: usize = 80;
/// Of constants and types that are made of each other. naga writes each one out wherever it is used.
const LONGEST_CHAIN: usize = 16;
const MOST_WORDS_WRITTEN_OUT: usize = 20_000;

/// `code` is the shader without its comments.
pub fn check(code: &str) -> Result<(), Problem> {
    if code.len() > MOST_BYTES {
        let message = format!("a shader may have at most {} KiB", MOST_BYTES >> 10);
        return Err(Problem::limit(message, None));
    }
    if words(code).filter(|&word| word == "else").count() > MOST_ELSES {
        let message = format!("a shader may use `else` at most {MOST_ELSES} times");
        return Err(Problem::limit(message, None));
    }
    check_nesting(code)?;
    check_declarations(code)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

fn check_nesting(code: &str) -> Result<(), Problem> {
    let (mut depth, mut signs) = (0_usize, 0);
    for (at, letter) in code.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        match letter {
            ';' | '{' => signs = 0,
            '.' if code[at + 1..].starts_with(|next: char| next.is_ascii_digit()) => {}
            _ => signs += usize::from("+-*/%&|^!~<>[=.".contains(letter)),
        }
        let message = if depth > DEEPEST_BRACKETS {
            format!("brackets may be nested at most {DEEPEST_BRACKETS} deep")
        } else if signs > MOST_SIGNS_IN_A_STATEMENT {
            format!("one statement may have at most {MOST_SIGNS_IN_A_STATEMENT} operators")
        } else {
            continue;
        };
        return Err(Problem::limit(message, Some(at..at + 1)));
    }
    Ok(())
}

fn check_declarations(code: &str) -> Result<(), Problem> {
    let mut parts = BTreeMap::new();
    for statement in code.split([';', '}']) {
        let mut rest =
            words(statement).skip_while(|word| !["alias", "const", "struct"].contains(word));
        if let Some(name) = rest.nth(1) {
            // A member may have the name of a declaration, even that of its own struct.
            parts.insert(name, Vec::from_iter(rest.filter(|&word| word != name)));
        }
    }
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for _ in 0..=LONGEST_CHAIN {
        let size = |words: &[&str]| -> usize {
            words.iter().map(|word| sizes.get(word).unwrap_or(&1)).sum()
        };
        let longer: BTreeMap<_, usize> =
            parts.iter().map(|(&name, words)| (name, 1 + size(words))).collect();
        if longer == sizes {
            return Ok(());
        }
        if longer.values().any(|&size| size > MOST_WORDS_WRITTEN_OUT) {
            break;
        }
        sizes = longer;
    }
    Err(Problem::limit("too many constants or types are nested inside each other", None))
}

/// Each byte of a comment becomes a space, so that all else stays in its place.
pub fn without_comments(source: &str) -> String {
    const LINE_ENDS: [char; 7] = ['\n', '\x0B', '\x0C', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let (mut code, mut rest, mut depth) = (String::new(), source, 0);
    while let Some(letter) = rest.chars().next() {
        let (length, change) = match rest.as_bytes() {
            [b'/', b'*', ..] => (2, Some(1)),
            [b'*', b'/', ..] if depth > 0 => (2, Some(-1)),
            [b'/', b'/', ..] if depth == 0 => (rest.find(LINE_ENDS).unwrap_or(rest.len()), Some(0)),
            _ => (letter.len_utf8(), (depth > 0).then_some(0)),
        };
        match change {
            Some(_) => code.extend(std::iter::repeat_n(' ', length)),
            None => code.push(letter),
        }
        (rest, depth) = (&rest[length..], depth + change.unwrap_or(0));
    }
    code
}
