//! An answer as it can be shown to the whole class.

use std::collections::BTreeSet;

use deunicode::deunicode;
use workbook::contents::Language;

use super::tokens::{self, Kind};

/// Shorter runs of letters are inside other words by chance.
const SHORTEST_PART: usize = 3;

/// Without its comments and texts, which may say anything. `None` if a word in it that the starter
/// does not have is a part of `author`, which is their name and id.
pub fn without_author(
    code: &str,
    language: Language,
    starter: &str,
    author: &str,
) -> Option<String> {
    let (author, starter) = (deunicode(author).to_lowercase(), starter.to_lowercase());
    let (names, given) = (words(&author), words(&starter));
    let is_a_name = |word: &&str| {
        let is_in = |part: &str, whole: &str| part.len() >= SHORTEST_PART && whole.contains(part);
        let is_it =
            |name: &&str| name.len() > 1 && name == word || is_in(name, word) || is_in(word, name);
        !given.contains(word) && names.iter().any(is_it)
    };
    let mut shown = String::new();
    for token in tokens::all(code, language) {
        match token.kind {
            Kind::Comment => shown += "\0",
            Kind::Text => shown += "\"…\"",
            Kind::Space | Kind::Sign => shown += token.text,
            Kind::Word | Kind::Number => {
                if words(&deunicode(token.text).to_lowercase()).iter().any(is_a_name) {
                    return None;
                }
                shown += token.text;
            }
        }
    }
    let lines = shown
        .lines()
        .filter(|line| !line.contains('\0') || !line.replace('\0', "").trim().is_empty());
    let lines: Vec<_> = lines.map(|line| line.replace('\0', "").trim_end().to_owned()).collect();
    Some(lines.join("\n").trim().to_owned())
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_names_the_author_is_left() {
        let shown = |code, author| {
            without_author(code, Language::Rust, "/// It cannot fail.\nfn step(body: Body)", author)
        };
        let code =
            "//! By Zoë\n\nfn step() { /* Zoë */\n    // Zoë\n    print!(\"Zoë\"); // Zoë\n}\n";
        assert_eq!(shown(code, "Zoë Body (1042)").unwrap(), "fn step() {\n    print!(\"…\");\n}");
        for code in ["let zoe_x = 1;", "struct ZoësBody;", "let id = 1042;", "'zoe: loop {}"] {
            assert_eq!(shown(code, "Zoë Body (1042)"), None, "{code}");
        }
        for (code, author) in [("let ann = 1;", "leeann (12)"), ("let bo_x = 1;", "Bo Day")] {
            assert_eq!(shown(code, author), None, "{code}");
        }
    }
}
