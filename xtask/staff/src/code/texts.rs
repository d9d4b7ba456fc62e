//! The words in a studio's answer that an instructor is asked to judge.

use rustc_lexer::unescape::unescape_str;
use workbook::contents::{Language, Section};

use super::tokens::{self, Kind, Token};

/// Of constants that stand for other constants.
const DEEPEST: usize = 3;
/// Places and names that are looked at, so that odd code costs little time.
const MOST_TRIED: usize = 4;

/// Each field that the studio's questions name in backticks, with its text if that is written out in
/// the code. If they name none, the comments that the student has added.
pub fn to_judge(studio: Section<'_>, code: &str, starter: &str) -> Vec<(String, Option<String>)> {
    let fields = studio.by_eye.iter().flat_map(|question| question.split('`').skip(1).step_by(2));
    let tokens = tokens::of_code(code, studio.language());
    let texts: Vec<_> =
        fields.map(|field| (field.to_owned(), value(field, &tokens, DEEPEST))).collect();
    if !texts.is_empty() {
        return texts;
    }
    vec![("comments".to_owned(), Some(own_comments(code, starter, studio.language())))]
}

/// From `name: "…"`, `let name = "…"` or `const NAME: &str = "…"`.
fn value(name: &str, tokens: &[Token<'_>], depth: usize) -> Option<String> {
    let is_given =
        |at: &usize| tokens[at - 1].text == name && [":", "="].contains(&tokens[*at].text);
    (1..tokens.len()).filter(is_given).take(MOST_TRIED).find_map(|at| {
        let rest = &tokens[at + 1..];
        let expression = &rest[..tokens::before(rest, &[",", ";"])];
        let texts: Vec<_> = expression
            .iter()
            .filter(|token| token.kind == Kind::Text)
            .map(|token| unquoted(token.text))
            .collect();
        if !texts.is_empty() {
            return Some(texts.concat());
        }
        let mut names = expression.iter().filter(|token| token.kind == Kind::Word).take(MOST_TRIED);
        names.find_map(|token| value(token.text, tokens, depth.checked_sub(1)?))
    })
}

fn unquoted(literal: &str) -> String {
    let inside = literal.split_once('"').and_then(|(_, rest)| rest.rsplit_once('"'));
    let inside = inside.map_or(literal, |(inside, _)| inside);
    if literal.starts_with('r') {
        return inside.to_owned();
    }
    let mut text = String::new();
    unescape_str(inside, &mut |_, letter| text.extend(letter));
    text
}

fn own_comments(code: &str, starter: &str, language: Language) -> String {
    let is_own = |token: &Token<'_>| token.kind == Kind::Comment && !starter.contains(token.text);
    let comments = tokens::all(code, language).into_iter().filter(is_own);
    let words =
        comments.flat_map(|token| token.text.trim_matches(['/', '!', '*', '#']).split_whitespace());
    Vec::from_iter(words).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_found_wherever_it_is_written_out() {
        let credit = |code| value("credit", &tokens::of_code(code, Language::Rust), DEEPEST);
        for code in [
            "D { alt: \"no\", credit: \"a \\\n   \\\"b\\\"\" } // credit: \"no\"",
            "D { credit: r#\"a \"b\"\"#, alt: \"no\" }",
            "D { credit: concat!(\"a \", \"\\u{22}b\\\"\"), }",
            "const C: &'static str = \"a \\\"b\\\"\"; fn d() -> D { D { credit: C, ..E } }",
            "let credit = \"a \\\"b\\\"\"; D { credit, alt: \"no\" }",
        ] {
            assert_eq!(credit(code).as_deref(), Some("a \"b\""), "{code}");
        }
        assert_eq!(credit("D { credit: made(), alt: \"no\" }"), None);
        assert_eq!(credit("credit: credit, credit ="), None);
    }

    #[test]
    fn the_starters_comments_are_not_the_students() {
        let code = "# Snow.\n# Wet flakes,\nrate = 1 # it's \"slow\"\n";
        assert_eq!(own_comments(code, "# Snow.\n", Language::Toml), "Wet flakes, it's \"slow\"");
    }
}
