//! What a chapter's files become when it gets one more section.

use anyhow::{Context, Result, ensure};
use workbook::contents::Chapter;

use super::template::Template;

/// Each path with its new text. The manifest comes last, because it makes the section part of the chapter.
pub fn edits(chapter: &Chapter, template: &Template) -> Result<Vec<(String, String)>> {
    let mut edits = Vec::from_iter(template.of_section.clone());
    for (path, _) in &edits {
        let is_free = chapter.root.join(path).symlink_metadata().is_err();
        ensure!(
            is_free,
            "{path} is already there, so nothing was written. Move it away, or choose another name"
        );
    }
    let additions: [(String, Addition); 4] = [
        (chapter.answers_file(), with_entry),
        (chapter.file("README.md"), with_row),
        (chapter.mistakes_file(), with_tables),
        (chapter.file("chapter.toml"), with_tables),
    ];
    for (path, add) in additions {
        let (own, model) = (chapter.read(&path)?.text, template.of_chapter.get(&path));
        let text = model.and_then(|model| add(&own, model));
        let text = text.with_context(|| {
            format!(
                "nothing was written: {path} is too different from the template, so a section \
                cannot be added to it"
            )
        })?;
        edits.push((path, text));
    }
    Ok(edits)
}

/// Takes a chapter's own file and the template's.
type Addition = fn(&str, &str) -> Option<String>;

/// At the end of the list of answers.
fn with_entry(own: &str, model: &str) -> Option<String> {
    let entry = &model[model.find("        #[cfg")?..model.rfind("    ]")?];
    let (list, rest) = own.split_at(own.rfind("\n    ]")?);
    Some(format!("{list}\n{}{rest}", entry.trim_end()))
}

/// Under the last row that links to a lesson, or else at the end.
fn with_row(own: &str, model: &str) -> Option<String> {
    let is_row = |line: &&str| line.starts_with("| [") && line.contains(".md)");
    let mut lines: Vec<_> = own.lines().collect();
    let last = lines.iter().rposition(is_row);
    lines.insert(last.map_or(lines.len(), |last| last + 1), model.lines().find(is_row)?);
    Some(lines.join("\n") + "\n")
}

/// At the end. TOML joins them to the earlier tables of their name, wherever those stand.
fn with_tables(own: &str, model: &str) -> Option<String> {
    Some(format!("{}\n{}", own.trim_end(), &model[model.find("\n[[")?..]))
}
