//! What a verdict says about the cause of a failure.

use std::fs;

use serde_json::json;

use crate::toy::{DOUBLE, TOTAL, Toy, double};

/// The verdict in one line, however it is wrapped.
fn said(toy: &Toy, section: &str) -> String {
    let ran = toy.run(&format!("test {section}"));
    ran.expect(1, &[]);
    ran.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_unknown_mistake_is_described_without_the_solutions_or_the_private_rows() {
    let toy = Toy::new();
    fs::remove_dir_all(toy.path("solutions")).unwrap();
    toy.write("fixtures/01-sums/private/double.csv", "case,number,want\nan exception,4,20");
    let (verdict, sentence) =
        (toy.verdict_on("5.0 * number"), "`double` is always 2.5 times the wanted value.");
    assert_eq!([&verdict["mistake"], &verdict["more_mistakes"]], [&json!(null), &json!([])]);
    assert_eq!(verdict["observations"][0], sentence);
    assert!(said(&toy, "1.1").contains(sentence));
    for named_or_right in ["number * number", "number + number"] {
        assert_eq!(toy.verdict_on(named_or_right)["observations"], json!([]));
    }
}

#[test]
fn two_mistakes_are_both_named_and_the_one_on_show_comes_first() {
    let toy = Toy::new();
    fs::remove_dir_all(toy.path("solutions")).unwrap();
    toy.write(
        TOTAL,
        "pub fn total(parts: &[u32]) -> u32 { (1..parts.len()).map(|at| parts[at]).product() }",
    );
    let verdict = toy.json("test 1.2")[0].take();
    assert_eq!(verdict["mistake"], "product");
    assert_eq!(
        verdict["more_mistakes"],
        json!([{ "name": "skips-first", "explanation": "One part is missing. Where does a list begin?" }])
    );
    assert!(said(&toy, "1.2").contains("also matches another known mistake: skipping the first."));
}

#[test]
fn a_todo_below_the_answer_must_go() {
    let toy = Toy::new();
    assert!(said(&toy, "1.1").contains("not started"));
    for rest in ["let twice = 2.0 * number;", "2.0 * number"] {
        toy.write(DOUBLE, double(&format!("{rest}\n    todo!(\"double it\")")));
        let text = said(&toy, "1.1");
        assert!(text.contains("Delete the `todo!`.") && !text.contains("not started"), "{text}");
    }
}

#[test]
fn a_common_compile_error_gets_plain_advice_and_no_list() {
    let toy = Toy::new();
    let list = "let mut list = vec![number];";
    for (body, advice) in [
        ("2 * number", "`2.0` instead of `2`"),
        ("number * 2", "`2.0` instead of `2`"),
        ("if number < 0 { 0.0 } else { number }", "`2.0` instead of `2`"),
        (&format!("{list} number / list.len()"), "such as `value as f32`"),
        (&format!("{list} list.len()"), "such as `value as f32`"),
        (&format!("{list} list[number as u32]"), "An index must be a `usize`"),
        (&format!("{list} for one in &mut list {{ one += 1.0; }} 0.0"), "Put `*` before"),
        (&format!("{list} for one in &list {{ if one < number {{}} }} 0.0"), "Put `*` before"),
        ("2.0 * number;", "Remove that semicolon"),
        ("let twice = 2.0 * number;", "must return a value"),
        (
            &format!("{list}\nfor one in &list {{\nlist.push(*one);\n}}\n0.0"),
            "A `for` loop borrows",
        ),
        (
            &format!("{list}\nlet (a, b) = (&mut list[0], &mut list[1]);\n*a + *b"),
            "Copy the numbers",
        ),
    ] {
        toy.write(DOUBLE, double(body));
        let text = said(&toy, "1.1");
        assert!(text.contains(advice), "{text}");
        assert!(!text.contains("implements `") && !text.contains("f128"), "{text}");
    }
}

#[test]
fn only_the_first_compile_error_is_shown_and_the_json_has_all() {
    let toy = Toy::new();
    let verdict = toy.verdict_on("first + second + third");
    assert!(verdict["checks"][0]["message"].as_str().unwrap().contains("value `third`"));
    let text = said(&toy, "1.1");
    assert!(text.contains("value `first`") && !text.contains("value `second`"), "{text}");
    assert!(text.contains("rustc found 2 more errors."), "{text}");
}
