//! `book`. mdBook gets a scratch copy of the pages, with a table of contents made from the manifests.

mod contents;
mod download;
mod exercises;
mod obscuring;
mod sketches;
mod web;

use std::{
    process::{Command, ExitCode},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use workbook::contents::Workbook;
use workbook::system::{
    console::{count, notice, say},
    files::Files,
    new_folder::write_folder,
    process::{self, Running},
};

const SITE: &str = "target/book";
const MDBOOK_SERIES: &str = "0.5";
const THEME: [(&str, &str); 3] = [
    ("book.toml", include_str!("site/book.toml")),
    (
        "workbook.css",
        concat!(
            include_str!("site/workbook.css"),
            include_str!("site/live.css"),
            include_str!("site/exercise.css")
        ),
    ),
    ("workbook.js", SCRIPT),
];
/// In one block, so that its names do not meet mdBook's.
const SCRIPT: &str = concat!(
    "\"use strict\";\n{\n",
    include_str!("site/elements.js"),
    include_str!("site/device.js"),
    include_str!("site/engine.js"),
    include_str!("site/gestures.js"),
    include_str!("site/sliders.js"),
    include_str!("site/controls.js"),
    include_str!("site/live.js"),
    include_str!("site/reading.js"),
    include_str!("site/judge.js"),
    include_str!("site/exercise.js"),
    "}\n",
);

pub fn run(workbook: &Workbook, open: bool) -> Result<ExitCode> {
    find_mdbook().with_context(|| {
        format!("the book needs mdBook {MDBOOK_SERIES}. Get it with `cargo install --locked mdbook --version ~{MDBOOK_SERIES}`")
    })?;
    let obstacle = sketches::obstacle(workbook)?;
    let editors = if obstacle.is_none() { exercises::build(workbook)? } else { Files::new() };
    let (mut source, pages) = contents::gather(workbook, obstacle.is_none(), !editors.is_empty())?;
    source.extend(editors);
    download::offer(workbook, &mut source)?;
    if obstacle.is_none() {
        source.extend(sketches::build(workbook)?);
    }
    let mut files: Files =
        source.into_iter().map(|(path, bytes)| (format!("src/{path}"), bytes)).collect();
    files.extend(THEME.map(|(path, text)| (path.to_owned(), text.into())));
    let scratch = tempfile::tempdir()?;
    write_folder(scratch.path(), &files)?;

    let (mut mdbook, site) = (Command::new("mdbook"), workbook.root.join(SITE));
    mdbook.arg("build").arg(scratch.path()).arg("--dest-dir").arg(&site);
    mdbook.args(open.then_some("--open")).env("MDBOOK_LOG", "warn");
    // In a group of its own, it would take the browser down with it.
    ensure!(
        Running::in_foreground(&mut mdbook)?.wait()?.success(),
        "mdBook could not build the site"
    );
    obstacle.inspect(|why| {
        notice(&format!("note: the book has still pictures in place of live sketches. {why}"))
    });
    say(&format!("Wrote {}. Open {}", count(pages, "page"), site.join("index.html").display()))?;
    Ok(ExitCode::SUCCESS)
}

fn find_mdbook() -> Result<()> {
    let said = process::output(Command::new("mdbook").arg("--version"), Duration::from_secs(60))?;
    let version = said.stdout.trim();
    ensure!(version.contains(&format!(" v{MDBOOK_SERIES}.")), "this is {version}");
    Ok(())
}
