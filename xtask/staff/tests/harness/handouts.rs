//! `handout` and `update`. The handouts lie in folders of the toy that they are made from.

use std::fs;

use crate::{
    class::{RIGHT, zip},
    toy::{DOUBLE, TABLE, TOTAL, Toy, double},
};

const LESSON: &str = "chapters/01-sums/double.md";
const SCENE: &str = "chapters/01-sums/scene.toml";
const INVENTORY: &str = "chapters/handout.toml";

fn handed_out() -> Toy {
    let toy = Toy::new();
    toy.run("handout mine").expect(0, &["1 chapter, 2 sections"]);
    toy
}

fn mine(path: &str) -> String {
    format!("mine/{path}")
}

#[test]
fn a_handout_has_starters_and_no_answer_and_still_diagnoses_and_compares() {
    let toy = Toy::new();
    let starter = toy.text(DOUBLE);
    toy.solve(DOUBLE);
    for stray in [
        "fixtures/01-sums/double.py",
        "chapters/01-sums/exam.md",
        "chapters/01-sums/src/lib.rs~",
        "grades.csv",
    ] {
        toy.write(stray, "secret");
    }
    toy.run("handout mine")
        .expect(0, &["has been edited, but the handout gets the recorded starter"]);
    let inventory = toy.text(&mine(INVENTORY));
    let paths: Vec<_> = inventory
        .lines()
        .filter_map(|line| line.trim_end_matches(',').strip_suffix('"')?.rsplit(' ').next())
        .collect();
    insta::assert_snapshot!("contents", paths.join("\n"));
    assert_eq!(toy.text(&mine(DOUBLE)), starter);

    toy.write(&mine(DOUBLE), double("number * number"));
    toy.run_in("mine", "test").expect(1, &["match a known mistake"]);
    toy.run_in("mine", "run --compare").expect(0, &["Some(441.0) beside Some(42.0) with 1"]);
    toy.write(&mine(TOTAL), "pub fn total(_: &[u32]) -> u32 { 0 }");
    for (body, expected) in [(RIGHT, "Some(42.0) with 2"), ("todo!()", "None with 1")] {
        toy.write(&mine(DOUBLE), double(body));
        toy.run_in("mine", "run sums --compare").expect(0, &[expected]);
    }
    toy.write(&mine(DOUBLE), double(RIGHT));
    assert!(!toy.run_in("mine", "test 1.1").out.contains("You have changed"));
    for words in ["test --solution", "handout again", "mistake 1.1"] {
        toy.run_in("mine", words).expect(2, &["no solutions/"]);
    }
}

#[test]
fn it_writes_only_where_there_is_nothing() {
    let toy = Toy::new();
    toy.write("hidden/.notes", "kept");
    toy.write("old.zip", "kept");
    for words in [
        "handout hidden",
        "handout old.zip",
        "handout .",
        "handout Cargo.toml",
        "autograder old.zip",
    ] {
        toy.run(words).expect(2, &["is not an empty folder"]);
    }
    assert_eq!(
        (fs::read_dir(toy.path("hidden")).unwrap().count(), &*toy.text("old.zip")),
        (1, "kept")
    );
    fs::create_dir(toy.path("empty")).unwrap();
    toy.run("handout empty --chapters 01-sums,1-1").expect(0, &[]);
}

#[test]
fn an_update_brings_corrections_and_never_replaces_work() {
    let toy = handed_out();
    let work = double(RIGHT).replace('\n', "\r\n");
    toy.write(&mine(DOUBLE), &work);
    toy.write(&mine(TOTAL), toy.text(TOTAL).replace('\n', "\r\n"));
    toy.write(&mine(LESSON), "my notes");
    toy.write(&mine(SCENE), "my scene");
    for starter in [DOUBLE, TOTAL] {
        toy.write(starter, toy.text(starter) + "// Corrected.\n");
    }
    toy.run("verify --record").expect(0, &[]);
    toy.write(LESSON, "corrected");
    toy.write(TABLE, toy.text(TABLE) + "four,4,8\n");
    fs::remove_file(toy.path("chapters/01-sums/README.md")).unwrap();
    toy.run("handout newer.zip").expect(0, &[]);

    let aside = format!(".workbook/updates/0001/{LESSON}");
    toy.run_in("mine", "update ../newer.zip").expect(
        0,
        &[
            &format!("Changed: {TABLE}"),
            "Removed: chapters/01-sums/README.md",
            &format!("The new starter is in {DOUBLE}.new"),
            &format!("{TOTAL} has a new starter"),
            &aside,
        ],
    );
    assert_eq!(toy.text(&mine(DOUBLE)), work);
    assert_eq!(toy.text(&mine(&format!("{DOUBLE}.new"))), toy.text(DOUBLE));
    for file in [TOTAL, TABLE, LESSON] {
        assert_eq!(toy.text(&mine(file)), toy.text(file));
    }
    assert_eq!([toy.text(&mine(&aside)), toy.text(&mine(SCENE))], ["my notes", "my scene"]);
    assert!(!toy.path("mine/chapters/01-sums/README.md").exists());
    toy.run_in("mine", "update ../newer.zip").expect(0, &["already up to date"]);
    toy.run_in("mine", "test 1.1").expect(0, &["all 4 checks"]);
}

#[test]
fn a_handout_of_other_chapters_adds_to_those_that_are_there() {
    let toy = handed_out();
    let listed = "format = 1\nmade = 9999999999\nfiles = []";
    toy.write(
        "more.zip",
        zip(&[
            ("week 2/chapters/handout.toml", listed),
            ("week 2/exercises/02-more/more.rs", "new"),
            ("week 2/README.md", "| [2 `more`](x) | More |\n"),
        ]),
    );
    toy.run_in("mine", "update ../more.zip").expect(0, &["New chapter: chapters/02-more"]);
    assert_eq!(toy.text("mine/exercises/02-more/more.rs"), "new");
    assert!(
        toy.path(&mine(TABLE)).exists() && toy.text("mine/README.md").starts_with("| [1 `sums`]")
    );
}

#[test]
fn a_bad_update_changes_nothing() {
    let toy = handed_out();
    let before = toy.text(&mine(INVENTORY));
    let lesson = (LESSON, "changed");
    let listed = |text| (INVENTORY, text);
    let newer = listed("format = 1\nmade = 9999999999");
    for (entries, cause) in [
        (&[lesson][..], "it is not a handout"),
        (&[lesson, listed("format = 1\nmade = 5")], "is older"),
        (&[lesson, listed("format = 2")], "the format is 2"),
        (&[lesson, listed(&before)], "it is incomplete"),
        (&[lesson, newer, ("../escaped", "")], "points outside the zip"),
        (&[lesson, newer, ("link", "->/")], "is a link"),
        (&[lesson, newer, lesson], "is in the handout twice"),
        (&[lesson, newer, ("old/chapters/handout.toml", "")], "several handouts"),
        (&[newer, ("chapters/01-other/a.md", "")], "but this workbook has chapters/01-sums"),
    ] {
        toy.write("bad.zip", zip(entries));
        toy.run_in("mine", "update ../bad.zip").expect(2, &["nothing was changed", cause]);
    }
    toy.run_in("mine", "update .").expect(2, &["this workbook itself"]);
    toy.run_in("mine", "update nowhere").expect(2, &["no such folder or zip"]);
    toy.run("update mine").expect(2, &["use git"]);
    assert_eq!([toy.text(&mine(INVENTORY)), toy.text(&mine(LESSON))], [before, toy.text(LESSON)]);
}
