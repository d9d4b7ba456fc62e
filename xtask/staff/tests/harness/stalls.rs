//! A time limit counts the answer's own work, and not a machine that sleeps or is busy.

use std::fs;

use crate::toy::{DOUBLE, Toy, double};

/// A right answer that first does this, once in each run.
fn first(deed: &str) -> String {
    format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {deed} }}); 2.0 * number"
    )
}

/// Runs a command, and stops its answer's program for a while once that has been seen twice.
#[cfg(unix)]
fn run_stopping(toy: &Toy, words: &str, seconds: u64) -> crate::toy::Ran {
    use std::{thread::sleep, time::Duration};
    let mut command = toy.command(words).spawn().unwrap();
    let parent = command.id().to_string();
    let answers =
        || toy.program("pgrep").args(["-P", &parent, "-x", "answer"]).output().unwrap().stdout;
    let mut seen = Vec::new();
    while command.try_wait().unwrap().is_none() {
        let now = answers();
        if !now.is_empty() && now == seen {
            let ids = String::from_utf8(now).unwrap();
            let signal = |name| toy.program("kill").arg(name).args(ids.split_whitespace()).output();
            signal("-STOP").unwrap();
            sleep(Duration::from_secs(seconds));
            signal("-CONT").unwrap();
            break;
        }
        seen = now;
        sleep(Duration::from_millis(700));
    }
    command.wait_with_output().unwrap().into()
}

#[test]
#[cfg(unix)]
#[ignore = "needs pgrep"]
fn a_right_answer_that_is_stopped_for_a_while_passes_and_earns_its_point() {
    let (toy, dozing) =
        (Toy::new(), first("std::thread::sleep(std::time::Duration::from_secs(3))"));
    toy.hand_in("ann", &dozing);
    toy.write(DOUBLE, double(&dozing));
    std::thread::scope(|scope| {
        scope.spawn(|| run_stopping(&toy, "test 1.1", 6).expect(0, &["passed"]));
        run_stopping(&toy, "grade class --out out --no-sandbox", 21).expect(0, &["ann: 2 of 2"]);
    });
}

#[test]
fn a_stall_is_tried_again() {
    let toy = Toy::new();
    let only_once = format!(
        "if sums::reach::create({:?}) {{ loop {{ std::thread::park() }} }}",
        toy.path("tried")
    );
    assert_eq!(toy.verdict_on(&first(&only_once))["status"], "passed");
}

#[test]
fn an_answer_that_waits_on_both_tries_times_out_and_that_is_never_stored() {
    let toy = Toy::new();
    let deadlock = "let lock = std::sync::Mutex::new(()); let _both = (lock.lock(), lock.lock());";
    let body =
        first(&format!("if sums::reach::read({:?}).is_none() {{ {deadlock} }}", toy.path("cured")));
    toy.write(DOUBLE, double(&body));
    toy.write(&format!("class/ann/{DOUBLE}"), double(&body));
    let grading = toy.command("grade class --out out --no-sandbox").spawn().unwrap();
    toy.run("test 1.1").expect(1, &["timed out", "number 1", "in both of two runs"]);
    assert!(grading.wait_with_output().unwrap().status.success());
    toy.expect_grade("ann", 0, 0, "in both of two runs");
    let mut stored = fs::read_dir(toy.path("out/.grading")).unwrap().flatten();
    assert!(stored.all(|file| file.path().extension().is_none()));

    toy.write("cured", "");
    assert_eq!(toy.statuses("list")[0], "passed");
}
