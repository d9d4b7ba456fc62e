//! Tuned versions of solutions: `verify` checks them, `bench` measures them, and nothing else uses them.

use serde_json::{Value, json};

use crate::toy::{DOUBLE, MANIFEST, TOTAL, Toy, double};

const TUNED: &str = "solutions/01-sums/tuned/double.rs";
const BINARY: &str = "chapters/01-sums/src/bin/sums-solution.rs";
const BENCHMARK: &str = "\n[[benchmark]]\nname = 'race'\ntitle = 't'\nsections = ['double', 'total']\n\
    peer = 'peer'\nours = 'ours'\nitem = 'i'\nround = 'r'";

/// The toy's benchmark gives the result of `double(0.125)` as its time. No check uses that number.
fn taking(time: f32) -> String {
    let body = format!("if number == 0.125 {{ {time:?} }} else {{ 2.0 * number }}");
    format!("//! 1.1 Double, tuned. Lesson: chapters/01-sums/double.md\n{}", double(&body))
}

fn tuned() -> Toy {
    let toy = Toy::with_own_build();
    toy.write(MANIFEST, toy.text(MANIFEST) + BENCHMARK);
    toy.write(TUNED, taking(0.0625));
    toy
}

/// The name, the code and the ratio of each contender but the peer, whose time is 1.
fn rows(json: &str) -> Value {
    let report = serde_json::from_str::<Value>(json).expect(json)[0].take();
    let contenders = report["contenders"].as_array().unwrap();
    assert_eq!(report["ratio"], contenders[1]["ratio"]);
    contenders[1..].iter().map(|one| json!([one["name"], one["code"], one["ratio"]])).collect()
}

#[test]
fn bench_measures_it_beside_the_solution_and_the_students_code() {
    let toy = tuned();
    let of_tuned = json!(["ours-tuned", "tuned", 16.0]);
    let unsolved = toy.run("bench --format json");
    assert_eq!(rows(&unsolved.out), json!([["ours", "solution", 4.0], of_tuned]));

    toy.write(DOUBLE, taking(0.5));
    toy.solve(TOTAL);
    assert_eq!(
        rows(&toy.run("bench --format json").out),
        json!([["ours", "yours", 2.0], ["ours-solution", "solution", 4.0], of_tuned])
    );
    toy.run("bench").expect(
        0,
        &[
            "peer takes 2.00 times as long as ours (your code).",
            "peer takes 4.00 times as long as ours-solution (the solution).",
            "peer takes 16.00 times as long as ours-tuned (the tuned version).",
        ],
    );

    toy.write(TUNED, "pub fn double(");
    toy.run("bench").expect(2, &["does not compile", "tuned/double.rs"]);
    toy.run("test 1.1").expect(0, &[]);
}

#[test]
fn verify_mounts_it_and_demands_that_it_passes_and_is_used() {
    let toy = tuned();
    toy.run("verify").expect(1, &["sums-solution.rs"]);
    toy.run("verify --record").expect(0, &["Verified."]);
    assert!(toy.text(BINARY).contains(TUNED));

    toy.write(TUNED, double("3.0 * number"));
    toy.write("solutions/01-sums/tuned/triple.rs", "");
    toy.edit(MANIFEST, "['double', 'total']", "['total']");
    toy.run("verify").expect(
        1,
        &[
            "tuned/double.rs must pass the checks",
            "tuned/double.rs must begin with",
            "tuned/double.rs is never used",
            "tuned/triple.rs does not belong to any section",
        ],
    );
}

#[test]
fn no_handout_holds_it_and_bench_works_there() {
    let toy = tuned();
    toy.run("verify --record").expect(0, &[]);
    let lesson = "chapters/01-sums/double.md";
    toy.write(lesson, toy.text(lesson) + &format!("[the fast way](../../{TUNED})"));
    for words in ["handout mine", "handout mine.zip", "autograder grader.zip"] {
        toy.run(words).expect(0, &[TUNED]);
    }
    // A zip has the names of its files as plain text.
    for file in ["mine/chapters/handout.toml", "mine.zip", "grader.zip"] {
        assert!(!String::from_utf8_lossy(&toy.read(file)).contains("tuned"), "{file}");
    }
    assert!(!toy.path("mine/solutions").exists() && !toy.path(&format!("mine/{BINARY}")).exists());

    toy.write(&format!("mine/{DOUBLE}"), taking(0.5));
    let ran = toy.run_in("mine", "bench --format json");
    assert_eq!(rows(&ran.out), json!([["ours", "yours", 2.0]]));
}

#[test]
fn it_is_never_graded_as_a_students_work() {
    let toy = Toy::new();
    toy.write(&format!("class/ann/{TUNED}"), taking(0.5));
    toy.write(&format!("class/ann/{TOTAL}"), toy.text("solutions/01-sums/total.rs"));
    toy.grade("").expect(0, &[]);
    toy.expect_grade("ann", 0, 1, "");
}
