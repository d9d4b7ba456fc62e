//! What rustc said about an answer.

use serde::Deserialize;

use super::{advice, source::signatures};
use crate::system::{
    console::{printable, wrap},
    process::{self, Output},
};

#[derive(Default)]
pub struct CompileErrors {
    /// rustc's own text for each.
    pub rendered: Vec<String>,
    /// The first, in plain words.
    explanation: Option<String>,
    /// The file is sound in itself, but not what the chapter calls.
    breaks_signature: bool,
    /// It names another section's module, which is not there when it is judged.
    leans_on_another: bool,
    /// It includes a file or a variable, or mounts a file as a module.
    reads_another: bool,
    /// It names a crate that is not there.
    lacks_a_crate: bool,
}

impl CompileErrors {
    /// For a reason of the harness's own.
    pub fn saying(reason: String) -> Self {
        Self { rendered: vec![reason], ..Self::default() }
    }

    pub fn explained(message: String, explanation: Option<String>) -> Self {
        Self { explanation, ..Self::saying(message) }
    }

    /// For an answer that has made the compiler read something else, or may have.
    pub fn reading_another(reason: String) -> Self {
        Self { reads_another: true, ..Self::saying(reason) }
    }

    /// What the first error means, and the workbook's own rules that lie behind the errors.
    /// `crates` are those that the chapter allows.
    pub fn advice(&self, chapter: &str, crates: Option<&[String]>, starter: &str) -> Vec<String> {
        let mut parts = Vec::from_iter(self.explanation.iter().map(|text| wrap("  ", text)));
        if self.leans_on_another {
            parts.push(wrap(
                "  ",
                "Each section is checked alone, so it cannot use another exercise file.",
            ));
        }
        if self.reads_another {
            parts.push(wrap(
                "  ",
                "An answer is one file, checked alone, so it cannot include another file or an environment variable.",
            ));
        }
        if let Some(crates) = crates.filter(|_| self.lacks_a_crate) {
            let crates: String = crates.iter().map(|name| format!(", {name}")).collect();
            parts.push(wrap("  ", &format!(
                "An answer can use only these crates: std, {chapter}{crates}. No other crate is \
                 available during grading, so `cargo add` does not help."
            )));
        }
        if self.breaks_signature {
            let lead =
                wrap("  ", "The checks need these functions exactly as the starter declares them:");
            parts.push(signatures(starter).fold(lead, |text, line| format!("{text}\n    {line}")));
        }
        parts
    }
}

#[derive(Clone)]
pub struct Warning {
    /// `file:line`.
    pub place: String,
    pub message: String,
    /// A `todo!` in the file would set it off too.
    pub is_about_unused: bool,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
    text: Vec<SpanLine>,
}

#[derive(Deserialize)]
struct SpanLine {
    text: String,
}

impl Diagnostic {
    fn primary(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    fn has_code(&self, codes: &[&str]) -> bool {
        self.code.as_ref().is_some_and(|code| codes.contains(&code.code.as_str()))
    }

    fn text(&self) -> String {
        self.rendered.as_deref().unwrap_or(&self.message).trim_end().to_owned()
    }

    fn explanation(&self) -> Option<String> {
        let error = advice::Error {
            code: self.code.as_ref().map_or("", |code| &code.code),
            message: &self.message,
            label: self.primary()?.label.as_deref().unwrap_or_default(),
            text: &anstream::adapter::strip_str(&self.text()).to_string(),
        };
        error.advice()
    }

    /// Paths as the lessons write them. On Windows, rustc turns each `/` around.
    fn with_plain_paths(mut self) -> Self {
        for span in self.spans.iter_mut().filter(|span| span.file_name.contains('\\')) {
            let plain = span.file_name.replace('\\', "/");
            self.rendered = self.rendered.map(|text| text.replace(&span.file_name, &plain));
            span.file_name = plain;
        }
        self
    }

    /// A library that is missing, damaged or from another compiler is shown at the line that uses it.
    fn is_about_a_library(&self) -> bool {
        self.has_code(&["E0460", "E0461", "E0463", "E0464", "E0514", "E0519", "E0786"])
            || self.message.starts_with("extern location")
            || self.message.starts_with("only metadata stub")
    }

    fn is_about_a_crate(&self) -> bool {
        self.has_code(&["E0463"]) || self.text().contains("unlinked crate")
    }

    fn is_about_a_sibling(&self) -> bool {
        let mut lines = self.primary().into_iter().flat_map(|span| &span.text);
        self.has_code(&["E0432", "E0433"])
            && lines.any(|line| line.text.contains("crate::") || line.text.contains("super::"))
    }
}

pub struct Diagnostics {
    all: Vec<Diagnostic>,
    /// What a compiler that is itself in trouble prints.
    other_lines: String,
}

impl Diagnostics {
    pub fn new(all: Vec<Diagnostic>, other_lines: String) -> Self {
        Self { all: all.into_iter().map(Diagnostic::with_plain_paths).collect(), other_lines }
    }

