//! From a course system's download and roster to the files that it takes back. The classes are made up.

use crate::{
    class::{RIGHT, RIGHT_TOTAL, tar_gz, zip, zip_of},
    toy::{DOUBLE, Ran, TOTAL, Toy, double},
};

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Week 1 (345),Week 2 (346),Final Score
,,,,,,Manual Posting,,
    Points Possible,,,,,,2.00,10.00,(read only)
\"Lee, Ann\",11,007,al1,A,,,3,30
\"Lee, Ann\",12,008,al2,A,,,6,
\"O'Brien, Zoë \"\"Z\"\"\",13,009,zo,B,,,,
\"Núñez, José\",14,010,jn,B,,1.00,,
\"王, 芳\",15,011,wf,B,,,,
\"#Roy, Eve\",16,,,B,,EX,,
\"=1+1\",17,,,B,,N/A,,
";
const CANVAS_GRADEBOOK: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (345)
    Points Possible,,,,,2
\"Lee, Ann\",11,007,al1,A,2
\"Lee, Ann\",12,008,al2,A,1
\"O'Brien, Zoë \"\"Z\"\"\",13,009,zo,B,2
\"Núñez, José\",14,010,jn,B,2
\"王, 芳\",15,011,wf,B,
\"#Roy, Eve\",16,,,B,EX
'=1+1,17,,,B,
";
const MOODLE: &str = "\
\u{FEFF}Identifier,\"Full name\",\"ID number\",Status,Grade,\"Maximum Grade\",\"Online text\",\"Last modified (grade)\",\"Feedback comments\",Group
\"Participant 1\",\"Ann Lee\",007,\"Submitted for grading\",,100.00,=1+1,-,Good
\"Participant 2\",\"Ann Lee\",008,\"Draft (not submitted)\",,100.00,,-,
\"Participant 3\",\"Zoë O'Brien\",009,\"Submitted for grading - 1 day 2 hours late\",,100.00,,-,
\"Participant 4\",\"José Núñez\",010,\"No submission\",,100.00,,-,
";

impl Toy {
    fn grade_with_roster(&self, place: &str, column: &str, flags: &str) -> Ran {
        let mut grade = self
            .command(&format!("grade {place} --roster export.csv --out out --no-sandbox {flags}"));
        grade.args(["--column", column]).output().unwrap().into()
    }

    /// As `submissions.zip`, and unpacked into `unpacked/submissions`.
    fn download(&self, files: &[(&str, &[u8])]) {
        self.write("submissions.zip", zip_of(files));
        files
            .iter()
            .for_each(|(path, bytes)| self.write(&format!("unpacked/submissions/{path}"), bytes));
    }
}

