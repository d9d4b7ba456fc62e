//! What students really send.

use std::{
    fs,
    io::{self, Seek, SeekFrom},
};

use flate2::read::GzDecoder;

use crate::{
    class::{LINK, RIGHT, RIGHT_TOTAL, tar_gz, zip},
    toy::{DOUBLE, TABLE, TOTAL, Toy, double},
};

#[test]
fn the_work_is_found_in_any_usual_shape_and_clutter_is_not_taken_for_it() {
    let (toy, right, wrong) = (Toy::new(), double(RIGHT), double("0.0"));
    let whole = [
        ("my work/v2/exercises/01-sums/double.rs", &*right.replace('\n', "\r\n")),
        ("my work/v2/Exercises/01-sums/Total.rs", &format!("\u{FEFF}{RIGHT_TOTAL}")),
        ("my work/v2/exercises/01-sums/double.rs.new", &wrong),
        ("my work/v2/solutions/01-sums/double.rs", &wrong),
        ("my work/v2/solutions/01-sums/tuned/double.rs", &wrong),
        ("my work/v2/chapters/01-sums/src/sections/double.rs", &wrong),
        ("my work/v2/target/harness/scratch/x/exercises/01-sums/double.rs", &wrong),
        ("my work/v2/.workbook/updates/0001/exercises/01-sums/double.rs", &wrong),
        ("__MACOSX/my work/v2/exercises/01-sums/double.rs", &wrong),
    ];
    whole.iter().for_each(|(path, text)| toy.write(&format!("class/folder/{path}"), text));
    toy.write("class/zipped.ZIP", zip(&whole));
    toy.write("class/site/upload.zip", zip(&whole));
    toy.write(
        "class/inside.zip",
        zip(&[("01-sums/double.rs", &right), ("./01-sums/total.rs", RIGHT_TOTAL)]),
    );
    toy.write("class/loose.zip", zip(&[("double.rs", &right), ("total.rs", RIGHT_TOTAL)]));
    toy.write(
        "class/windows.zip",
        zip(&[(&DOUBLE.replace('/', "\\"), &right), (TOTAL, RIGHT_TOTAL)]),
    );
    toy.write("class/packed.tar.gz", tar_gz(&whole));
    toy.write("class/moodle/work.tgz", tar_gz(&whole));
    toy.write("class/Thumbs.db", "");
    toy.write("class/.DS_Store", "");
    toy.grade("").expect(0, &["Graded 8 students"]);
    for student in ["folder", "zipped", "site", "inside", "loose", "windows", "packed", "moodle"] {
        toy.expect_grade(student, 1, 1, "1.1 sums/double: passed, 1 of 1");
    }
}

#[test]
fn a_tar_may_hold_a_whole_build_and_one_past_the_limit_is_not_unpacked() {
    let toy = Toy::new();
    for (student, size) in [("ann", 300 << 20), ("bob", 3 << 30)] {
        let mut header = tar::Header::new_gnu();
        header.set_path("target/built").unwrap();
        header.set_size(size);
        header.set_cksum();
        toy.write(&format!("class/{student}.tar"), header.as_bytes());
    }
    // The built file is a hole, which takes no room on the disk.
    let mut ann = fs::File::options().write(true).open(toy.path("class/ann.tar")).unwrap();
    ann.seek(SeekFrom::End(300 << 20)).unwrap();
    io::copy(&mut GzDecoder::new(&tar_gz(&[(TOTAL, RIGHT_TOTAL)])[..]), &mut ann).unwrap();
    toy.grade("").expect(0, &["ann: 1 of 2"]);
    toy.expect_grade("bob", 0, 0, "over the limit of 2 GiB");
}

#[test]
fn work_that_is_passed_over_is_pointed_out() {
    let toy = Toy::new();
    toy.write(&format!("class/ann/{DOUBLE}"), toy.read(DOUBLE));
    toy.write("class/ann/exercises/01-sums/double (1).rs", double(RIGHT));
    toy.write("class/ann/total.rs.txt", RIGHT_TOTAL);
    toy.write("class/bob/work.rar", "");
    toy.write("class/bob.zip", zip(&[(TOTAL, RIGHT_TOTAL)]));
    toy.grade("").expect(0, &["bob and bob.zip are graded as two", "this same seed"]);
    toy.expect_grade(
        "ann",
        0,
        0,
        "double (1).rs was not graded. If it is your answer, rename it to double.rs",
    );
    toy.expect_grade("ann", 0, 0, "total.rs.txt was not graded");
    toy.expect_grade("bob", 0, 0, "work.rar was not opened");

    toy.run("grade class/bob.zip --out out").expect(2, &["it is one submission"]);
    fs::create_dir(toy.path("above")).unwrap();
    fs::rename(toy.path("class"), toy.path("above/class")).unwrap();
    toy.run("grade above --out out --no-sandbox").expect(0, &["class is graded as one student"]);
}

