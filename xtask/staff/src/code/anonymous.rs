//! An answer as it can be shown to the whole class.

use deunicode::deunicode;
use workbook::contents::Language;

use super::tokens::{self, Kind};

const SHORTEST_NAME: usize = 3;

/// Without its comments and texts, which may say anything. `None` if a word in it that the starter
/// does not have is a part of `author`, which is their name and id.
pub fn without_author(
    code: &str,
    language: Language,
    starter: &str,
    author: &str,
) -> Option<String> {
    let (author, starter) = (deunicode(author).to_lowercase(), starter.to_lowercase());
    let parts = |text: &'_ str| -> Vec<String> {
        let parts = text.split(|letter: char| !letter.is_alphanumeric());
        parts
            .filter(|part| part.len() >= SHORTEST_NAME && !starter.contains(part))
            .map(String::from)
            .collect()
    };
    let (names, mut shown) = (parts(&author), String::new());
    for token in tokens::all(code, language) {
        match token.kind {
            Kind::Comment => shown += "\0",
            Kind::Text => shown += "\"…\"",
            Kind::Space | Kind::Sign => shown += token.text,
            Kind::Word | Kind::Number => {
                let word = deunicode(token.text).to_lowercase();
                if names.iter().any(|name| word.contains(name))
                    || parts(&word).iter().any(|part| author.contains(part))
                {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_names_the_author_is_left() {
        let shown =
            |code, author| without_author(code, Language::Rust, "fn step(body: Body)", author);
        let code =
            "//! By Zoë\n\nfn step() { /* Zoë */\n    // Zoë\n    print!(\"Zoë\"); // Zoë\n}\n";
        assert_eq!(shown(code, "Zoë Body (1042)").unwrap(), "fn step() {\n    print!(\"…\");\n}");
        for code in ["let zoe_x = 1;", "struct ZoësBody;", "let id = 1042;", "'zoe: loop {}"] {
            assert_eq!(shown(code, "Zoë Body (1042)"), None, "{code}");
        }
        assert_eq!(shown("let ann = 1;", "leeann (12)"), None);
    }
}
