//! Refuses a text that could make naga overflow its stack, or work for a long time.

use crate::rejection::Problem;

const MOST_BYTES: usize = 64 << 10;
const DEEPEST_BRACKETS: usize = 32;
/// naga nests a chain of operators, and a chain of `else if`, one level for each link.
const MOST_SIGNS_IN_A_STATEMENT: usize = 200;
const MOST_ELSES: usize = 50;

pub fn check(source: &str) -> Result<(), Problem> {
    if source.len() > MOST_BYTES {
        return Err(Problem::limit(
            format!("a shader may have at most {} KiB", MOST_BYTES >> 10),
            None,
        ));
    }
    let code = without_comments(source);
    let (mut depth, mut signs, mut elses) = (0_usize, 0, 0);
    for (at, letter) in code.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        match letter {
            ';' | '{' => signs = 0,
            '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '!' | '~' | '<' | '>' | '[' | '=' => {
                signs += 1
            }
            '.' if code[at + 1..].trim_start().starts_with(char::is_alphabetic) => signs += 1,
            _ => {}
        }
        elses += usize::from(code[at..].starts_with("else"));
        let message = match () {
            () if depth > DEEPEST_BRACKETS => {
                format!("brackets may be nested at most {DEEPEST_BRACKETS} deep")
            }
            () if signs > MOST_SIGNS_IN_A_STATEMENT => {
                format!("one statement may have at most {MOST_SIGNS_IN_A_STATEMENT} operators")
            }
            () if elses > MOST_ELSES => {
                format!("a shader may use `else` at most {MOST_ELSES} times")
            }
            () => continue,
        };
        return Err(Problem::limit(message, Some(at..at + 1)));
    }
    Ok(())
}

/// Each byte of a comment becomes a space, so that all else stays in its place.
pub fn without_comments(source: &str) -> String {
    const LINE_ENDS: [char; 7] = ['\n', '\x0B', '\x0C', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let (mut code, mut rest, mut depth) = (String::new(), source, 0);
    while let Some(letter) = rest.chars().next() {
        let (length, is_comment) = match rest.as_bytes() {
            [b'/', b'*', ..] => (2, {
                depth += 1;
                true
            }),
            [b'*', b'/', ..] if depth > 0 => (2, {
                depth -= 1;
                true
            }),
            [b'/', b'/', ..] if depth == 0 => (rest.find(LINE_ENDS).unwrap_or(rest.len()), true),
            _ => (letter.len_utf8(), depth > 0 && letter != '\n'),
        };
        match is_comment {
            true => code.extend(std::iter::repeat_n(' ', length)),
            false => code.push(letter),
        }
        rest = &rest[length..];
    }
    code
}
