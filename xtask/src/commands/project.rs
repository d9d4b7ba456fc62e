//! `project`: a Cargo project of the student's own, made from a chapter's template.

use std::{
    fs,
    path::{self, Component, Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};
use particle_formats::Source;
use workbook::contents::{Chapter, Project, Workbook, did_you_mean};
use workbook::rust;
use workbook::system::{
    console::{printable, say, wrap},
    files::{self, Files},
    new_folder::{ensure_free, write_folder},
};

/// What the template cannot have, because it is a member of the workbook's workspace.
const MANIFEST_END: &str = "
# Particles are slow without optimisation.
[profile.dev]
opt-level = 1

# The project is not part of any workspace in a folder above it.
[workspace]
";

pub fn run(workbook: &Workbook, folder: &Path, ready: Option<&str>) -> Result<ExitCode> {
    let found = workbook.chapters.iter().find_map(|one| Some((one, one.project.as_ref()?)));
    let (chapter, project) = found.context(
        "this needs the chapter about effects, which this workbook does not have. \
         docs/book/project.md shows how to start a project without it",
    )?;
    let (root, place) = (fs::canonicalize(&workbook.root)?, real_path(folder)?);
    let name = package_name(&files::name(&place), &chapter.read("Cargo.lock")?.text);
    ensure!(
        !place.starts_with(&root),
        "{} is inside the workbook, and your project must be outside it. Try: cargo xtask project ../{name}",
        folder.display()
    );
    ensure_free(&place)?;
    let (effect, which) = effect(chapter, project, ready)?;

    let to_root = relative(&place, &root).unwrap_or_else(|| workbook.root.clone());
    let template = chapter.read(&format!("{}/Cargo.toml", project.template))?;
    let mut files = Files::from([
        (".gitignore".into(), "/target\n".into()),
        // It has the versions that the workbook was tested with. Cargo removes what is not needed.
        ("Cargo.lock".into(), chapter.read("Cargo.lock")?.text.into()),
        ("Cargo.toml".into(), manifest(&template.text, &name, &to_root, project).into()),
        ("effect.toml".into(), effect.text.into()),
    ]);
    for file in files::entries(&root.join(&project.template).join("src")) {
        let path = format!("src/{}", files::name(&file));
        files.insert(
            path.clone(),
            chapter.read(&format!("{}/{path}", project.template))?.text.into(),
        );
    }
    write_folder(&place, &files)?;

    let shown = printable(&folder.display().to_string());
    say(&wrap("", &format!("Made the project {name} in {shown}, with {which}.")))?;
    say(&format!(
        "Go to that folder, and run:\n  cargo run --release\n{}",
        wrap("", "Then edit effect.toml there. The window shows each change when you save.")
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// The effect's file, and words for it.
fn effect(chapter: &Chapter, project: &Project, ready: Option<&str>) -> Result<(Source, String)> {
    let studio = chapter.sections().find(|section| section.name == project.section);
    let studio = studio.context("[project] in chapter.toml names no section of its chapter")?;
    let name = match ready {
        Some(name) => name.to_lowercase(),
        None => match studio.read_exercise()? {
            own if own.text.trim() == studio.starter()?.trim() => project.default.clone(),
            own => return Ok((own, format!("a copy of your {}", studio.name))),
        },
    };
    let all = files::entries(&chapter.root.join(&project.ready));
    let all: Vec<_> = all.iter().map(|file| files::name(file)).collect();
    let names: Vec<_> = all.iter().filter_map(|file| file.strip_suffix(".toml")).collect();
    if !names.contains(&&*name) {
        bail!("there is no ready effect `{}`: {}", printable(&name), did_you_mean(&name, &names));
    }
    let why =
        ready.map_or(format!(", because {} is not started", studio.label()), |_| String::new());
    let source = chapter.read(&format!("{}/{name}.toml", project.ready))?;
    Ok((source, format!("the ready effect {name}{why}")))
}

/// The template's manifest, with the project's name, and with paths that lead to the workbook.
fn manifest(template: &str, name: &str, to_root: &Path, project: &Project) -> String {
    let up = "../".repeat(project.template.split('/').count());
    let to_root = to_root.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
    // A string of JSON is also one of TOML.
    let quoted = serde_json::Value::from(to_root + "/").to_string();
    let line = |line: &str| match line.starts_with("name = ") {
        true => format!("name = \"{name}\"\n"),
        false => line.replace(&format!("\"{up}"), &quoted[..quoted.len() - 1]) + "\n",
    };
    template.lines().map(line).collect::<String>() + MANIFEST_END
}

/// A name that Cargo accepts, as near to the folder's as possible. `lock` names the crates in use.
fn package_name(folder: &str, lock: &str) -> String {
    // The names of Cargo's own folders, and of Rust's own crates.
    const RESERVED: [&str; 8] =
        ["build", "deps", "examples", "incremental", "alloc", "core", "std", "test"];
    let folder = folder.to_ascii_lowercase();
    let words = folder.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let is_free = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && !rust::is_keyword(&name)
        && !RESERVED.contains(&&*name)
        && !lock.replace('-', "_").contains(&format!("name = \"{name}\"\n"));
    match &*name {
        _ if is_free => name,
        "" => "my_game".to_owned(),
        _ => format!("my_{name}"),
    }
}

/// Without links and `..`, although its end may not exist yet.
fn real_path(path: &Path) -> Result<PathBuf> {
    let path = path::absolute(path).context("the project needs the name of a folder")?;
    let mut real = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            part => real.push(part),
        }
        if real.has_root() {
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    Ok(real)
}

/// The way from one folder to another, so that they can be moved together. `None` if they are on
/// different drives.
fn relative(from: &Path, to: &Path) -> Option<PathBuf> {
    let shared = from.ancestors().find(|folder| to.starts_with(folder))?;
    let up = from.strip_prefix(shared).ok()?.components().map(|_| Component::ParentDir);
    Some(up.chain(to.strip_prefix(shared).ok()?.components()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_name_that_cargo_accepts() {
        let name = |folder| package_name(folder, "name = \"quad-rand\"\n");
        let folders = ["My Game!", "2d", "игра", "loop", "build", "quad-rand", "sparks"];
        let wanted =
            ["my_game", "my_2d", "my_game", "my_loop", "my_build", "my_quad_rand", "sparks"];
        assert_eq!(folders.map(name), wanted);
    }

    #[test]
    fn the_manifest_leads_to_a_workbook_with_any_name() {
        let project = Project {
            template: "a/b".into(),
            section: String::new(),
            ready: String::new(),
            default: String::new(),
        };
        let to_root = relative(Path::new("/home/games/one"), Path::new("/home/Zoë's \"book\""));
        let template = "[package]\nname = \"x\"\n[dependencies]\nc = { path = \"../../c\" }\n";
        let written: toml::Table =
            manifest(template, "one", &to_root.unwrap(), &project).parse().unwrap();
        assert_eq!(written["package"]["name"].as_str(), Some("one"));
        assert_eq!(written["dependencies"]["c"]["path"].as_str(), Some("../../Zoë's \"book\"/c"));
    }
}
