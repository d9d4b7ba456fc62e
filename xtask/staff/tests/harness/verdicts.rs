use std::fs;

use serde_json::Value;

use crate::toy::{DOUBLE, TABLE, TOTAL, Toy, double};

#[test]
fn the_first_run_is_calm_and_says_what_to_do() {
    let ran = Toy::new().run("");
    ran.expect(0, &[]);
    insta::assert_snapshot!("first_run", ran.out);
}

#[test]
fn a_known_mistake_in_other_words_is_named_without_the_solutions() {
    let toy = Toy::new();
    fs::remove_dir_all(toy.path("solutions")).unwrap();
    toy.write(DOUBLE, double("println!(\"have {number}\");\n    (number.abs().ln() * 2.0).exp()"));
    let ran = toy.run("test");
    ran.expect(1, &[]);
    insta::assert_snapshot!("named", ran.out);
    assert_eq!(toy.json("test")[0]["mistake"], "squared");
}

#[test]
fn an_unknown_mistake_gets_its_simplest_case_and_no_name() {
    let toy = Toy::new();
    let verdict = toy.verdict_on("2.0");
    assert_eq!(verdict["mistake"], Value::Null);
    assert_eq!(verdict["checks"][1]["message"], "given: number 3\ndouble: wanted 6, got 2");
    toy.run("test").expect(
        1,
        &[
            "1 of 3 checks pass",
            "Also failing: halving leads back",
            "rustc warns: unused variable: `number`",
        ],
    );
}

#[test]
fn a_name_survives_an_edit_of_the_fixture() {
    let toy = Toy::new();
    toy.write(TABLE, "case,number,want\nten,10,20");
    assert_eq!(toy.verdict_on("number + 1.0 + 1.0")["mistake"], "two-more");
}

#[test]
fn a_look_up_table_fails_on_generated_inputs() {
    let verdict = Toy::new().verdict_on("if number == 1.0 { 2.0 } else { 6.0 }");
    let passed: Vec<_> = (0..3).map(|check| verdict["checks"][check]["passed"] == true).collect();
    assert_eq!(passed, [true, true, false]);
}

#[test]
fn line_ends_encodings_and_rounding_fail_no_right_answer() {
    let toy = Toy::new();
    let text = double("(number / 3.0 + 0.1) * 6.0 - 0.6").replace('\n', "\r\n");
    toy.write(DOUBLE, [b"// caf\xE9\r\n", text.as_bytes()].concat());
    toy.run("test double --seed 0").expect(0, &["passed, all 3 checks", "Next is 1.2 sums/total"]);
}

#[test]
fn a_broken_or_missing_file_blocks_no_other_section() {
    let toy = Toy::new();
    toy.write(DOUBLE, "pub fn double(");
    toy.solve(TOTAL);
    assert_eq!(toy.statuses("test --all"), ["compile-error", "passed"]);
    toy.run("test 1.1").expect(1, &["--> exercises/01-sums/double.rs:1"]);
    fs::remove_file(toy.path(DOUBLE)).unwrap();
    assert_eq!(toy.statuses("list"), ["compile-error", "passed"]);
    toy.run("test").expect(1, &["cargo xtask reset 1.1"]);
    toy.run("test --all --solution").expect(0, &["2 of 2 sections pass"]);
}

#[test]
fn a_changed_signature_and_a_borrowed_function_are_explained() {
    let toy = Toy::new();
    for text in ["", "pub fn double(number: f64) -> f64 { number * 2.0 }"] {
        toy.write(DOUBLE, text);
        toy.run("test").expect(
            1,
            &["does not compile", "declares them:\n    pub fn double(number: f32) -> f32"],
        );
    }
    toy.write(DOUBLE, double("crate::total::total(&[]) as f32"));
    toy.run("test").expect(1, &["Each section is checked alone"]);
}

#[test]
fn the_verdict_follows_the_bytes_and_not_the_modification_time() {
    let toy = Toy::new();
    toy.write_as_of_long_ago(DOUBLE, &double("2.0 * number"));
    assert_eq!(toy.statuses("list")[0], "passed");
    toy.write_as_of_long_ago(DOUBLE, &double("3.0 * number"));
    assert_eq!(toy.statuses("list")[0], "failed");
    assert_eq!(toy.statuses("test 1.1"), ["failed"]);
}

#[test]
fn sections_tested_at_once_get_their_own_verdicts() {
    let toy = Toy::new();
    toy.solve(TOTAL);
    toy.write(DOUBLE, double("number"));
    let runs = ["test 1.1", "test 1.2", "test 1.1 --solution", "test 1.1"]
        .map(|words| toy.command(words).spawn());
    let codes = runs.map(|run| run.unwrap().wait_with_output().unwrap().status.code().unwrap());
    assert_eq!(codes, [1, 0, 0, 1]);
}

#[test]
fn a_damaged_table_is_nobodys_verdict_and_a_wrong_row_fails_the_solution() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    assert_eq!(toy.statuses("list")[0], "passed");
    for (table, cause) in [
        ("case,number,want\none,uno,2", "double.csv:2: column `number`: `uno` is not a number"),
        ("case,number\none,1", "double.csv:1: the column `want` is missing"),
        ("case,number,want\n", "double.csv:1: the table is empty"),
    ] {
        toy.write(TABLE, table);
        let ran = toy.run("test 1.1 --format json");
        ran.expect(2, &[cause]);
        assert_eq!(ran.out, "");
    }
    toy.write(TABLE, "case,number,want\none,1,3");
    toy.run("test 1.1 --solution").expect(1, &["wanted 3, got 2"]);
}
