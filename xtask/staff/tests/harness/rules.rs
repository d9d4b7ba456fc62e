//! What an answer may use, and whose fault a wrong row is. `test` and `grade` must agree on both.

use crate::{
    class::RIGHT,
    toy::{DOUBLE, MANIFEST, TABLE, TOTAL, Toy, double},
};

/// Each body fails both with these words.
fn expect_refused(toy: &Toy, cases: &[(&str, &str)]) {
    for (student, (body, words)) in cases.iter().enumerate() {
        toy.write(DOUBLE, double(body));
        let ran = toy.run("test 1.1");
        ran.expect(1, &[]);
        assert!(
            ran.out.split_whitespace().collect::<Vec<_>>().join(" ").contains(words),
            "{}",
            ran.out
        );
        toy.hand_in(&student.to_string(), body);
    }
    toy.grade("").expect(0, &[]);
    for (student, (_, words)) in cases.iter().enumerate() {
        toy.expect_grade(&student.to_string(), 0, 1, words);
    }
}

#[test]
fn an_answer_that_calls_its_finished_version_is_told_to_write_it() {
    let (toy, told) =
        (Toy::new(), "finished sums::twice. This section asks you to write that code");
    expect_refused(
        &toy,
        &[
            ("use sums::*; Some(number).map(twice).unwrap()", told),
            ("if number > 50.0 { [0.0][number as usize] } else { sums::twice(number) }", told),
        ],
    );
    toy.write(DOUBLE, "pub use sums::twice as double;");
    assert_eq!(toy.statuses("test 1.1"), ["failed"]);
    toy.write(DOUBLE, format!("// Unlike sums::twice\n{}", double(RIGHT)));
    toy.write(TOTAL, "pub fn total(parts: &[u32]) -> u32 { parts.iter().sum::<u32>() + sums::twice(0.0) as u32 }");
    assert_eq!(toy.statuses("list"), ["passed", "passed"]);
}

#[test]
fn what_grading_lacks_is_refused_at_home_first() {
    let toy = Toy::new();
    toy.edit(MANIFEST, "finished =", "avoid = ['sums::reach::create']\nfinished =");
    let table = format!("include_str!({:?}); {RIGHT}", toy.path(TABLE));
    expect_refused(
        &toy,
        &[
            ("let _ = std::fs::write(\"log\", \"\"); 2.0 * number", "uses std::fs"),
            (
                "use std::process::*; drop(Command::new(\"\")); 2.0 * number",
                "uses std::process::Command",
            ),
            ("option_env!(\"MINE\"); 2.0 * number", "it reads the variable MINE"),
            (&table, "cannot include another file"),
            (
                "sums::reach::create(\"\"); 2.0 * number",
                "The lesson explains why you must not use it",
            ),
        ],
    );
    assert_eq!(
        toy.verdict_on("let (path, net, fs) = (1.0, 1.0, number); (path + net) * fs")["status"],
        "passed"
    );
}

#[test]
fn a_crate_that_a_student_adds_is_refused_at_home_too() {
    let toy = Toy::new();
    toy.edit(MANIFEST, "crates = []\n", "");
    toy.run("handout mine").expect(0, &[]);
    toy.write("mine/helper/Cargo.toml", "[package]\nname = 'helper'\nedition = '2024'");
    toy.write("mine/helper/src/lib.rs", "pub const TWO: f32 = 2.0;");
    let manifest = "mine/chapters/01-sums/Cargo.toml";
    toy.write(manifest, toy.text(manifest) + "\nhelper.path = '../../helper'");
    toy.write(&format!("mine/{DOUBLE}"), double("helper::TWO * number"));
    toy.run_in("mine", "test 1.1").expect(1, &["does not compile", "only these crates: std, sums"]);
    toy.write(&format!("mine/{DOUBLE}"), double(RIGHT));
    toy.run_in("mine", "test 1.1").expect(0, &["You have changed chapters/01-sums/Cargo.toml"]);
}

#[test]
fn a_wrong_row_is_blamed_and_no_answer_is() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    toy.hand_in("ann", RIGHT);
    toy.write(TABLE, toy.text(TABLE) + "my row,6,21\n");
    for words in [
        "grade class --out out --no-sandbox",
        "handout mine",
        "autograder a.zip",
        "test 1.1",
        "list",
    ] {
        toy.run(words)
            .expect(2, &["double.csv:4: even the solution", "my row", "wanted 21, got 12"]);
    }
    assert!(["out", "mine", "a.zip"].iter().all(|made| !toy.path(made).exists()));
    toy.run("doctor").expect(2, &[&format!("correct line 4 of {TABLE}")]);
    toy.edit(TABLE, "21", "12");
    assert_eq!(toy.statuses("list")[0], "passed");
}

#[test]
fn a_seed_that_a_solution_fails_costs_nobody() {
    let toy = Toy::new();
    toy.hand_in("ann", RIGHT);
    let mut drawn = Vec::new();
    for seed in [1, 7] {
        toy.write(DOUBLE, double("print!(\"{number} \"); 2.0 * number"));
        let printed = toy.json(&format!("test 1.1 --seed {seed}"))[0]["printed"].take();
        drawn.push(
            printed.as_str().unwrap().split_whitespace().map(String::from).collect::<Vec<_>>(),
        );
    }
    let unseen = drawn[1].iter().rfind(|number| !drawn[0].contains(number)).unwrap();
    toy.write(
        "solutions/01-sums/double.rs",
        double(&format!("if number == {unseen}_f32 {{ 0.0 }} else {{ {RIGHT} }}")),
    );
    toy.grade("--seed 7").expect(2, &["even the solution fails", "Choose another --seed"]);
    toy.run("autograder a.zip --seed 7").expect(2, &["even the solution fails"]);
    toy.grade("").expect(0, &["ann: 2 of 2"]);
}

#[test]
fn a_stored_status_ends_with_an_edit_of_a_table_saved_in_capitals() {
    let (toy, table) = (Toy::new(), "fixtures/01-sums/DOUBLE.CSV");
    std::fs::rename(toy.path(TABLE), toy.path(table)).unwrap();
    assert_eq!(toy.verdict_on("number.abs() * 2.0")["status"], "passed");
    // The first build has rewritten the lock file, so only this status is stored for good.
    assert_eq!(toy.statuses("list")[0], "passed");
    toy.write(table, "case,number,want\nbelow zero,-1,-2\n");
    assert_eq!(toy.statuses("list")[0], "failed");
}
