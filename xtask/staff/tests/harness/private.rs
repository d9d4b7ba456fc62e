//! An instructor's private rows and seed count for the mark, and no student learns them.

use crate::{
    class::RIGHT,
    toy::{DOUBLE, Toy},
};

pub const PRIVATE: &str = "fixtures/01-sums/private/double.csv";
pub const ROWS: &str = "case,number,want\nthe exam,-4242,-8484\n";

#[test]
fn feedback_says_only_that_a_private_case_failed() {
    let toy = Toy::new();
    toy.write(PRIVATE, ROWS);
    let cases = [
        ("wrong", "println!(\"{number}\"); 0.0"),
        ("panics", "panic!(\"{number}\")"),
        ("exits", "eprintln!(\"{number}\"); std::process::exit(-number as i32 % 100)"),
        ("unwritten", "todo!(\"{number}\")"),
    ];
    for (student, deed) in cases {
        toy.hand_in(student, &format!("if number < 0.0 {{ {deed} }} else {{ {RIGHT} }}"));
    }
    toy.hand_in("right", RIGHT);
    toy.hand_in("public", "println!(\"{number} {:?}\", std::env::var(\"WORKBOOK_REQUEST\")); 0.0");
    toy.grade("--seed 987654").expect(0, &["private-cases.txt"]);
    toy.expect_grade("right", 1, 1, "2 of 2");
    toy.expect_grade("public", 0, 1, "cargo xtask test 1.1\n");
    let feedback = |student: &str| toy.text(&format!("out/feedback/{student}.txt"));
    for (student, _) in cases {
        toy.expect_grade(student, 0, 1, "fails a private case");
        assert_eq!(feedback(student).replacen(student, "wrong", 1), feedback("wrong"));
    }
    assert!(!feedback("wrong").contains("cargo"));
    let all = [
        feedback("wrong"),
        feedback("public"),
        toy.text("out/junit.xml"),
        toy.text("out/class.html"),
    ]
    .concat();
    assert!(
        ["4242", "8484", "the exam", "987654"].iter().all(|secret| !all.contains(secret)),
        "{all}"
    );
    assert!(toy.text("out/private-cases.txt").contains("wanted -8484, got 0"));

    toy.write(DOUBLE, toy.read(&format!("class/wrong/{DOUBLE}")));
    toy.run("test 1.1").expect(0, &[]);
    toy.write(PRIVATE, "case,number,want\nmilder,4,8\n");
    toy.grade("--seed 987654").expect(0, &["wrong: 2 of 2"]);
}

#[test]
fn a_private_table_reads_as_any_other_and_a_faulty_one_stops_the_grading() {
    let toy = Toy::new();
    toy.hand_in("ann", "2.0 * number.abs()");
    toy.write(PRIVATE, "\u{FEFF}Want;Case;Number\r\n-5,5;below;-2,75\r\n");
    toy.grade("").expect(0, &["ann: 1 of 2"]);
    toy.write(PRIVATE, "case,number,want\nslip,6,21\n");
    toy.grade("").expect(2, &["private/double.csv:2: even the solution"]);
    toy.write(PRIVATE, ROWS);
    toy.write("fixtures/01-sums/private/doubel.csv", ROWS);
    toy.grade("").expect(2, &["doubel.csv: no check reads this", "one of double.csv"]);
}
