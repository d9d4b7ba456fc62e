//! Grading again loses nothing, and says what is different.

use std::fs;

use crate::{class::RIGHT, toy::Toy};

#[test]
fn earlier_reports_are_kept_and_changed_marks_are_named() {
    let toy = Toy::new();
    ["ann", "bob", "cy", "di"].iter().for_each(|student| toy.hand_in(student, RIGHT));
    toy.grade("").expect(0, &[]);
    toy.grade("").expect(0, &[]);
    assert!(!toy.path("out/earlier").exists());

    let edited = toy.text("out/grades.csv").replace(',', ";").replace("ann;2;", "ann;1,5;");
    toy.write("out/grades.csv", &edited);
    toy.write("out/feedback/di.txt", "Well done.");
    toy.hand_in("bob", "0.0");
    fs::rename(toy.path("class/cy"), toy.path("class/eve")).unwrap();
    let changes = [
        "for 4 students",
        "ann: was 1.5 of 2, and is now 2 of 2\n",
        "bob: was 2 of 2, and is now 1 of 2 (sums/double)",
        "cy: was 2 of 2, and has no submission now",
        "eve: new, 2 of 2",
    ];
    toy.grade("").expect(0, &changes);
    assert_eq!(toy.text("out/earlier/0001/grades.csv"), edited);
    assert_eq!(toy.text("out/earlier/0001/feedback/di.txt"), "Well done.");
    assert!(
        !toy.path("out/feedback/cy.txt").exists()
            && toy.path("out/earlier/0001/feedback/cy.txt").exists()
    );

    toy.write("out/feedback/di.txt", "Very well done.");
    toy.grade("").expect(0, &["No score has changed"]);
    assert_eq!(toy.text("out/earlier/0002/feedback/di.txt"), "Very well done.");
    toy.grade("--weight 1.2=3").expect(0, &["di: was 2 of 2, and is now 4 of 4"]);
}

#[test]
fn without_its_store_it_grades_afresh() {
    let toy = Toy::new();
    toy.hand_in("ann", RIGHT);
    toy.grade("").expect(0, &[]);
    fs::remove_dir_all(toy.path("out/.grading")).unwrap();
    toy.grade("").expect(0, &["ann: 2 of 2\n"]);
}