#[test]
fn every_submission_has_a_row_and_work_under_another_name_is_pointed_out() {
    let (toy, right) = (Toy::new(), double(RIGHT));
    toy.write("class/double.rs", &right);
    toy.write("class/ann.rs", &right);
    toy.write("class/bob.7z", "");
    toy.write("class/cut.tar.gz", &tar_gz(&[(DOUBLE, &right)])[..30]);
    for file in ["double.txt", "1_2.rs", "week.rs", "double.png"] {
        toy.write(&format!("class/cy/{file}"), "");
    }
    toy.hand_in("di", RIGHT);
    toy.write("class/di/double.txt", "");
    toy.grade("").expect(0, &["Graded 6 students", "ann.rs is a single file"]);
    toy.expect_grade("double.rs", 1, 0, "1 of 2");
    toy.expect_grade(
        "ann.rs",
        0,
        0,
        "ann.rs was not graded. If it is your answer, rename it to double.rs",
    );
    toy.expect_grade("bob.7z", 0, 0, "bob.7z was not opened");
    toy.expect_grade("cut", 0, 0, "the archive is damaged");
    toy.expect_grade(
        "cy",
        0,
        0,
        "double.txt was not graded. If it is your answer, rename it to double.rs",
    );
    toy.expect_grade(
        "cy",
        0,
        0,
        "1_2.rs was not graded. If it is your answer, rename it to total.rs",
    );
    toy.expect_grade("cy", 0, 0, "week.rs was not graded, because no exercise has that name");
    assert!(!toy.text("out/feedback/cy.txt").contains("double.png was"));
    assert!(!toy.text("out/feedback/di.txt").contains("not graded"));
}

#[test]
fn a_starter_beside_the_work_is_no_rival_to_it() {
    let (toy, right) = (Toy::new(), double(RIGHT));
    let (starter, older) = (toy.text(DOUBLE), double("todo!(\"as it was last week\")"));
    for (student, other) in [("starter", &*starter), ("older", &older), ("empty", "")] {
        toy.write(&format!("class/{student}/{DOUBLE}"), other);
        toy.write(&format!("class/{student}/mine/{DOUBLE}"), &right);
    }
    toy.write(&format!("class/zipped/{DOUBLE}"), &starter);
    toy.write("class/zipped/mine.zip", zip(&[(DOUBLE, &right)]));
    toy.write(&format!("class/backup/{DOUBLE}"), &right);
    toy.write("class/backup/old.zip", zip(&[(DOUBLE, &double("0.0"))]));
    toy.write("class/neither.zip", zip(&[(DOUBLE, &starter), ("double.rs", &older)]));
    toy.grade("").expect(0, &[]);
    for student in ["starter", "older", "empty", "zipped", "backup"] {
        toy.expect_grade(student, 1, 0, "1 of 2");
    }
    toy.expect_grade("backup", 1, 0, "old.zip/exercises/01-sums/double.rs was not graded");
    toy.expect_grade("neither", 0, 0, "not started");
}

#[test]
fn the_tables_and_the_solutions_are_never_the_students() {
    let toy = Toy::new();
    toy.hand_in("ann", "if number == 3.0 { 0.0 } else { 2.0 * number }");
    toy.write(&format!("class/ann/{TABLE}"), "case,number,want\nthree,3,0\n");
    toy.write("class/bob/solutions/01-sums/double.rs", double(RIGHT));
    toy.grade("").expect(0, &[]);
    toy.expect_grade("ann", 0, 1, "wanted 6, got 0");
    toy.expect_grade("bob", 0, 0, "contains no exercise file");
}

