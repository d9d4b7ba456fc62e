//! `new`: a small section that works, for its author to change, and a chapter for it if need be.

mod section;
mod template;

use std::{fs, process::ExitCode};

use anyhow::{Context, Result, bail, ensure};
use workbook::contents::{Chapter, Workbook, is_name, members};
use workbook::rust;
use workbook::system::{
    console::say,
    files,
    new_folder::{ensure_free, write_folder},
};

use crate::generated;
use template::{SIDES, Template};

/// Each has a meaning of its own in a chapter's programs.
const RESERVED: [&str; 4] = ["answers", "particle_check", "std", "tests"];

pub fn run(workbook: &Workbook, chapter: &str, section: &str) -> Result<ExitCode> {
    ensure_unused(workbook, section)?;
    let (root, existing) = (&workbook.root, workbook.chapter_named(&chapter.to_lowercase()));
    let (name, folder) = match existing {
        Some(existing) => (existing.name.as_str(), add_section(existing, section)?),
        None => (chapter, add_chapter(workbook, chapter, section)?),
    };
    generated::refresh(&Chapter::open(root, &folder)?)?;
    if existing.is_none() {
        members::add_chapter(root, &folder)?;
    }
    let pictures =
        if existing.is_none() { format!("  cargo xtask pictures {name}\n") } else { String::new() };
    say(&format!(
        "It is an example about a spring, for you to change. Run this now, and after each \
         change:\n{pictures}  cargo xtask verify {name} --record"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// A name alone selects a section or a chapter, so a second use of it would take that away.
fn ensure_unused(workbook: &Workbook, name: &str) -> Result<()> {
    ensure!(
        is_name(name),
        "`{name}` may contain only lower-case letters, digits and _, and must start with a letter"
    );
    ensure!(!rust::is_keyword(name), "`{name}` is a keyword of Rust, so choose another name");
    ensure!(
        !RESERVED.contains(&name),
        "every chapter has a module `{name}`, so choose another name"
    );
    ensure!(workbook.chapter_named(name).is_none(), "there is already a chapter called `{name}`");
    match workbook.sections().find(|section| section.name == name) {
        Some(section) => bail!("`{name}` is already the name of {}", section.label()),
        None => Ok(()),
    }
}

/// Gives the chapter's folder.
fn add_section(chapter: &Chapter, name: &str) -> Result<String> {
    chapter.require_solutions()?;
    ensure!(
        !chapter.has_shaders(),
        "the example section is in Rust, but the exercises of {} are shaders. Copy one of its \
         sections instead",
        chapter.name
    );
    let place = chapter.sections().count() + 1;
    let template =
        Template::fill_in(&chapter.root, (chapter.number, &chapter.name), (place, name))?;
    let mut said = format!("Made the section {}.{place} {}/{name}.", chapter.number, chapter.name);
    for (path, text) in section::edits(chapter, &template)? {
        let file = chapter.root.join(&path);
        said += &format!("\n  {} {path}", if file.exists() { "added to" } else { "wrote   " });
        files::replace_durably(&file, text.as_bytes())
            .with_context(|| format!("cannot write {path}"))?;
    }
    say(&said).map(|()| chapter.folder.clone())
}

/// Gives its folder.
fn add_chapter(workbook: &Workbook, name: &str, section: &str) -> Result<String> {
    let root = &workbook.root;
    ensure_unused(workbook, name)?;
    ensure!(name != section, "a chapter and its section need different names");
    let crates = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    ensure!(
        !crates.contains(&format!("name = \"{name}\"")),
        "there is already a crate called `{name}`"
    );

    let number = workbook.chapters.last().map_or(1, |last| last.number + 1);
    let template = Template::fill_in(root, (number, name), (1, section))?;
    let folders = SIDES.map(|side| format!("{side}/{}/", template.folder));
    folders.iter().try_for_each(|folder| ensure_free(&root.join(folder)))?;
    for folder in &folders {
        let own = template.all().filter_map(|(path, text)| {
            Some((path.strip_prefix(folder)?.to_owned(), text.clone().into()))
        });
        write_folder(&root.join(folder), &own.collect())?;
    }
    say(&format!(
        "Made the chapter {number} {name}, with the section {number}.1 {name}/{section}, in\n  {}",
        folders.join("\n  ")
    ))?;
    Ok(template.folder)
}
