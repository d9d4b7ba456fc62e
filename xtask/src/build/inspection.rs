//! What rustc found an answer to use. Asking it, and not the text, sees through aliases and macros.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};

const RULES: &str = "answer.d";
const CODE: &str = "answer.ll";
pub const FILES: [&str; 2] = [RULES, CODE];

/// Has rustc leave in its current folder what the functions below read.
pub fn flag(with_calls: bool) -> String {
    let code = if with_calls { format!(",llvm-ir={CODE}") } else { String::new() };
    format!("--emit=link,dep-info={RULES}{code}")
}

/// A file that the compiler read, other than `own`.
pub fn other_file(scratch: &Path, own: &[&str]) -> Result<Option<String>> {
    let rules = read(scratch, RULES)?;
    // Each file has a rule of its own, with nothing after the colon.
    let files = rules.lines().filter(|line| !line.starts_with("# env-dep:"));
    let mut files = files.filter_map(|line| Some(line.strip_suffix(':')?.replace('\\', "/")));
    Ok(files.find(|file| !own.contains(&file.as_str())))
}

/// Those of `functions` that the answer's code refers to.
pub fn calls(scratch: &Path, functions: &[&String]) -> Result<Vec<String>> {
    if functions.is_empty() {
        return Ok(Vec::new());
    }
    let code = read(scratch, CODE)?;
    let heads =
        code.lines().filter(|line| line.starts_with("declare ") || line.starts_with("define "));
    let symbols = heads.filter_map(|line| line.split_once('@')?.1.split('(').next());
    let paths =
        symbols.map(|symbol| format!("{:#}", rustc_demangle::demangle(symbol.trim_matches('"'))));
    let used: BTreeSet<_> = paths.map(|path| without_modules(&path)).collect();
    let is_used = |function: &&&String| used.contains(&without_modules(function));
    Ok(functions.iter().filter(is_used).map(|&function| function.clone()).collect())
}

fn read(scratch: &Path, name: &str) -> Result<String> {
    let bytes = fs::read(scratch.join(name)).with_context(|| format!("rustc left no {name}"))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Crate, type and function. A symbol names the module that defines them, which may be private.
fn without_modules(path: &str) -> String {
    let path = path.split("::<").next().unwrap_or(path).replace(['<', '>'], "");
    let parts: Vec<_> = path.split("::").collect();
    let is_kept = |(index, part): &(usize, &&str)| {
        *index == 0 || *index == parts.len() - 1 || part.starts_with(char::is_uppercase)
    };
    parts.iter().enumerate().filter(is_kept).map(|(_, part)| *part).collect::<Vec<_>>().join("::")
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_of_rustcs_ways_of_naming_come_to_the_public_path() {
        for (symbol, public) in [
            ("model::motion::step", "model::step"),
            ("model::clock::Limits::step", "model::Limits::step"),
            ("<model::clock::Clock>::advance", "model::Clock::advance"),
            ("model::history::remember::<glam::Vec2>", "model::remember"),
        ] {
            assert_eq!(super::without_modules(symbol), public);
        }
    }
}
