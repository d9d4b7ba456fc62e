//! The workbook's own code for a section, which a student might paste in.

use anyhow::Result;
use particle_formats::Source;
use walkdir::WalkDir;
use workbook::contents::{Language, Section};

use crate::code::tokens;

/// If the solutions are at hand.
pub fn solution(section: Section<'_>) -> Result<Option<Source>> {
    let solution = section.chapter.has_solutions().then(|| section.read_solution()).transpose()?;
    Ok(solution.map(|source| Source { name: "The solution".to_owned(), ..source }))
}

/// The libraries' functions that are finished versions of the section's gaps.
pub fn finished(section: Section<'_>) -> Result<Vec<Source>> {
    let mut found = Vec::new();
    for path in &section.finished {
        let parts: Vec<_> = path.split("::").collect();
        let [library, .., name] = parts[..] else { continue };
        let owner =
            Some(parts[parts.len() - 2]).filter(|owner| owner.starts_with(char::is_uppercase));
        let folder = section.chapter.root.join("chapters/common").join(library).join("src");
        let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        for file in files.filter(|file| file.path().extension() == Some("rs".as_ref())) {
            let code = section.chapter.read(&file.path().to_string_lossy())?.text;
            let is_owners = |line: &str| {
                let is_heading = line.starts_with("impl") || line.starts_with("pub trait");
                is_heading && line.split([' ', '<', ':']).any(|word| Some(word) == owner)
            };
            if code.contains(&format!("fn {name}"))
                && (owner.is_none() || code.lines().any(is_owners))
            {
                let name_it = |text| Source { name: format!("The library's {path}"), text };
                found.extend(functions(&code, name).into_iter().map(name_it));
            }
        }
    }
    Ok(found)
}

fn functions(code: &str, name: &str) -> Vec<String> {
    let (tokens, lines) = (tokens::of_code(code, Language::Rust), Vec::from_iter(code.lines()));
    let starts =
        (1..tokens.len()).filter(|&at| [tokens[at - 1].text, tokens[at].text] == ["fn", name]);
    let text = |at: usize| {
        let last = tokens[at + tokens::item_length(&tokens[at..]) - 1];
        textwrap::dedent(&lines[tokens[at].line..=last.line].join("\n"))
    };
    starts.map(text).collect()
}
