//! What a reader needs to solve a shader's exercise in its page: the editor, and the judge.

use std::{fs, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use quick_xml::escape::escape;
use serde_json::{Value, json};
use workbook::contents::{Chapter, Section, Workbook};
use workbook::judge::{DEFAULT_SEED, table_check};
use workbook::system::{
    console::notice,
    files::{self, Files},
    process,
};

use super::web::{Built, as_text};

/// It stays, so that npm need not download CodeMirror for each build.
const EDITOR_FOLDER: &str = "target/book-editor";
const EDITOR: [(&str, &str); 3] = [
    ("main.js", include_str!("site/editor/main.js")),
    ("package.json", include_str!("site/editor/package.json")),
    ("package-lock.json", include_str!("site/editor/package-lock.json")),
];
const NPM_LIMIT: Duration = Duration::from_secs(600);

/// Empty if no chapter has shaders, or if the editor cannot be built.
pub fn build(workbook: &Workbook) -> Result<Files> {
    let chapters: Vec<_> =
        workbook.chapters.iter().filter(|chapter| chapter.has_shaders()).collect();
    let mut files = Files::new();
    match (!chapters.is_empty()).then(|| editor(workbook)) {
        Some(Ok(editor)) => files.insert("sketches/editor.js".into(), editor),
        Some(Err(why)) => {
            notice(&format!(
                "note: the lessons have no editors. Those need npm, and at first the network: {why:#}"
            ));
            return Ok(files);
        }
        None => return Ok(files),
    };
    notice("Building the checks for the web.");
    for chapter in chapters {
        let built = Built::new(workbook, [format!("--package={}-web", chapter.name)])?;
        let script = format!(
            "startJudge(\"{}\", {});\n",
            as_text(&built.module(&format!("{}_web", chapter.name))?),
            requests(chapter)?
        );
        files.insert(format!("sketches/judge-{}.js", chapter.name), script.into());
    }
    Ok(files)
}

fn editor(workbook: &Workbook) -> Result<Vec<u8>> {
    let folder = workbook.root.join(EDITOR_FOLDER);
    for (name, text) in EDITOR {
        files::replace(&folder.join(name), text.as_bytes())?;
    }
    for words in [
        &["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"][..],
        &["run", "bundle"],
    ] {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        let output = process::output(npm.current_dir(&folder).args(words), NPM_LIMIT)?;
        ensure!(output.succeeded(), "{:.300}", output.stderr.trim());
    }
    let licence = fs::read_to_string(folder.join("node_modules/@codemirror/view/LICENSE"))?;
    let bundle = fs::read_to_string(folder.join("editor.js")).context("npm wrote no editor")?;
    Ok(format!("/* CodeMirror, https://codemirror.net\n\n{licence}*/\n{bundle}").into())
}

/// By section: all that the chapter's `web` crate is asked, except for the answer.
fn requests(chapter: &Chapter) -> Result<Value> {
    let mut requests = json!({});
    for section in chapter.sections() {
        // Whatever else an instructor keeps beside the tables must not be published.
        let fixtures = chapter.tables().only(&table_check::try_public(&[section])?);
        let combinations: Vec<_> =
            section.combinations()?.iter().map(ToString::to_string).collect();
        requests[&section.name] = json!({
            "section": section.name,
            "fixtures": fixtures,
            "seed": DEFAULT_SEED,
            "mistakes": section.fingerprints()?,
            "combinations": combinations,
        });
    }
    Ok(requests)
}

/// What `exercise.js` looks for. `up` leads from the page to the site's top.
pub fn markup(section: Section<'_>, up: &str) -> Result<String> {
    let facts = json!({
        "folder": format!("{up}sketches/"),
        "chapter": section.chapter.name,
        "section": section.name,
        "file": section.exercise(),
        "starter": section.starter()?,
        "hints": section.hints,
    });
    Ok(format!(
        "\n## Solve it here\n\n<div class=\"exercise\" data-facts=\"{}\"><noscript>The editor needs JavaScript.</noscript></div>\n",
        escape(facts.to_string())
    ))
}
