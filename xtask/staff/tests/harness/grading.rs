//! Points, reports, and going on after an interruption.

use std::io::{BufRead, BufReader};

use crate::{
    class::RIGHT,
    toy::{DOUBLE, TABLE, Toy, double},
};

const REPORTS: [&str; 3] = ["grades.csv", "junit.xml", "class.html"];

#[test]
fn the_reports_give_points_and_mistakes() {
    let toy = Toy::new();
    toy.hand_in("Ann Lee", RIGHT);
    toy.hand_in("bob", "number * number");
    toy.hand_in("cy", "use sums::twice as mine; mine(number)");
    toy.write(&format!("class/di/{DOUBLE}"), toy.read(DOUBLE));
    toy.grade("--weight 1.2=0.1 --weight sums=2.2 --seed 7")
        .expect(0, &["[4/4] di: 0 of 2.3", "Graded 4"]);
    let files = ["grades.csv", "junit.xml", "feedback/bob.txt", "feedback/cy.txt"];
    insta::assert_snapshot!(
        "reports",
        files.map(|file| toy.text(&format!("out/{file}"))).join("\n")
    );
    let page = toy.text("out/class.html");
    assert!(page.replace("&#x2f;", "/").contains("--mistake sums/double/"));
}

#[test]
fn wrong_usage_and_a_damaged_workbook_cost_no_student_anything() {
    let toy = Toy::new();
    toy.grade("").expect(2, &["cannot read the folder class"]);
    toy.hand_in("ann", RIGHT);
    toy.run("grade class/ann --out out").expect(2, &["it is one submission"]);
    for weight in ["1.1", "1.1=-1", "1.1=0.001", "1.1=1,000", "1.1=NaN"] {
        toy.grade(&format!("--weight {weight}")).expect(2, &["write WHAT=POINTS"]);
    }
    toy.grade("--chapters 1-3").expect(2, &["no section or chapter `3`"]);
    toy.grade("--chapters 1.2-1.1").expect(2, &["put the earlier one first"]);
    toy.grade("--chapters 1.1 --weight 1.2=3").expect(2, &["not among the sections"]);
    toy.run("handout part --chapters 1.1").expect(2, &["a handout has whole chapters"]);
    toy.write("mine/grades.csv", "by hand");
    toy.run("grade class --out mine").expect(2, &["is not an empty folder"]);
    toy.write(TABLE, "case,number,want\none,1,two\n");
    toy.grade("").expect(2, &["double.csv:2"]);
    assert!(!toy.path("out/grades.csv").exists());
}

#[test]
fn a_killed_run_goes_on_and_only_what_has_changed_is_run_again() {
    let toy = Toy::new();
    let students = 2 + 8 * std::thread::available_parallelism().unwrap().get();
    (0..students).for_each(|number| {
        toy.hand_in(&format!("s{number:03}"), &format!("{}.0 * number // {number}", 2 + number % 2))
    });
    let mut first = toy.command("grade class --out out --no-sandbox").spawn().unwrap();
    let mut said = BufReader::new(first.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(said.any(|line| line.starts_with("[1/")));
    first.kill().unwrap();
    first.wait().unwrap();
    toy.grade("").expect(0, &["s000: 2 of 2 (nothing new to run)"]);
    toy.run("grade class --out again --no-sandbox").expect(0, &["s000: 2 of 2\n"]);
    for file in REPORTS {
        assert_eq!(toy.text(&format!("out/{file}")), toy.text(&format!("again/{file}")));
    }

    toy.write_as_of_long_ago(&format!("class/s001/{DOUBLE}"), &double(RIGHT));
    toy.grade("").expect(0, &["s001: 2 of 2\n", "s003: 1 of 2 (nothing new to run)"]);
    toy.write(TABLE, toy.text(TABLE) + "four,4,8\n");
    toy.grade("").expect(0, &["s000: 2 of 2\n"]);
}

#[test]
#[cfg(unix)]
fn feedback_is_never_named_as_a_device_of_windows_is() {
    let toy = Toy::new();
    ["Con", "com1.x", "Connie"].iter().for_each(|name| toy.hand_in(name, RIGHT));
    toy.grade("").expect(0, &[]);
    for file in ["_Con", "_com1.x", "Connie"] {
        assert!(toy.text(&format!("out/feedback/{file}.txt")).contains("2 of 2"), "{file}");
    }
}

#[test]
fn gradescope_gets_a_test_for_each_section() {
    let toy = Toy::new();
    toy.hand_in("ann", "number * number");
    toy.write("results/stdout", "");
    toy.run("grade class/ann --out results --gradescope --no-sandbox --weight total=2.5")
        .expect(0, &["2.5 of 3.5"]);
    let results = toy.text("results/results.json");
    // The means depend on the machine.
    let (before, rest) = results.split_once("Answers were isolated by ").unwrap();
    insta::assert_snapshot!("gradescope", format!("{before}{}", rest.split_once('.').unwrap().1));
}
