//! `submit`.

use std::fs;

use crate::{
    class::{RIGHT, zip},
    toy::{DOUBLE, TOTAL, Toy, double},
};

#[test]
fn the_zip_has_the_exercises_and_is_graded_as_submit_says() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("0.0"));
    toy.run("submit")
        .expect(0, &["2 exercises", "failed:\n  1.1 sums/double", "0 of 2 sections pass"]);
    toy.write(DOUBLE, double(RIGHT));
    toy.write("exercises/01-sums/total (1).rs", "");
    let said = [
        "passed:\n  1.1 sums/double",
        "not started:\n  1.2 sums/total",
        "total (1).rs is not in the zip",
    ];
    toy.run("submit").expect(0, &said);
    assert_eq!(
        toy.unzip("submission.zip"),
        [DOUBLE, TOTAL].map(|file| (file.to_owned(), toy.read(file)))
    );
    toy.write("class/ann.zip", toy.read("submission.zip"));
    toy.grade("").expect(0, &[]);
    toy.expect_grade("ann", 1, 0, "not started");

    toy.run("submit part.zip --chapters 1.1").expect(0, &["1 exercise,", "1 of 1 sections pass"]);
    fs::remove_file(toy.path(TOTAL)).unwrap();
    toy.run("submit").expect(0, &["total.rs: cannot be read", "It is not in the zip"]);
    toy.run("submit --chapters 1.2").expect(2, &["nothing to submit"]);
    toy.run("submit 1").expect(2, &["must end in .zip"]);

    let other = zip(&[("essay.txt", "mine")]);
    toy.write("submission.zip", &other);
    toy.run("submit").expect(2, &["is not a submission, so nothing was written"]);
    assert_eq!(toy.read("submission.zip"), other);
}
