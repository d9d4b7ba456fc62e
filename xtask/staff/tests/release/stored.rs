//! The files that users have from the release.

use std::{fs, process::Command};

use crate::{
    common::{copy, root, target},
    release::{Release, items, json, printed, text, xtask},
};

#[test]
#[ignore = "builds every chapter"]
fn its_answers_pass_with_todays_tables_and_with_its_own() {
    let release = Release::unpack();
    let (workbook, sections) = (release.todays_workbook(), release.shown("sections"));
    copy(&release.path("stored/solutions"), &workbook.join("exercises"));
    let assert_all_pass = || {
        let verdicts = json(&workbook, "test --all");
        for id in items(&sections).iter().map(|section| &section["id"]) {
            let verdict = items(&verdicts).iter().find(|verdict| verdict["id"] == *id).unwrap();
            assert_eq!(verdict["status"], "passed", "{verdict:#}");
        }
    };
    assert_all_pass();
    copy(&release.path("stored/fixtures"), &workbook.join("fixtures"));
    assert_all_pass();
}

#[test]
fn its_manifests_and_recorded_starters_open() {
    let release = Release::unpack();
    let (workbook, sections) = (release.path("stored"), release.shown("sections"));
    let folders = fs::read_dir(workbook.join("chapters")).unwrap().flatten();
    let members = folders.map(|folder| format!("chapters/{}", folder.file_name().display()));
    let manifest = format!("[workspace]\nmembers = {:?}", Vec::from_iter(members));
    fs::write(workbook.join("Cargo.toml"), manifest).unwrap();
    for first in items(&sections).iter().filter(|section| text(&section["number"]).ends_with(".1"))
    {
        let chapter = text(&first["id"]).split_once('/').unwrap().0;
        printed(&mut xtask(&workbook, &format!("reset {chapter}")), &[0]);
    }
    let today = json(&workbook, "list");
    assert_eq!(items(&today).len(), items(&sections).len());
    for (is, was) in items(&today).iter().zip(items(&sections)) {
        for (field, value) in was.as_object().unwrap() {
            assert_eq!(is[field], *value);
        }
    }
}

#[test]
#[ignore = "builds a chapter"]
fn its_grades_are_read_and_kept() {
    let release = Release::unpack();
    let before = fs::read(release.path("grades/grades.csv")).unwrap();
    let mut grade = xtask(root(), "grade --chapters 1 --no-sandbox --out");
    let (said, _) = printed(grade.args(["grades", "class"].map(|name| release.path(name))), &[0]);
    assert_eq!(fs::read(release.path("grades/grades.csv")).unwrap(), before, "{said}");
    assert!(said.contains("No score has changed"), "{said}");
}

/// The release's own program makes the update. Chapter 2 is not in the new handout, and stays old.
#[test]
#[ignore = "builds the release's xtask, and today's"]
fn its_handout_takes_an_update_and_keeps_the_students_work() {
    let release = Release::unpack();
    let (handout, own_build) = (release.path("handout"), release.path("target"));
    printed(xtask(root(), "handout --chapters 1").arg(release.path("new.zip")), &[0]);
    // Other people's crates are the same in both.
    copy(&target().join("harness"), &own_build.join("harness"));
    let says = |words: &str, status, phrase: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&handout).env("CARGO_TARGET_DIR", &own_build);
        let (out, err) = printed(cargo.arg("xtask").args(words.split(' ')), &[status]);
        assert!(out.contains(phrase) || err.contains(phrase), "{words}:\n{out}{err}");
    };
    let work = [
        "exercises/01-motion/drift.rs",
        "exercises/02-memory/clock.rs",
        ".workbook/backups/motion/step/0001.rs",
    ];
    let read_work = || work.map(|file| fs::read(handout.join(file)).unwrap());
    let before = read_work();

    says("update ../new.zip", 0, "Updated");
    assert_eq!(read_work(), before);
    says("test 1.1", 0, "motion/drift: passed");
    says("undo 1.2", 0, "has been restored");
    says("test 1.2", 0, "motion/step: passed");
    says("list", 0, "3 of 10 sections pass");
    says("test 2.1", 0, "memory/clock: passed");
    says("run 2 --table", 2, "a handout that includes this chapter");
    says("update ../new.zip", 0, "already up to date");

    printed(xtask(root(), "handout --chapters 2").arg(release.path("newer.zip")), &[0]);
    says("update ../newer.zip", 0, "Changed: chapters/02-memory/src/lib.rs");
    says("test 2.1", 0, "memory/clock: passed");
    assert!(handout.join("chapters/02-memory/src/sections/mod.rs").exists());
    assert_eq!(read_work(), before);
}
