//! The tokens of an answer, even of one that does not compile. rustc's lexer serves WGSL and TOML too.

use rustc_lexer::{LiteralKind, TokenKind, first_token};
use workbook::contents::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Space,
    Comment,
    Word,
    Number,
    Text,
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// From 0.
    pub line: usize,
}

/// Together they are the whole of `code`.
pub fn all(mut code: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut line) = (Vec::new(), 0);
    while !code.is_empty() {
        let token = first_token(code);
        let (kind, length) = match token.kind {
            TokenKind::Pound if language == Language::Toml => {
                (Kind::Comment, code.find('\n').unwrap_or(code.len()))
            }
            TokenKind::Whitespace => (Kind::Space, token.len),
            TokenKind::LineComment | TokenKind::BlockComment { .. } => (Kind::Comment, token.len),
            TokenKind::Ident | TokenKind::RawIdent | TokenKind::Lifetime { .. } => {
                (Kind::Word, token.len)
            }
            TokenKind::Literal {
                kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
                ..
            } => (Kind::Number, token.len),
            TokenKind::Literal { .. } => (Kind::Text, token.len),
            _ => (Kind::Sign, token.len),
        };
        let text;
        (text, code) = code.split_at(length);
        tokens.push(Token { kind, text, line });
        line += text.matches('\n').count();
    }
    tokens
}

/// Without spaces and comments.
pub fn of_code(code: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = all(code, language);
    tokens.retain(|token| !matches!(token.kind, Kind::Space | Kind::Comment));
    tokens
}

/// How many of `tokens` come before the first of `ends` that is outside their brackets, or before
/// the bracket that closes around them.
pub fn before(tokens: &[Token<'_>], ends: &[&str]) -> usize {
    let mut depth = 0;
    let is_end = |token: &Token<'_>| {
        let is_end = depth == 0 && ends.contains(&token.text);
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        is_end || depth < 0
    };
    tokens.iter().position(is_end).unwrap_or(tokens.len())
}

/// How many of `tokens` make up the item with which they begin: up to its `;`, or with its block.
pub fn item_length(tokens: &[Token<'_>]) -> usize {
    let head = before(tokens, &[";", "{"]);
    let has_block = tokens.get(head).is_some_and(|token| token.text == "{");
    let block = if has_block { 1 + before(&tokens[head + 1..], &[]) } else { 0 };
    tokens.len().min(head + block + 1)
}
