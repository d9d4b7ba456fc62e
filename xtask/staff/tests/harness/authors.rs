//! `verify`.

use std::fs;

use crate::toy::{DOUBLE, MISTAKES, Toy};

const RECORDED: &str = "chapters/01-sums/recorded.toml";

#[test]
fn a_sound_workbook_is_verified_and_recording_it_again_gives_the_same_file() {
    let toy = Toy::new();
    toy.run("verify").expect(0, &["1.1 sums/double: ok, 3 known mistakes", "Verified."]);
    for file in [RECORDED, "chapters/01-sums/combinations.tsv"] {
        let recorded = toy.text(file);
        fs::remove_file(toy.path(file)).unwrap();
        toy.run("verify").expect(1, &["--record"]);
        toy.run("verify --record").expect(0, &["wrote"]);
        assert_eq!(toy.text(file), recorded);
    }
}

#[test]
fn a_solved_starter_is_refused_and_never_recorded() {
    let toy = Toy::new();
    let recorded = toy.text(RECORDED);
    toy.solve(DOUBLE);
    toy.run("verify --record").expect(1, &["the starter's verdict must be \"not started\""]);
    assert_eq!(toy.text(RECORDED), recorded);
}

#[test]
fn a_changed_starter_or_mistake_makes_the_recording_stale() {
    for (file, find, replacement) in
        [(DOUBLE, "double it", "twice"), (MISTAKES, "2.0 + number", "3.0 + number")]
    {
        let toy = Toy::new();
        toy.edit(file, find, replacement);
        toy.run("verify").expect(1, &["recorded.toml is out of date"]);
    }
}

#[test]
fn mistakes_must_be_caught_and_told_apart() {
    let toy = Toy::new();
    toy.edit(MISTAKES, "2.0 + number", "number.powi(2)");
    toy.edit(MISTAKES, "iter().skip(1)", "iter().rev()");
    toy.edit(MISTAKES, "What is a total?", "");
    toy.run("verify").expect(
        1,
        &[
            "`two-more` gives the same outputs as `squared`",
            "`skips-first` is not caught by any check",
            "`product` must be explained in two",
        ],
    );
}

#[test]
fn probes_that_would_give_a_mutant_a_wrong_name_are_refused() {
    let toy = Toy::with_own_build();
    // Squaring 1 changes nothing.
    toy.edit("chapters/01-sums/src/sections/double.rs", "[0.7, -3.0, 11.0]", "[1.0]");
    toy.run("verify --record")
        .expect(1, &["with `1.0 * number` in line 4 would be named `squared`"]);
}

#[test]
fn another_way_of_making_a_mistake_gets_its_name() {
    let toy = Toy::new();
    let also = |edit: &str| format!("also = [[['2.0 * number', '{edit}']]]\nname = \"two-more\"");
    toy.edit(MISTAKES, "name = \"two-more\"", &also("number.powi(2)"));
    toy.run("verify --record").expect(
        1,
        &["`also` number 1 of the mistake `two-more` gives the same outputs as `squared`"],
    );
    toy.edit(MISTAKES, "number.powi(2)", "number + 3.0");
    toy.run("verify --record --thorough").expect(0, &["3 known mistakes, ", " observations"]);
    assert_eq!(toy.verdict_on("3.0 + number")["mistake"], "two-more");
}

#[test]
fn missing_and_stray_parts_are_named() {
    let toy = Toy::new();
    toy.edit(MISTAKES, "[[\"sum()\"", "[[\"fold()\"");
    toy.edit("solutions/01-sums/double.rs", "1.1 Double", "1.2 Double");
    toy.write("chapters/01-sums/total.md", "");
    toy.write("chapters/01-sums/README.md", "");
    toy.write("fixtures/01-sums/more.csv", "");
    toy.write("exercises/01-sums/notes.rs", "");
    toy.run("verify").expect(
        1,
        &[
            "0 times, but must appear exactly once",
            "must begin with the comment `1.1 ",
            "must have 400 to 1200",
            "README.md has no link to total.md",
            "more.csv has no oracle",
            "notes.rs does not belong to any section",
        ],
    );
}

#[test]
fn generated_code_is_held_to_the_manifest() {
    let toy = Toy::new();
    let files = ["bin/sums-starter.rs", "bin/sums-solution.rs"]
        .map(|file| format!("chapters/01-sums/src/{file}"));
    let fresh = files.each_ref().map(|file| toy.text(file));
    toy.edit(&files[0], "total.rs", "double.rs");
    fs::remove_file(toy.path(&files[1])).unwrap();
    toy.run("verify")
        .expect(1, &["sums-starter.rs does not match chapter.toml", "sums-solution.rs does not"]);
    toy.run("verify --record").expect(0, &["wrote chapters/01-sums/src/bin/sums-starter.rs"]);
    assert_eq!(files.each_ref().map(|file| toy.text(file)), fresh);
    toy.write(&files[0], format!("\u{FEFF}{}", fresh[0].replace('\n', "\r\n")));
    toy.run("verify").expect(0, &[]);
}

#[test]
fn an_entry_of_the_answers_must_be_there_and_must_leave_with_its_section() {
    let (toy, file) = (Toy::with_own_build(), "chapters/01-sums/src/answers.rs");
    toy.edit(file, "#[cfg(not(without = \"total\"))]", "");
    toy.run("verify").expect(1, &["does not compile", "src/answers.rs", "total"]);
    toy.edit(file, "Box::new(sums::Total(crate::total::total)),", "");
    toy.run("verify").expect(2, &["src/answers.rs has no line for `total`"]);
}