#[test]
fn canvas_gets_its_gradebook_and_its_feedback() {
    let (toy, right, wrong) = (Toy::new(), double(RIGHT), double("0.0"));
    let (good, bad) =
        ([(DOUBLE, &*right), (TOTAL, RIGHT_TOTAL)], [(DOUBLE, &*wrong), (TOTAL, RIGHT_TOTAL)]);
    toy.download(&[
        ("leeann_11_901_submission.zip", &zip_of(&[("inner.zip", &zip(&good))])),
        ("leeann_12_902_work.tar.gz", &tar_gz(&bad)),
        ("obrienzoë_13_99_double.rs", wrong.as_bytes()),
        ("obrienzoë_13_903_total.rs", RIGHT_TOTAL.as_bytes()),
        ("obrienzoë_13_904_double-2.rs", right.as_bytes()),
        ("obrienzoë_13_905_picture.png", b""),
        ("núñezjosé_14_906_first.zip", &zip(&bad)),
        ("núñezjosé_LATE_14_907_second.zip", &zip(&good)),
        ("visitorval_99_text.html", b"Hello"),
        ("notes.txt", b""),
        ("leeann_11_950_total.rs", b"wrong"),
        ("Lee 11/total.rs", RIGHT_TOTAL.as_bytes()),
    ]);
    toy.write("export.csv", CANVAS);
    let remarks = [
        "notes.txt was not graded",
        "send the file in feedback/ yourself: visitorval (99).",
        "not in gradebook.csv: visitorval (99).",
        "is empty: 王, 芳 (15); =1+1 (17).",
        "keeps the score that is in the roster: #Roy, Eve (16).",
        "Late, with no penalty: Núñez, José (14).",
    ];
    for place in ["submissions.zip", "unpacked/submissions", "unpacked"] {
        toy.grade_with_roster(place, "Week 1", "--chapters 1.1-1.2").expect(0, &remarks);
        assert_eq!(toy.text("out/gradebook.csv"), CANVAS_GRADEBOOK);
    }
    assert!(!toy.path("out/earlier").exists());
    let late = toy.text("out/feedback/Núñez, José (14).txt");
    assert!(
        late.contains("The work was late.")
            && late.contains("first.zip/exercises/01-sums/double.rs was not graded")
    );

    let pack = toy.unzip("out/feedback.zip");
    let names = [
        "leeann_11_950_total.rs",
        "leeann_12_902_work.tar.gz",
        "obrienzoë_13_904_double-2.rs",
        "núñezjosé_LATE_14_907_second.zip",
    ];
    assert_eq!(Vec::from_iter(pack.iter().map(|(name, _)| name)), names);
    assert!(pack[1].1.starts_with(b"\x1F\x8B") && pack[2].1.starts_with("O'Brien, Zoë".as_bytes()));
    toy.write("returned.zip", &pack[3].1);
    assert_eq!(toy.unzip("returned.zip"), [("feedback.txt".to_owned(), late.into_bytes())]);

    toy.write(
        "export.csv",
        format!(
            "\u{FEFF}Grades;;\r\n\r\n{}",
            CANVAS.replace(",", ";").replace("; ", ", ").replace(".00", ",00")
        ),
    );
    toy.grade_with_roster("submissions.zip", "week 1 (345)", "").expect(0, &[]);
    assert_eq!(toy.text("out/gradebook.csv"), CANVAS_GRADEBOOK);
    toy.grade_with_roster("submissions.zip", "Week 2", "").expect(
        0,
        &["scales 2 points to 10", "lowers the score that is in the roster: Lee, Ann (12)."],
    );
    assert!(toy.text("out/gradebook.csv").contains("A,10\n\"Lee, Ann\",12,008,al2,A,5\n"));
    toy.grade_with_roster("submissions.zip", "Week 3", "")
        .expect(0, &["Canvas will offer to create it"]);
    assert!(toy.text("out/gradebook.csv").contains("Section,Week 3\n    Points Possible,,,,,2\n"));
    toy.grade_with_roster("submissions.zip", "Final Score", "")
        .expect(2, &["is not an assignment"]);
}

#[test]
fn moodle_gets_its_worksheet_and_its_feedback() {
    let (toy, right, wrong) = (Toy::new(), double(RIGHT), double("0.0"));
    toy.download(&[
        (
            "Ann Lee_1_assignsubmission_file/submission.zip",
            &zip(&[(DOUBLE, &right), (TOTAL, RIGHT_TOTAL)]),
        ),
        ("Ann Lee_1_assignsubmission_onlinetext/onlinetext.html", b"Hello"),
        ("Ann Lee_2_assignsubmission_file_double.rs", right.as_bytes()),
        ("Zoe\u{308} OBrien_3_assignsubmission_file_/double.rs", wrong.as_bytes()),
        ("Zoe\u{308} OBrien_3_assignsubmission_file_/double (1).rs", right.as_bytes()),
        ("Zoe\u{308} OBrien_3_assignsubmission_file_/total.rs", RIGHT_TOTAL.as_bytes()),
        ("Group B_4_assignsubmission_file/total.rs", RIGHT_TOTAL.as_bytes()),
    ]);
    toy.write("export.csv", MOODLE);
    let remarks = [
        "only from the column `Grade`",
        "the id may be a group's",
        "Ann Lee (2): Moodle has this work only as a draft",
        "empty: José Núñez (4)",
    ];
    for place in ["submissions.zip", "unpacked"] {
        toy.grade_with_roster(place, "Week 1", "--late-penalty 10%/day").expect(0, &remarks);
        assert_eq!(
            toy.text("out/gradebook.csv"),
            "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Last modified (grade),Group\n\
             Participant 1,Ann Lee,007,Submitted for grading,100,100.00,-,\n\
             Participant 2,Ann Lee,008,Draft (not submitted),50,100.00,-,\n\
             Participant 3,Zoë O'Brien,009,Submitted for grading - 1 day 2 hours late,80,100.00,-,\n\
             Participant 4,José Núñez,010,No submission,,100.00,-,\n"
        );
    }
    let names = [
        "Ann Lee_1_assignsubmission_file/feedback.txt",
        "Ann Lee_2_assignsubmission_file_feedback.txt",
        "Zoe\u{308} OBrien_3_assignsubmission_file_/feedback.txt",
    ];
    let pack = toy.unzip("out/feedback.zip");
    assert_eq!(Vec::from_iter(pack.iter().map(|(name, _)| name)), names);
    assert!(pack[1].1.starts_with(b"Ann Lee (2): 1 of 2, which is 50 of 100 in the gradebook"));

    let german = "ID;Vollständiger Name;Status;Bewertung;Bestwertung\nTeilnehmer/in1;Ann Lee;Abgegeben;;10,00\n";
    toy.write("export.csv", german);
    toy.grade_with_roster("submissions.zip", "Week 1", "").expect(2, &["is not in English"]);
    toy.grade_with_roster("submissions.zip", "Bewertung", "")
        .expect(0, &["Mark it in the overrides"]);
    assert!(
        toy.text("out/gradebook.csv")
            .ends_with("\nTeilnehmer/in1,Ann Lee,Abgegeben,10,\"10,00\"\n")
    );

    for (roster, cause) in [
        (
            &*MOODLE.replace("Participant ", "Participant 7"),
            "use this assignment's grading worksheet",
        ),
        (&MOODLE.replace("Maximum Grade", "Scale"), "graded on a scale"),
        ("First name,Last name,ID number\nAnn,Lee,007\n", "not Moodle's gradebook export"),
        (CANVAS, "is from Canvas, but the submissions are from Moodle"),
    ] {
        toy.write("export.csv", roster);
        toy.grade_with_roster("submissions.zip", "Week 1", "").expect(2, &[cause]);
    }
}

