//! Partial credit, overrides, late work, and the file of settings.

use std::fs;

use crate::{
    class::{RIGHT, RIGHT_TOTAL},
    private::{PRIVATE, ROWS},
    toy::{DOUBLE, Toy},
};

#[test]
fn partial_credit_is_for_the_students_own_checks_and_tells_nothing_private() {
    let toy = Toy::new();
    toy.write(PRIVATE, format!("{ROWS}another,-1,-2\n"));
    for (student, body) in [
        ("called", "sums::twice(number)"),
        ("hidden1", "if number < -9.0 { 0.0 } else { 2.0 * number }"),
        ("hidden2", "2.0 * number.abs()"),
        ("one", "2.0"),
        ("right", RIGHT),
    ] {
        toy.hand_in(student, body);
    }
    toy.write(&format!("class/starter/{DOUBLE}"), toy.text(DOUBLE) + "// mine\n");
    toy.grade("--partial --chapters 1.1").expect(0, &[]);
    let rows = [
        "called,0,1,0",
        "hidden1,0.75,1,0.75",
        "hidden2,0.75,1,0.75",
        "one,0.33,1,0.33",
        "right,1,1,1",
        "starter,0,1,0",
    ];
    assert_eq!(toy.rows(), rows);
    assert!(toy.text("out/feedback/one.txt").contains("points for 1 of 3 checks"));

    toy.run("grade class/one --out results --gradescope --no-sandbox --partial")
        .expect(0, &["1.33 of 2"]);
    toy.write("week.toml", "chapters = 1.2\npartial = true\nseed = 9\nlate-penalty = 1");
    toy.run("autograder grader.zip --settings week.toml")
        .expect(0, &["points to 1,", "Set those in Gradescope"]);
    let script = toy.unzip("grader.zip").into_iter().find(|(name, _)| name == "run_autograder");
    assert!(
        String::from_utf8(script.unwrap().1).unwrap().contains("--chapters 1.2 --seed 9 --partial")
    );
}

#[test]
fn overrides_and_penalties_show_in_the_feedback_and_survive_regrading() {
    let toy = Toy::new();
    for name in ["ann_LATE_7_1", "bo_LATE_8_2", "cy_LATE_9_3", "cy_10_4"] {
        toy.write(&format!("week/class/{name}_total.rs"), RIGHT_TOTAL);
    }
    toy.write("week/roster.csv", "id,name\n007,Ann\n008,\"Day, Bo\"\n009,Cy\n010,Cy\n011,Di\n");
    let overrides = "\u{FEFF}Week 1;;\r\nStudent;Section;Points;Reason;Days\r\n7;1,1;0,5;Nearly, <b>but</b>\r\n\
        bo day;Extension;;Ill\r\n009;late;;By email;3\r\nDi (011);total;2;Oral exam\r\n";
    toy.write("week/overrides.csv", overrides);
    let settings = "submissions = 'class'\nout = '../out'\nroster = 'roster.csv'\ncolumn = 'Week 1'\nweight = ['1.2=2']\n";
    toy.write(
        "week/1.toml",
        format!("{settings}overrides = 'overrides.csv'\nlate-penalty = '10%/day'\n"),
    );
    let grade =
        |flags: &str| toy.run(&format!("grade --settings week/1.toml --no-sandbox {flags}"));
    grade("").expect(
        0,
        &[
            "Late: Ann (007); Cy (009).",
            "counts as 1 day. You can give it in the overrides: Ann (007).",
        ],
    );
    let gradebook =
        "id,name,Week 1\n007,Ann,2.25\n008,\"Day, Bo\",2\n009,Cy,1.4\n010,Cy,2\n011,Di,2\n";
    assert_eq!(toy.text("out/gradebook.csv"), gradebook);
    for (student, words) in [
        ("Ann (007)", "changed the points from 0 to 0.5. Reason: Nearly, <b>but</b>"),
        ("Ann (007)", "The late penalty is 10% a day, so 0.25 is subtracted from 2.5."),
        ("Day, Bo (008)", "You have an extension. Reason: Ill"),
        ("Cy (009)", "The work was 3 days late. Reason: By email"),
        ("Di (011)", "changed the total from 0 to 2. Reason: Oral exam"),
    ] {
        assert!(toy.text(&format!("out/feedback/{student}.txt")).contains(words), "{words}");
    }
    assert!(!toy.text("out/class.html").contains("<b>but"));

    toy.write("week/1.toml", settings);
    grade("").expect(0, &["used --overrides", "used --late-penalty 10%/day"]);
    assert_eq!(toy.text("out/gradebook.csv"), gradebook);
    grade("--late-penalty 0 --chapters 1.2")
        .expect(0, &["Cy (009): 2 of 2", "overrides.csv:3: this override was not used"]);

    for (row, cause) in [
        ("Cy,total,1,x", "could be Cy (009) or Cy (010)"),
        ("Anne,total,1,x", "did you mean `Ann (007)`?"),
        ("7,02-Jan,1,x", "turns a section's number into a date"),
        ("7,total,30,x", "more than the maximum, which is 3"),
        ("7,total,+1,x", "and not a change"),
        ("7,total,1,5", "`1,5` is unclear"),
        ("7,total,,x", "must be a number"),
        ("7,total,1,Good, mostly", "put it in quotes"),
        ("7,extension,2,x", "a column `days`"),
        ("7,1.1,1,x\nAnn,double,0,y", "line 2 has the same student and section"),
    ] {
        toy.write("week/overrides.csv", format!("student,section,points,reason,days\n{row}\n"));
        grade("").expect(2, &["overrides.csv:", cause]);
    }
    fs::remove_file(toy.path("week/overrides.csv")).unwrap();
    grade("").expect(2, &["no longer there"]);
    toy.write("week/1.toml", "out = 'out'\nchapter = 1");
    grade("").expect(2, &["1.toml:2", "unknown field `chapter`"]);
}
