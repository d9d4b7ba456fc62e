//! A time limit counts the answer's own work, and not a machine that sleeps or is busy.

use std::fs;

use crate::toy::{DOUBLE, Toy, double};

/// A right answer that first does this, once in each run.
fn first(deed: &str) -> String {
    format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {deed} }}); 2.0 * number"
    )
}

#[cfg(unix)]
fn stopped_for(seconds: u32) -> String {
    let script = format!("kill -STOP $PPID; sleep {seconds}; kill -CONT $PPID");
    first(&format!(
        "std::process::Command::new(\"sh\").args([\"-c\", {script:?}]).status().unwrap();"
    ))
}

#[test]
#[cfg(unix)]
fn a_right_answer_that_is_stopped_for_a_while_passes_and_earns_its_point() {
    let toy = Toy::new();
    toy.hand_in("ann", &stopped_for(21));
    let grading = toy.command("grade class --out out --no-sandbox").spawn().unwrap();
    assert_eq!(toy.verdict_on(&stopped_for(6))["status"], "passed");
    assert!(grading.wait_with_output().unwrap().status.success());
    toy.expect_grade("ann", 1, 1, "2 of 2");
}

#[test]
fn a_stall_is_tried_again() {
    let toy = Toy::new();
    let only_once = format!(
        "if std::fs::File::create_new({:?}).is_ok() {{ loop {{ std::thread::park() }} }}",
        toy.path("tried")
    );
    assert_eq!(toy.verdict_on(&first(&only_once))["status"], "passed");
}

#[test]
fn an_answer_that_waits_on_both_tries_times_out_and_that_is_never_stored() {
    let toy = Toy::new();
    let deadlock = "let lock = std::sync::Mutex::new(()); let _both = (lock.lock(), lock.lock());";
    // A file that is not there is the same to every user, whoever `grade` runs the answer as.
    let cured = tempfile::NamedTempFile::new().unwrap().path().to_owned();
    let body = first(&format!("if !std::path::Path::new({cured:?}).exists() {{ {deadlock} }}"));
    toy.write(DOUBLE, double(&body));
    toy.hand_in("ann", &body);
    let grading = toy.command("grade class --out out --no-sandbox").spawn().unwrap();
    toy.run("test 1.1").expect(1, &["timed out", "number 1", "on two tries"]);
    assert!(grading.wait_with_output().unwrap().status.success());
    toy.expect_grade("ann", 0, 1, "on two tries");

    fs::write(&cured, "").unwrap();
    assert_eq!(toy.statuses("list")[0], "passed");
    toy.grade("").expect(0, &["ann: 2 of 2"]);
    fs::remove_file(cured).unwrap();
}