    pub fn of_rustc(output: &Output) -> Self {
        let (mut all, mut other_lines) = (Vec::new(), String::new());
        for line in output.stderr.lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => all.push(diagnostic),
                Err(_) => other_lines += &format!("{line}\n"),
            }
        }
        if other_lines.is_empty() && !matches!(output.status.code(), Some(0 | 1)) {
            other_lines = format!("rustc ended with {}", process::describe(output.status));
        }
        Self::new(all, other_lines)
    }

    fn each_error(&self) -> impl Iterator<Item = &Diagnostic> {
        self.all.iter().filter(|diagnostic| diagnostic.level.starts_with("error"))
    }

    /// The tools' own words.
    pub fn all_errors(&self) -> String {
        let errors = self.each_error().map(Diagnostic::text);
        let parts: Vec<_> = errors.take(3).chain([self.other_lines.trim().to_owned()]).collect();
        parts.join("\n\n").trim().to_owned()
    }

    /// Whether the errors lie in lines of code, and not in the tools or in what they have built.
    pub fn is_about_code(&self) -> bool {
        self.each_error().any(|error| error.primary().is_some())
            && !self.each_error().any(Diagnostic::is_about_a_library)
    }

    /// Whether a path leads into a section that the program was built without.
    pub fn lacks_a_section(&self) -> bool {
        self.each_error().any(|error| error.is_about_a_sibling() && !error.is_about_a_crate())
    }

    pub fn warnings(&self, files: &[&str]) -> Vec<Warning> {
        // A starter imports what any answer may need, so an import left over tells nothing.
        let is_telling = |diagnostic: &&Diagnostic| {
            diagnostic.level == "warning" && !diagnostic.has_code(&["unused_imports"])
        };
        let warning = |diagnostic: &Diagnostic| {
            let span =
                diagnostic.primary().filter(|span| files.contains(&span.file_name.as_str()))?;
            Some(Warning {
                place: format!("{}:{}", span.file_name, span.line_start),
                message: diagnostic.message.clone(),
                is_about_unused: diagnostic.has_code(&["unused_variables", "dead_code"]),
            })
        };
        self.all.iter().filter(is_telling).filter_map(warning).collect()
    }

    /// For `files` that fail where their starters compile. `mount` is the chapter's file that hands them over.
    pub fn errors(&self, mount: &str, files: &[&str]) -> CompileErrors {
        let (in_mount, in_answer): (Vec<_>, Vec<_>) = (self.each_error())
            .filter(|error| error.primary().is_some())
            .partition(|error| error.primary().is_some_and(|span| span.file_name == mount));
        if in_mount.is_empty() && in_answer.is_empty() {
            let said = anstream::adapter::strip_str(&self.all_errors()).to_string();
            let first = said.lines().next().unwrap_or_default();
            return CompileErrors::saying(format!(
                "rustc cannot finish compiling {}, although it compiles the starter.\n\
                 Look for something very large, or nested very deeply. rustc said:\n  | {:.200}",
                files.join(", "),
                printable(first),
            ));
        }
        CompileErrors {
            explanation: in_answer.first().and_then(|error| error.explanation()),
            breaks_signature: in_answer.is_empty(),
            reads_another: in_answer.iter().any(|error| {
                error.has_code(&["E0583"]) || error.message.starts_with("couldn't read")
            }),
            lacks_a_crate: in_answer.iter().any(|error| error.is_about_a_crate()),
            leans_on_another: in_answer.iter().any(|error| error.is_about_a_sibling()),
            rendered: if in_answer.is_empty() { in_mount } else { in_answer }
                .into_iter()
                .map(|error| advice::without_lists(&error.text()))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_windows_path_is_the_same_file() {
        let at = |level: &str, file: &str| {
            let span =
                json!({ "file_name": file, "line_start": 4, "is_primary": true, "text": [] });
            let rendered = format!("--> {file}:4");
            let all =
                json!({ "level": level, "message": "", "spans": [span], "rendered": rendered });
            serde_json::from_value(all).unwrap()
        };
        let all = vec![at("warning", r"exercises\01\a.rs"), at("error", r"chapters\01\answers.rs")];
        let said = Diagnostics::new(all, String::new());
        assert_eq!(said.warnings(&["exercises/01/a.rs"])[0].place, "exercises/01/a.rs:4");
        let errors = said.errors("chapters/01/answers.rs", &[]);
        assert!(errors.breaks_signature);
        assert_eq!(errors.rendered, ["--> chapters/01/answers.rs:4"]);
    }
}
