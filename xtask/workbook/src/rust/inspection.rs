//! What rustc found an answer to use. Asking it, and not the text, sees through aliases and macros.

use std::{fs, path::Path};

use anyhow::{Context, Result};

const RULES: &str = "answer.d";
const CODE: &str = "answer.ll";
pub const FILES: [&str; 2] = [RULES, CODE];
/// What the slow route has every answer depend on.
pub const BUILD_VARIABLE: &str = "WORKBOOK_BUILD";
/// The parts of `std` that lead to files, the network or other programs, which grading bars.
const BARRED: [&str; 5] = ["std::fs", "std::net", "std::process::Command", "std::os", "std::path"];

/// What an answer calls, and must not.
#[derive(Clone, Default)]
pub struct Calls {
    /// The finished versions of its own gaps.
    pub finished: Vec<String>,
    /// What its lesson says to leave out.
    pub to_avoid: Vec<String>,
    pub barred: Option<&'static str>,
}

/// What an answer might call. If there is nothing, rustc is spared writing its code out.
pub struct PossibleCalls<'a> {
    finished: Vec<&'a String>,
    to_avoid: Vec<&'a String>,
    barred: Vec<&'static str>,
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|own| own == word)
}

impl<'a> PossibleCalls<'a> {
    /// `finished` and `to_avoid` are as in a chapter's manifest.
    pub fn of(text: &str, finished: &'a [String], to_avoid: &'a [String]) -> Self {
        // Under any alias, the last word of a path must stand somewhere.
        let is_named = |path: &&str| has_word(text, path.rsplit("::").next().unwrap_or(path));
        Self {
            finished: finished.iter().collect(),
            to_avoid: to_avoid.iter().filter(|path| is_named(&path.as_str())).collect(),
            barred: BARRED.into_iter().filter(is_named).collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.finished.is_empty() && self.to_avoid.is_empty() && self.barred.is_empty()
    }

    /// Has rustc leave in its current folder what this module reads.
    pub fn flag(&self) -> String {
        let code = if self.is_empty() { String::new() } else { format!(",llvm-ir={CODE}") };
        format!("--emit=link,dep-info={RULES}{code}")
    }

    /// Those that the compiled code refers to.
    pub fn called(&self, scratch: &Path) -> Result<Calls> {
        if self.is_empty() {
            return Ok(Calls::default());
        }
        let code = read(scratch, CODE)?;
        let heads =
            code.lines().filter(|line| line.starts_with("declare ") || line.starts_with("define "));
        let symbols = heads.filter_map(|line| line.split_once('@')?.1.split('(').next());
        let paths: Vec<_> = symbols
            .map(|symbol| format!("{:#}", rustc_demangle::demangle(symbol.trim_matches('"'))))
            .collect();
        let used: Vec<_> = paths.iter().map(|path| without_modules(path)).collect();
        let those_used = |paths: &[&String]| {
            let used = paths.iter().filter(|path| used.contains(&without_modules(path)));
            used.map(|&path| path.clone()).collect()
        };
        let is_called = |part: &&str| paths.iter().any(|path| path.contains(part));
        Ok(Calls {
            finished: those_used(&self.finished),
            to_avoid: those_used(&self.to_avoid),
            barred: self.barred.iter().copied().find(is_called),
        })
    }
}

/// Of a [`PossibleCalls::flag`].
pub fn writes_code(flag: &str) -> bool {
    flag.contains(CODE)
}

/// A file other than `own`, or a variable, that the compiler read. An error if it has not said.
pub fn other_input(scratch: &Path, own: &[&str]) -> Result<Option<String>> {
    let other = |line: &str| match line.strip_prefix("# env-dep:") {
        Some(setting) => {
            let name = setting.split('=').next().filter(|&name| name != BUILD_VARIABLE)?;
            Some(format!("the variable {name}"))
        }
        // Each file has a rule of its own, with nothing after the colon.
        None => {
            Some(line.strip_suffix(':')?.replace('\\', "/")).filter(|file| !own.contains(&&**file))
        }
    };
    Ok(read(scratch, RULES)?.lines().find_map(other))
}

/// Whether it has any of the words with which code can make the compiler read something else.
pub fn may_have_other_input(text: &str) -> bool {
    let macros = ["include", "include_str", "include_bytes", "env", "option_env"];
    macros.iter().any(|word| has_word(text, word))
        || has_word(text, "mod") && has_word(text, "path")
}

fn read(scratch: &Path, name: &str) -> Result<String> {
    let bytes =
        fs::read(scratch.join(name)).with_context(|| format!("rustc did not write {name}"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Crate, type and function. A symbol names the module that defines them, which may be private.
fn without_modules(path: &str) -> String {
    let path = without_type_arguments(path).replace("::<impl ", "::");
    let path = path.split("::<").next().unwrap_or(&path).replace(['<', '>'], "");
    // A trait's own method is named by the trait.
    let path = path.rsplit(" as ").next().unwrap_or(&path);
    let parts: Vec<_> = path.split("::").collect();
    let is_kept = |(index, part): &(usize, &&str)| {
        *index == 0 || *index == parts.len() - 1 || part.starts_with(char::is_uppercase)
    };
    parts.iter().enumerate().filter(is_kept).map(|(_, part)| *part).collect::<Vec<_>>().join("::")
}

/// `Curve<f32>` becomes `Curve`.
fn without_type_arguments(path: &str) -> String {
    let (mut kept, mut depth) = (String::new(), 0);
    for letter in path.chars() {
        match letter {
            '<' if depth > 0 || kept.ends_with(char::is_alphanumeric) => depth += 1,
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => kept.push(letter),
            _ => {}
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_of_rustcs_ways_of_naming_come_to_the_public_path() {
        for (symbol, public) in [
            ("model::motion::step", "model::step"),
            ("model::clock::Limits::step", "model::Limits::step"),
            ("<model::clock::Clock>::advance", "model::Clock::advance"),
            ("model::more::<impl model::clock::Clock>::advance", "model::Clock::advance"),
            ("model::history::remember::<glam::Vec2>", "model::remember"),
            ("model::curve::Curve<T>::sample", "model::Curve::sample"),
            ("<model::curve::Curve<Option<model::Rgba>>>::sample", "model::Curve::sample"),
            ("<own::Spark as model::lifetime::Mortal>::is_dead", "model::Mortal::is_dead"),
        ] {
            assert_eq!(super::without_modules(symbol), public);
        }
    }
}
