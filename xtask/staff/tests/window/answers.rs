//! Answers to the real chapters that print much, or misbehave only in the sketch.

use std::fs;

use tempfile::TempDir;

use crate::{
    common::{copy_workbook, root},
    driver::{Window, xtask},
};

const HISTORY: &str = "02-memory/history.rs";
const REMEMBER: &str = "history.push_back(point);";
const HANG: &str = "loop { std::hint::black_box(()); }";
const GROW: &str = "loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); }";

/// A copy of the workbook, in which one exercise is its solution with `more` before `line`.
fn workbook_with(file: &str, line: &str, more: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_workbook(copy.path());
    let solution = fs::read_to_string(root().join("solutions").join(file)).unwrap();
    assert!(solution.contains(line));
    let answer = solution.replacen(line, &format!("{more} {line}"), 1);
    fs::write(copy.path().join("exercises").join(file), answer).unwrap();
    copy
}

#[track_caller]
fn expect(workbook: &TempDir, words: &str, code: i32, phrases: &[&str]) {
    let output = xtask(workbook, words).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{said}");
    phrases.iter().for_each(|phrase| assert!(said.contains(phrase), "no `{phrase}` in\n{said}"));
}

#[test]
#[ignore = "builds a real chapter"]
fn a_right_answer_that_prints_every_particle_passes() {
    let workbook =
        workbook_with("05-pools/swap.rs", "if is_done(", "dbg!(&pool.particles[index]);");
    expect(&workbook, "test 5.3", 0, &["passed", "printed too much"]);
}

#[test]
#[ignore = "builds the optimised sketch"]
fn the_checks_try_the_sketchs_own_cap() {
    for (deed, status) in [(HANG, "timed out"), (GROW, "crashed")] {
        let more = format!("if cap == 48 && history.len() == 47 {{ {deed} }}");
        let workbook = workbook_with(HISTORY, REMEMBER, &more);
        expect(&workbook, "test 2.3", 1, &[status, "a history of 47 points, cap 48"]);
        let note = format!("2.3 memory/history: {status}, given a history of 47 points, cap 48");
        expect(&workbook, "run memory --dump-frame frame.png", 0, &[&note]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_sketch_goes_on_without_a_section_that_only_it_brings_down() {
    // No check has a point between two pixels.
    let only_in_the_sketch =
        |deed| format!("if history.len() == 47 && point.y.fract() != 0.0 {{ {deed} }}");
    let overflow =
        "fn down(depth: u64) -> u64 { std::hint::black_box(down(depth + 1)) + depth } down(0);";
    for (deed, words) in [(GROW, "MiB of memory"), (overflow, "crashed")] {
        let workbook = workbook_with(HISTORY, REMEMBER, &only_in_the_sketch(deed));
        let phrases =
            ["2.3 memory/history: ", words, "a history of 47 and a cap of 48", "wrote frame.png"];
        expect(&workbook, "run memory --dump-frame frame.png", 0, &phrases);
    }
    let workbook = workbook_with(HISTORY, REMEMBER, &only_in_the_sketch(HANG));
    expect(&workbook, "test 2.3", 0, &[]);
    let window = Window::open("memory", workbook);
    assert!(window.hear("note: 2.3 memory/history: ").starts_with("was still running after 3 s"));
    assert!(window.save().live > 0);
    window.leave();
}

#[test]
#[ignore = "builds the optimised sketch"]
fn a_section_that_runs_within_others_is_named_alone() {
    let more = "if world.particles.len() == 777 { loop { std::hint::black_box(()); } }";
    let solution = fs::read_to_string(root().join("solutions/08-clumps/swallow.rs"));
    let solution = solution.unwrap();
    let first_line =
        solution.lines().skip_while(|line| !line.starts_with("pub fn resolve")).nth(1).unwrap();
    let workbook = workbook_with("08-clumps/swallow.rs", first_line, more);
    let note = "note: 8.2 clumps/swallow: was still running after 3 s, near step 0, with 777 particles live";
    expect(&workbook, "run clumps --count 777 --dump-frame frame.png", 0, &[note]);
}