#[test]
fn a_plain_roster_places_work_by_id_and_never_by_name() {
    let toy = Toy::new();
    ["007", "Lee 008", "Bo Day", "Day week 1"].iter().for_each(|folder| toy.hand_in(folder, RIGHT));
    toy.write("class/Week 1_ab12345_attempt_total.zip", zip(&[(TOTAL, RIGHT_TOTAL)]));
    toy.write("export.csv", "Name,ID\nAnn Lee,007\nAnn Lee,008\nBo Day,1\nDi,AB12345\n");
    toy.grade_with_roster("class", "Week 1", "")
        .expect(0, &["not in gradebook.csv: Bo Day; Day week 1.", "empty: Bo Day (1)."]);
    assert_eq!(
        toy.text("out/gradebook.csv"),
        "Name,ID,Week 1\nAnn Lee,007,2\nAnn Lee,008,2\nBo Day,1,\nDi,AB12345,1\n"
    );
    assert!(!toy.path("out/feedback.zip").exists());

    for (roster, cause) in [
        ("id,name\n007,Ann\n007,Bo\n", "export.csv:3: line 2 has the same id"),
        ("id,name\n007,Ann\n,Bo\n", "export.csv:3: this student has no id"),
        ("id,name\n1.2E+11,Ann\n", "a spreadsheet has changed it"),
        ("id,name\n007,Lee, Ann\n", "3 cells for 2 columns"),
        ("id,name\n007,\"Ann\n008,Bo\n", "export.csv:2: a quotation mark"),
        ("name\nAnn\n", "the column `id` is missing"),
        ("id,name\n", "the table is empty"),
        ("id,name\n5,Ann\n", "Put the student's id in the name"),
        ("PK\u{3}\u{4}", "save it from the spreadsheet as CSV"),
    ] {
        toy.write("export.csv", roster);
        toy.grade_with_roster("class", "Week 1", "").expect(2, &[cause]);
    }
}

#[test]
fn a_class_whose_names_have_dates_is_no_download_from_canvas() {
    let toy = Toy::new();
    let work = zip(&[(TOTAL, RIGHT_TOTAL)]);
    toy.write(
        "class.zip",
        zip_of(&[("all/ann_2026_11_work.zip", &work), ("all/bo_2026_12_work.zip", &work)]),
    );
    toy.run("grade class.zip --out out --no-sandbox").expect(0, &[]);
    assert_eq!(toy.rows(), ["ann_2026_11_work,1,2,0,1", "bo_2026_12_work,1,2,0,1"]);
}
