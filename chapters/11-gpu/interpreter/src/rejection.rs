//! Why a shader cannot be run.

use std::ops::Range;

/// The most characters of a line, or of a message, that are quoted.
const LONGEST_LINE: usize = 120;
const LONGEST_MESSAGE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// The message, with the line of code that it is about.
    pub text: String,
    /// The same in plain words, for someone who knows Rust.
    pub advice: Option<String>,
    pub line: Option<usize>,
    /// The shader may be valid WGSL, but it is too large, or uses something that is not supported.
    pub is_limit: bool,
}

/// A rejection, before its place is looked up.
pub struct Problem {
    pub message: String,
    pub span: Option<Range<usize>>,
    pub label: String,
    pub advice: Option<String>,
    pub is_limit: bool,
}

impl Problem {
    pub fn error(message: impl Into<String>, span: Option<Range<usize>>) -> Self {
        Self { message: message.into(), span, label: String::new(), advice: None, is_limit: false }
    }

    pub fn limit(message: impl Into<String>, span: Option<Range<usize>>) -> Self {
        let advice = "This is a limit of the workbook, and your WGSL may be correct. The exercise \
                      can be solved within this limit.";
        Self { advice: Some(advice.to_owned()), is_limit: true, ..Self::error(message, span) }
    }

    pub fn unsupported(what: &str, span: Option<Range<usize>>) -> Self {
        Self::limit(format!("the workbook cannot run {what}"), span)
    }

    pub fn in_file(self, file: &str, source: &str) -> Rejection {
        let Self { message, span, label, advice, is_limit } = self;
        let kind = if is_limit { "limit" } else { "error" };
        let mut text = format!("{kind}: {message:.LONGEST_MESSAGE$}");
        let span = span.filter(|span| source.get(span.clone()).is_some());
        let Some(span) = span else {
            return Rejection {
                text: format!("{text}\n --> {file}"),
                advice,
                line: None,
                is_limit,
            };
        };
        let line = source[..span.start].matches('\n').count() + 1;
        let before = source[..span.start].rsplit('\n').next().unwrap_or_default();
        let after = source[span.start..].lines().next().unwrap_or_default();
        let column = before.chars().count();
        let skipped = column.saturating_sub(LONGEST_LINE * 3 / 4);
        let code = before.chars().chain(after.chars()).skip(skipped).take(LONGEST_LINE);
        let code: String = code.map(|one| if one.is_control() { ' ' } else { one }).collect();
        let marked = source[span].lines().next().unwrap_or_default().chars().count();
        let (indent, gap) = (" ".repeat(column - skipped), " ".repeat(line.to_string().len()));
        let marks = "^".repeat(marked.clamp(1, LONGEST_LINE - indent.len()));
        text += &format!("\n{gap}--> {file}:{line}:{}\n{gap} |\n{line} | {code}", column + 1);
        text += format!("\n{gap} | {indent}{marks} {label:.LONGEST_LINE$}").trim_end();
        Rejection { text, advice, line: Some(line), is_limit }
    }
}
