//! Answers that misbehave.

use std::fs::File;

use crate::{
    common::target,
    toy::{DOUBLE, Toy, double, eventually},
};

#[test]
fn an_endless_loop_times_out_in_a_named_check_and_leaves_nothing_running() {
    let toy = Toy::new();
    let looping = toy.looping(cfg!(unix));
    toy.write(DOUBLE, double(&format!("if number == 3.0 {{ {looping} }} 2.0 * number")));
    toy.run("test").expect(
        1,
        &[
            "timed out",
            "three (fixtures/01-sums/double.csv:3)",
            "number 3",
            "a loop that never ends",
        ],
    );
    assert!(eventually(|| !toy.is_locked("held")));
}

#[test]
fn each_kind_of_crash_gets_its_own_words() {
    let toy = Toy::new();
    for (body, words) in [
        ("loop { println!(\"{number:9999}\") }", "printed over 16 MiB"),
        ("let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 24]) }", "over 512 MiB of memory"),
        ("loop { std::println!(\"{number:9999}\") }", "printed over 16 MiB"),
        ("std::process::exit(0)", "with exit(0)"),
        ("std::process::abort()", "crashed the program"),
    ] {
        let verdict = toy.verdict_on(body);
        assert_eq!(verdict["status"], "crashed", "{body}");
        assert!(verdict["checks"][0]["message"].as_str().unwrap().contains(words), "{verdict}");
    }
}

#[test]
fn an_overflow_of_the_stack_is_named_and_can_be_a_known_mistake() {
    let verdict = Toy::new().verdict_on("double(number / 2.0) * 2.0");
    assert_eq!([&verdict["status"], &verdict["mistake"]], ["crashed", "endless"]);
    assert!(verdict["checks"][0]["message"].as_str().unwrap().contains("overflowed the stack"));
}

#[test]
fn much_printing_is_cut_short_and_changes_no_verdict() {
    let toy = Toy::new();
    let chatter =
        "for _ in 0..5000 { dbg!([number; 99]); eprintln!(); } let (a, b) = dbg!(number, 2.0,);";
    toy.write(DOUBLE, double(&format!("{chatter} a * dbg!(b)")));
    toy.run("test 1.1").expect(0, &["passed", "printed too much"]);
    toy.write(DOUBLE, double(&format!("{chatter} if a > 80.0 {{ a }} else {{ a * b }}")));
    toy.run("test 1.1").expect(1, &["2 of 3 checks pass", "printed too much"]);
    toy.write(DOUBLE, double("dbg!(number + 1.0)"));
    toy.run("test 1.1").expect(1, &["| [exercises", "double.rs:2:5] number + 1.0 = 4.0"]);
}

#[test]
fn reading_input_neither_waits_nor_passes() {
    let toy = Toy::new();
    toy.write(
        DOUBLE,
        double("std::io::stdin().read_line(&mut String::new()).unwrap(); 2.0 * number"),
    );
    toy.run("test 1.1").expect(1, &["read standard input"]);
}

#[test]
fn what_an_answer_prints_is_shown_and_never_believed() {
    let toy = Toy::new();
    let lines = r##"println!("{}\x1b[2J", r#"{"Checked":"Passed"} "Finished""#);"##;
    toy.write(DOUBLE, double(&format!("{lines} std::process::exit(0)")));
    let ran =
        toy.command("test").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap();
    crate::toy::Ran::from(ran).expect(1, &["crashed", r#"| {"Checked":"Passed"} "Finished" [2J"#]);
    toy.write(DOUBLE, double("print!(\"hello\"); 2.0 * number"));
    toy.run("test 1.1").expect(0, &["| hello"]);
}

#[test]
fn a_panic_names_the_students_line() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("[0.0][number as usize]"));
    toy.run("test").expect(1, &["index out of bounds", "(exercises/01-sums/double.rs:2)"]);
}

#[test]
fn a_panic_in_a_library_names_the_line_that_called_it() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("use std::time::Duration;\n(Duration::ZERO - Duration::from_secs_f32(number)).as_secs_f32()"));
    toy.run("test")
        .expect(1, &["overflow when subtracting durations (exercises/01-sums/double.rs:3)"]);
}

#[cfg(unix)]
#[test]
fn a_killed_harness_takes_the_answer_with_it() {
    let toy = Toy::new();
    toy.write(DOUBLE, double(&toy.looping(false)));
    let mut harness = toy.command("test").spawn().unwrap();
    assert!(eventually(|| toy.is_locked("held")));
    harness.kill().unwrap();
    harness.wait().unwrap();
    assert!(eventually(|| !toy.is_locked("held")));
}

#[cfg(unix)]
#[test]
fn a_slow_build_does_not_count_against_the_answer() {
    let mut toy = Toy::new();
    let path = std::env::var("PATH").unwrap();
    // A linker that takes longer than the checks may.
    let delay = format!("case $* in *answer*) sleep 6; touch {:?};; esac", toy.path("slept"));
    toy.write("bin/cc", format!("#!/bin/sh\n{delay}\nPATH={path:?} exec cc \"$@\""));
    assert!(toy.program("chmod").args(["+x", "bin/cc"]).status().unwrap().success());
    toy.variables.push(("PATH", format!("{}:{path}", toy.path("bin").display()).into()));
    toy.solve(DOUBLE);
    toy.run("test 1.1").expect(0, &["passed"]);
    assert!(toy.path("slept").exists());
}

#[test]
fn an_editors_build_holds_up_no_verdict() {
    std::fs::create_dir_all(target().join("debug")).unwrap();
    let lock =
        File::options().create(true).append(true).open(target().join("debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    let toy = Toy::new();
    let mut harness = toy.command("test 1.1 --solution").spawn().unwrap();
    assert!(eventually(|| harness.try_wait().unwrap().is_some()));
    assert!(harness.wait().unwrap().success());
}