#[test]
fn a_bad_zip_costs_only_what_is_bad_in_it() {
    let (toy, right) = (Toy::new(), double(RIGHT));
    let with = |path: &str, text: &str| zip(&[(path, text), (TOTAL, RIGHT_TOTAL)]);
    let sound = with(DOUBLE, &right);
    toy.write("class/cut.zip", &sound[..sound.len() / 2]);
    toy.write("class/nothing.zip", "");
    fs::create_dir(toy.path("class/empty")).unwrap();
    let mut spoilt = sound.clone();
    spoilt[30 + DOUBLE.len() + 12] ^= 0x55;
    toy.write("class/spoilt.zip", spoilt);
    toy.write("class/dots.zip", with(&format!("../../{DOUBLE}"), &right));
    toy.write(
        "class/also.zip",
        zip(&[("../escaped", "x"), (DOUBLE, &right), (TOTAL, RIGHT_TOTAL)]),
    );
    let solution = toy.path("solutions/01-sums/double.rs");
    toy.write("class/link.zip", with(DOUBLE, &format!("{LINK}{}", solution.display())));
    let mut large = with(DOUBLE, &format!("{right}{}", " ".repeat(5 << 20)));
    toy.write("class/large.zip", &large);
    let claimed = large.windows(4).position(|at| at == b"PK\x01\x02").unwrap() + 24;
    large[claimed..claimed + 4].copy_from_slice(&(4_u32 << 20).to_le_bytes());
    toy.write("class/lying.zip", large);

    toy.grade("").expect(0, &[]);
    toy.expect_grade("cut", 0, 0, "the zip is damaged");
    toy.expect_grade("nothing", 0, 0, "the zip is damaged");
    toy.expect_grade("empty", 0, 0, "contains no exercise file");
    toy.expect_grade("spoilt", 0, 1, "double.rs is damaged");
    toy.expect_grade("dots", 0, 1, "double.rs points outside the zip");
    toy.expect_grade("also", 1, 1, "../escaped points outside the zip");
    toy.expect_grade("link", 0, 1, "double.rs is a link");
    toy.expect_grade("large", 0, 1, "over the limit of 4 MiB");
    toy.expect_grade("lying", 0, 1, "exercises/01-sums/double.rs");
    assert!(!toy.path("escaped").exists() && !toy.path("class/escaped").exists());
}

#[test]
#[cfg(unix)]
fn a_folders_links_and_pipes_are_not_followed() {
    let toy = Toy::new();
    toy.hand_in("ann", RIGHT);
    for student in ["file", "pipe"] {
        toy.write(&format!("class/{student}/{TOTAL}"), RIGHT_TOTAL);
    }
    let link =
        |from: &str, to: &str| std::os::unix::fs::symlink(toy.path(to), toy.path(from)).unwrap();
    link(&format!("class/file/{DOUBLE}"), "solutions/01-sums/double.rs");
    fs::create_dir(toy.path("class/folder")).unwrap();
    link("class/folder/exercises", "class/ann/exercises");
    link("class/all", "class/ann");
    assert!(toy.program("mkfifo").arg(format!("class/pipe/{DOUBLE}")).status().unwrap().success());
    toy.grade("").expect(0, &[]);
    toy.expect_grade("all", 0, 0, "all is a link");
    toy.expect_grade("file", 0, 1, "is a link");
    toy.expect_grade("folder", 0, 0, "exercises is a link");
    toy.expect_grade("pipe", 0, 1, "is not an ordinary file");
}

#[test]
fn two_copies_are_reported_and_graded_only_if_they_are_alike() {
    let (toy, right) = (Toy::new(), double(RIGHT));
    for (student, other) in [("unlike", double("0.0")), ("alike", right.replace('\n', "\r\n"))] {
        toy.hand_in(student, RIGHT);
        toy.write(&format!("class/{student}/old/{DOUBLE}"), other);
    }
    toy.write(
        "class/twice.zip",
        zip(&[(DOUBLE, &double("0.0")), (DOUBLE, &right), (TOTAL, RIGHT_TOTAL)]),
    );
    toy.write("class/alike.zip", zip(&[(TOTAL, RIGHT_TOTAL)]));
    toy.grade("").expect(0, &[]);
    toy.expect_grade("unlike", 0, 1, &format!("{DOUBLE} and old/{DOUBLE}. No copy was graded"));
    toy.expect_grade("twice", 0, 1, "more than one copy of sums/double");
    toy.expect_grade("alike", 1, 1, "they are identical");
    toy.expect_grade("alike.zip", 0, 1, "has no exercises/01-sums/double.rs");
}
