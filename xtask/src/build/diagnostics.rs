//! What rustc said about an answer.

use anyhow::{Result, ensure};
use serde::Deserialize;

#[derive(Default)]
pub struct CompileErrors {
    /// rustc's own text for each.
    pub rendered: Vec<String>,
    /// The file is sound in itself, but not what the chapter calls.
    pub breaks_signature: bool,
    /// It names another section's module, which is not there when it is judged.
    pub leans_on_another: bool,
    /// It includes a file, or mounts one as a module.
    pub reads_another: bool,
}

impl CompileErrors {
    /// For a reason of the harness's own.
    pub fn saying(reason: String) -> Self {
        Self { rendered: vec![reason], ..Self::default() }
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
struct Diagnostic {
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
    pub fn parse(stderr: &str) -> Self {
        let mut diagnostics = Self { all: Vec::new(), other_lines: String::new() };
        for line in stderr.lines() {
            match serde_json::from_str(line) {
                Ok(diagnostic) => diagnostics.all.push(diagnostic),
                Err(_) => diagnostics.other_lines += &format!("{line}\n"),
            }
        }
        diagnostics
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

    /// `mount` is the chapter's file that hands the answers over.
    pub fn errors(&self, mount: &str) -> Result<CompileErrors> {
        let errors: Vec<_> =
            self.all.iter().filter(|diagnostic| diagnostic.level == "error").collect();
        let text = |error: &&Diagnostic| {
            error.rendered.as_deref().unwrap_or_default().trim_end().to_owned()
        };
        // A full disk, a missing linker or a library that another compiler built is nobody's answer.
        let is_the_machines = |error: &&Diagnostic| {
            let is_about_a_crate = error.has_code(&["E0460", "E0463", "E0514", "E0786"]);
            let mut lines = error.primary().into_iter().flat_map(|span| &span.text);
            let is_asked_for = lines.any(|line| line.text.contains("extern crate"));
            error.primary().is_none() || is_about_a_crate && !is_asked_for
        };
        let (in_mount, in_answer): (Vec<_>, Vec<_>) = errors
            .iter()
            .filter(|error| !is_the_machines(error))
            .partition(|error| error.primary().is_some_and(|span| span.file_name == mount));
        ensure!(
            !(in_mount.is_empty() && in_answer.is_empty()),
            "rustc failed, though not over any line of code. Try `cargo xtask doctor`.\n\n{}{}",
            self.other_lines,
            errors.first().map(text).unwrap_or_default(),
        );
        Ok(CompileErrors {
            breaks_signature: in_answer.is_empty(),
            reads_another: in_answer.iter().any(|error: &&Diagnostic| {
                error.has_code(&["E0583"]) || error.message.starts_with("couldn't read")
            }),
            leans_on_another: in_answer
                .iter()
                .any(|error: &&Diagnostic| error.is_about_a_sibling()),
            rendered: if in_answer.is_empty() { in_mount } else { in_answer }
                .iter()
                .map(text)
                .collect(),
        })
    }
}
