//! The names and numbers that the release's manual and commands show.

use std::{fs, process::Command};

use crate::{
    common::{copy, root, target},
    release::{Release, items, json, printed, text, xtask},
};

#[test]
#[ignore = "builds every chapter"]
fn its_sections_keep_their_ids_numbers_short_names_files_and_mistakes() {
    let release = Release::unpack();
    let workbook = release.todays_workbook();
    let today = json(&workbook, "list");
    for was in items(&release.shown("sections")) {
        let id = text(&was["id"]);
        let is = items(&today).iter().find(|section| section["id"] == id).expect(id);
        for field in ["number", "lesson", "exercise", "solution", "studio"] {
            assert_eq!(is[field], was[field], "{id}");
        }
        for mistake in items(&was["mistakes"]) {
            assert!(items(&is["mistakes"]).contains(mistake), "{id} has lost {mistake}");
        }
        let short_name = id.split_once('/').unwrap().1;
        // The release too takes `forces` for the chapter.
        let meant = if short_name == "forces" { "9.1 forces/" } else { id };
        let (hint, _) = printed(&mut xtask(&workbook, &format!("hint {short_name}")), &[0]);
        assert!(hint.contains(meant), "{short_name}: {hint}");
    }
}

#[test]
#[ignore = "builds every chapter"]
fn its_commands_keep_their_flags() {
    for (command, flags) in Release::unpack().shown("flags").as_object().unwrap() {
        let (help, _) = printed(&mut xtask(root(), &format!("{command} --help")), &[0]);
        let words: Vec<_> =
            help.split(|letter: char| !letter.is_alphabetic() && letter != '-').collect();
        for flag in items(flags) {
            assert!(words.contains(&text(flag)), "`{command}` has lost {flag}");
        }
    }
}

#[test]
#[ignore = "builds every chapter"]
fn its_json_keeps_its_fields() {
    for (command, fields) in Release::unpack().shown("fields").as_object().unwrap() {
        let today = json(root(), command);
        for field in items(fields) {
            assert!(today.pointer(text(field)).is_some(), "`{command}` has lost {field}");
        }
    }
}

#[test]
#[ignore = "builds every chapter"]
fn its_scenes_give_the_same_tables() {
    let release = Release::unpack();
    for run in items(&release.shown("tables")) {
        let mut command = xtask(root(), text(&run["command"]));
        command.arg("--scene").arg(release.path("stored").join(text(&run["scene"])));
        assert_eq!(printed(&mut command, &[0]).0, text(&run["table"]), "{command:?}");
    }
}

#[test]
#[ignore = "compiles macroquad"]
fn its_project_of_your_own_compiles() {
    let release = Release::unpack();
    let (project, model) = (release.path("sparks"), root().join("chapters/common/particle_model"));
    copy(&release.path("project.rs"), &project.join("src/main.rs"));
    copy(&root().join("Cargo.lock"), &project.join("Cargo.lock"));
    let package = "[package]\nname = 'sparks'\nedition = '2024'\n[dependencies]\nmacroquad = '0.4'";
    fs::write(project.join("Cargo.toml"), format!("{package}\nparticle_model.path = {model:?}"))
        .unwrap();
    let mut check = Command::new(env!("CARGO"));
    printed(check.current_dir(project).arg("check").env("CARGO_TARGET_DIR", target()), &[0]);
}
