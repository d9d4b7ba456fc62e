//! A handout and an autograder hold what the workbook refers to, and nothing else of the instructor's.

use rawzip::ZipArchive;

use crate::{
    private::{PRIVATE, ROWS},
    toy::Toy,
};

const LESSON: &str = "chapters/01-sums/double.md";
const STRAYS: [&str; 7] = [
    "fixtures/01-sums/grades-last-year.csv",
    "docs/book/midterm-answers.md",
    "chapters/01-sums/figures/exam.svg",
    "chapters/01-sums/scenes/exam.toml",
    "chapters/01-sums/src/exam.rs",
    "chapters/01-sums/src/bin/exam.rs",
    "chapters/common/exam.txt",
];

fn names_in(zip: &[u8]) -> String {
    let zip = ZipArchive::from_slice(zip).unwrap();
    let names = zip
        .entries()
        .map(|entry| String::from_utf8_lossy(entry.unwrap().file_path().as_bytes()).into_owned());
    names.collect::<Vec<_>>().join("\n")
}

#[test]
fn what_nothing_refers_to_stays_at_home_and_what_a_lesson_links_goes() {
    let toy = Toy::new();
    STRAYS.iter().for_each(|stray| toy.write(stray, "fn main() {}"));
    toy.write(PRIVATE, ROWS);
    let linked = [
        "chapters/01-sums/my notes.md",
        "docs/mine/photo.jpg",
        "chapters/01-sums/scenes/calm.toml",
    ];
    linked.iter().for_each(|file| toy.write(file, ""));
    toy.write(
        linked[0],
        "![A photo](../../docs/mine/photo.jpg) `run --scene chapters/01-sums/scenes/calm.toml`",
    );
    let links = format!(
        "[Notes](my%20notes.md), [the answer](../../solutions/01-sums/double.rs), [rows](../../{PRIVATE})"
    );
    toy.write(LESSON, toy.text(LESSON) + &links);

    let ran = toy.run("handout mine.zip");
    ran.expect(0, &STRAYS);
    ran.expect(0, &["reveals answers: solutions/01-sums/double.rs", "1.1 double"]);
    toy.run("autograder grader.zip").expect(0, &STRAYS);
    for (zip, has_private) in [("mine.zip", false), ("grader.zip", true)] {
        let names = names_in(&toy.read(zip));
        assert!(
            STRAYS.iter().all(|stray| !names.contains(stray)) && !names.contains("solution"),
            "{names}"
        );
        assert!(linked.iter().all(|file| names.contains(file)), "{names}");
        assert_eq!(names.contains(PRIVATE), has_private);
    }
    toy.run("handout mine").expect(0, &[]);
    assert!(
        toy.text(&format!("mine/{LESSON}")).ends_with("[Notes](my%20notes.md), the answer, rows")
    );
}

#[test]
#[cfg(unix)]
fn no_link_is_followed() {
    let toy = Toy::new();
    let link =
        |from: &str, to: &std::path::Path| std::os::unix::fs::symlink(to, toy.path(from)).unwrap();
    link("chapters/01-sums/figures/all", &toy.path("solutions"));
    link("chapters/01-sums/figures/one.svg", &toy.path("solutions/01-sums/total.rs"));
    toy.write(
        LESSON,
        toy.text(LESSON) + "![](figures/one.svg) [](figures/all/01-sums/double.rs) [](figures/all)",
    );
    toy.run("handout mine")
        .expect(0, &["it is a link, or is in a linked folder: chapters/01-sums/figures/one.svg"]);
    assert_eq!(std::fs::read_dir(toy.path("mine/chapters/01-sums/figures")).unwrap().count(), 1);

    std::fs::rename(toy.path("chapters/01-sums/scene.toml"), toy.path("scene.toml")).unwrap();
    link("chapters/01-sums/scene.toml", &toy.path("scene.toml"));
    toy.run("handout other").expect(2, &["scene.toml is a link"]);
}
