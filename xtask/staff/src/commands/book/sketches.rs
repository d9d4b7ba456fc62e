//! The chapters' solution binaries, built for the web.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};
use workbook::contents::{Section, Workbook};
use workbook::system::{cargo::rustc, console::notice, files::Files, process};

use super::{
    obscuring::obscure,
    web::{Built, LIMIT, TARGET, as_text},
};

/// Why they cannot be built, if they cannot.
pub fn obstacle(workbook: &Workbook) -> Result<Option<String>> {
    if workbook.chapters.iter().any(|chapter| !chapter.has_solutions()) {
        return Ok(Some(
            "Those are made from solutions/, which this workbook does not have.".into(),
        ));
    }
    let mut ask = Command::new(rustc());
    let folder =
        process::output(ask.args(["--print", "target-libdir", "--target", TARGET]), LIMIT)?;
    let is_installed = Path::new(folder.stdout.trim()).is_dir();
    Ok((!is_installed)
        .then(|| format!("For those, run `rustup target add {TARGET}` and build again.")))
}

pub fn build(workbook: &Workbook) -> Result<Files> {
    notice("Building the sketches for the web. The first time takes a few minutes.");
    let targets = workbook.chapters.iter().flat_map(|chapter| {
        [format!("--package={}", chapter.name), format!("--bin={}-solution", chapter.name)]
    });
    let built = Built::new(workbook, targets)?;
    // miniquad's half of the window, in the very version that the sketches were built with.
    let mut files =
        Files::from([("sketches/gl.js".into(), built.file_of_crate("miniquad", "js/gl.js")?)]);
    for chapter in &workbook.chapters {
        let mut module = built.module(&format!("{}-solution", chapter.name))?;
        for file in chapter.sections().filter(|_| chapter.has_shaders()).map(Section::solution) {
            obscure(&mut module, &fs::read(workbook.root.join(&file))?).context(file)?;
        }
        let script = format!("play(\"{}\");\n", as_text(&module));
        files.insert(format!("sketches/solution-{}.js", chapter.name), script.into());
    }
    Ok(files)
}
