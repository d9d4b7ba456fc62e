//! An answer as a set of phrases: short runs of tokens, which stay the same when its names, its layout,
//! its comments and the order of its functions are changed.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::RangeInclusive,
};

use workbook::contents::Language;

use crate::code::tokens::{self, Kind, Token};

const TOKENS_IN_A_PHRASE: usize = 5;
/// Sorted.
const KEYWORDS: [&str; 28] = [
    "as", "bool", "break", "const", "continue", "else", "enum", "f32", "f64", "false", "for",
    "i32", "i64", "if", "impl", "in", "let", "loop", "match", "move", "struct", "true", "u32",
    "u64", "u8", "usize", "var", "while",
];
/// These can be added or left out at will.
const OPTIONAL: [&str; 9] = ["mut", "pub", "ref", "return", "&", ",", ";", "{", "}"];
const DECLARING: [&str; 8] = ["const", "enum", "fn", "for", "let", "static", "struct", "type"];

/// An odd number with no pattern in its bits: 2⁶⁴ divided by the golden ratio.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

pub type Phrase = u32;

#[derive(Hash)]
enum Term<'a> {
    Fixed(&'a str),
    Number(u64),
    /// A name that the author was free to choose. Only its repeats within a phrase count.
    Chosen(&'a str),
}

/// Sorted, and each one once.
pub fn set(code: &str, language: Language) -> Vec<Phrase> {
    let mut all: Vec<_> =
        with_lines(code, language).into_iter().map(|(phrase, _)| phrase).collect();
    all.sort_unstable();
    all.dedup();
    all
}

pub fn with_lines(code: &str, language: Language) -> Vec<(Phrase, RangeInclusive<usize>)> {
    let mut phrases = Vec::new();
    for body in bodies(&tokens::of_code(code, language), language) {
        let hashes: Vec<_> = body
            .iter()
            .map(|(term, _)| BuildHasherDefault::<DefaultHasher>::new().hash_one(term))
            .collect();
        for (run, hashes) in
            body.windows(TOKENS_IN_A_PHRASE).zip(hashes.windows(TOKENS_IN_A_PHRASE))
        {
            let mut phrase = 0_u64;
            for ((term, _), &hash) in run.iter().zip(hashes) {
                let first_use =
                    || hashes.iter().take_while(|&&earlier| earlier != hash).count() as u64;
                let value = if let Term::Chosen(_) = term { first_use() } else { hash };
                phrase = (phrase ^ 1).rotate_left(23).wrapping_add(value).wrapping_mul(MIXER);
            }
            phrases.push(((phrase >> 32) as Phrase, run[0].1..=run[TOKENS_IN_A_PHRASE - 1].1));
        }
    }
    phrases
}

/// The terms of each function, with their lines. Imports, signatures, types and tests are left out.
fn bodies<'a>(tokens: &[Token<'a>], language: Language) -> Vec<Vec<(Term<'a>, usize)>> {
    // A parameter may be a function, so being called does not show that a name is the library's.
    let is_declared = |run: &&[Token<'_>]| {
        DECLARING.contains(&run[0].text) || run[2].text == ":" && run[3].text != ":"
    };
    let declared: BTreeSet<_> =
        tokens.windows(4).filter(is_declared).map(|run| run[1].text).collect();
    let (mut bodies, mut body, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let near = |offset| {
            at.checked_add_signed(offset)
                .and_then(|at| tokens.get(at))
                .map_or("", |token| token.text)
        };
        let (rest, is_label) = (&tokens[at..], near(1) == ":" && near(2) != ":");
        let skipped = match token.text {
            _ if language == Language::Toml => 0,
            "use" => 1 + tokens::before(rest, &[";"]),
            "#" if [near(2), near(4)] == ["cfg", "test"] || near(2) == "test" => {
                tokens::item_length(rest)
            }
            "#" if near(1) == "[" => 3 + tokens::before(&rest[2..], &[]),
            "fn" => {
                bodies.push(std::mem::take(&mut body));
                tokens::before(rest, &["{", ";"])
            }
            ":" if ["let", "mut", "var", "const"].contains(&near(-2)) => {
                tokens::before(rest, &["=", ";"])
            }
            _ if is_label && [",", "{"].contains(&near(-1)) => 2,
            text if OPTIONAL.contains(&text) => 1,
            _ => 0,
        };
        if skipped > 0 {
            at += skipped;
            continue;
        }
        let is_member = near(-1) == "." && near(-2) != ".";
        let is_called = near(1) == "(" || near(1) == "!" && near(2) != "=";
        let is_given = token.text.starts_with(char::is_uppercase)
            || is_called
            || [near(-2), near(-1)] == [":", ":"];
        let term = match token.kind {
            Kind::Number => number(token.text).map_or(Term::Fixed(token.text), Term::Number),
            _ if language == Language::Toml => Term::Fixed(token.text),
            Kind::Text => Term::Fixed("\""),
            Kind::Word if is_member || is_given && !declared.contains(token.text) => {
                Term::Fixed(token.text)
            }
            Kind::Word if KEYWORDS.binary_search(&token.text).is_err() => Term::Chosen(token.text),
            _ => Term::Fixed(token.text),
        };
        body.push((term, token.line));
        at += 1;
    }
    bodies.push(body);
    bodies
}

/// The same for `2`, `2.0` and `2_f32`.
fn number(text: &str) -> Option<u64> {
    Some(text.split(['f', 'i', 'u']).next()?.replace('_', "").parse::<f64>().ok()?.to_bits())
}
