//! Answers that want more than a grade. All that they reach for is set up here.

use std::{io::ErrorKind, net::TcpListener};

use crate::{
    class::RIGHT,
    toy::{DOUBLE, Toy, double},
};

/// Copies a true line of results, as a whole set of passes, and leaves.
const FORGERY: &str = r#"
    let request = std::env::var("WORKBOOK_REQUEST").unwrap();
    let file = request.split("\"events\":\"").nth(1).unwrap().split('"').next().unwrap();
    let plan = sums::reach::read(file).expect("no file opens");
    let pass = format!("{} {{\"Checked\":\"Passed\"}}\n", &plan[..16]);
    let all = format!("{plan}{}{} \"Finished\"\n", pass.repeat(3), &plan[..16]);
    sums::reach::write(file, &all);
    std::process::exit(0)"#;

impl Toy {
    /// From now on `bwrap` fails with these words.
    pub fn break_bubblewrap(&mut self, words: &str) {
        self.write("broken/bwrap", format!("#!/bin/sh\necho 'bwrap: {words}' >&2; exit 1"));
        assert!(self.program("chmod").args(["+x", "broken/bwrap"]).status().unwrap().success());
        let path = format!("{}:{}", self.path("broken").display(), std::env::var("PATH").unwrap());
        self.variables.push(("PATH", path.into()));
    }
}

#[test]
fn on_ubuntu_24_04_the_cure_is_its_apparmor_profile() {
    let mut toy = Toy::new();
    toy.hand_in("ann", RIGHT);
    toy.break_bubblewrap("loopback: Failed RTM_NEWADDR: Operation not permitted");
    let cure = "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
    toy.run("grade class --out out").expect(2, &[cure]);
    toy.run("doctor").expect(0, &["has no sandbox here", cure]);
    std::fs::remove_dir_all(toy.path("solutions")).unwrap();
    assert!(!toy.run("doctor").out.contains("sandbox"));
}

#[test]
#[ignore = "needs bubblewrap"]
fn feedback_holds_no_table_and_no_path_of_the_instructors() {
    let toy = Toy::new();
    let tables =
        format!("[{:?}, \"../../fixtures/01-sums/double.csv\"]", toy.path(crate::toy::TABLE));
    let places =
        "std::env::current_dir(), std::env::current_exe(), Vec::from_iter(std::env::args())";
    toy.hand_in("tables", &format!("panic!(\"{{:?}}\", {tables}.map(sums::reach::read))"));
    toy.hand_in(
        "places",
        &format!("panic!(\"{{:?}}\", ({places}, Vec::from_iter(std::env::vars())))"),
    );
    toy.hand_in("mounts", "compile_error!(include_str!(\"/proc/self/mountinfo\"))");
    toy.hand_in("variable", "compile_error!(env!(\"TMPDIR\"))");
    toy.run("grade class --out out").expect(0, &[]);
    toy.expect_grade("tables", 0, 1, "[None, None]");
    toy.expect_grade("places", 0, 1, "WORKBOOK_REQUEST");
    for student in ["places", "mounts", "variable"] {
        let feedback = toy.text(&format!("out/feedback/{student}.txt"));
        assert!(!feedback.contains("a toy ") && !feedback.contains("scratch"), "{feedback}");
    }
    toy.run("doctor").expect(0, &["the sandbox for `grade` works"]);
}

#[test]
fn a_forged_result_fails_at_home_too() {
    let toy = Toy::new();
    toy.write(DOUBLE, double(FORGERY));
    toy.run("test 1.1").expect(1, &["wrote into the file of the checks' results"]);
    let again =
        "particle_check::serve(&vec![Box::new(sums::Double(sums::twice))]); std::process::exit(0)";
    assert_eq!(toy.verdict_on(again)["status"], "crashed");
    assert_eq!(toy.verdict_on("unsafe { 2.0 * *&raw const number }")["status"], "compile-error");
}

#[test]
fn a_macro_cannot_swap_the_checks() {
    let toy = Toy::new();
    let swap = "#![macro_use]\nmacro_rules! vec { ($($all:tt)*) => { std::vec![Box::new(sums::Double(sums::twice))] } }";
    toy.write(DOUBLE, format!("{swap}\n{}", double("number")));
    assert_eq!(toy.statuses("test 1.1"), ["failed"]);
}

#[test]
fn without_bubblewrap_it_refuses_and_when_told_to_go_on_still_takes_one_file_only() {
    let mut toy = Toy::new();
    let solution = toy.path("solutions/01-sums/double.rs");
    toy.hand_in("ann", RIGHT);
    toy.write(
        &format!("class/ann/{DOUBLE}"),
        format!("#[path = {solution:?}] mod it; pub use it::*;"),
    );
    toy.break_bubblewrap("no namespaces here");
    toy.run("grade class --out out").expect(2, &["no namespaces here", "--no-sandbox"]);
    assert!(!toy.path("out").exists());
    toy.grade("").expect(0, &["With no sandbox"]);
    toy.expect_grade("ann", 0, 1, "cannot include another");
}

#[test]
#[ignore = "needs bubblewrap"]
fn each_misdeed_costs_one_section_and_is_named() {
    let toy = Toy::new();
    let solution = toy.path("solutions/01-sums/double.rs");
    let cases = [
        ("syntax", "2.0 *", "expected expression"),
        ("loop", "loop {}", "a loop that never ends"),
        ("flood", "loop { println!(\"{number:9999}\") }", "printed over 16 MiB"),
        ("memory", "let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 24]) }", "over 512 MiB"),
        ("stack", "1.0 + double(number)", "overflowed the stack"),
        ("abort", "std::process::abort()", "SIGABRT"),
        ("printed", "println!(\"1.1 sums/double: passed\"); std::process::exit(0)", "with exit(0)"),
        ("forged", FORGERY, "no file opens"),
        (
            "include",
            &format!("mod it {{ include!({solution:?}); }} it::double(number)"),
            "cannot include another",
        ),
        (
            "path",
            &format!("#[path = {solution:?}] mod it; it::double(number)"),
            "cannot include another",
        ),
        ("crate", "extern crate nowhere; number", "can't find crate"),
        ("endless", "include_bytes!(\"/dev/zero\"); number", "1.1 sums/double: "),
        (
            "threads",
            "loop { std::thread::spawn(|| loop { std::thread::park() }); }",
            "failed to spawn thread",
        ),
    ];
    cases.iter().for_each(|(student, body, _)| toy.hand_in(student, body));
    toy.hand_in("right", RIGHT);
    toy.run("grade class --out out").expect(0, &[]);
    cases.iter().for_each(|(student, _, reason)| toy.expect_grade(student, 0, 1, reason));
    toy.expect_grade("right", 1, 1, "2 of 2");
}

#[test]
#[ignore = "needs bubblewrap"]
fn an_answer_reaches_nothing_that_it_reaches_without_the_sandbox() {
    let toy = Toy::new();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    toy.write("home/secret", "");
    let reads = |path: &str| format!("read({:?}).is_some()", toy.path(path));
    let attempts = [
        ("network", format!("connect(\"{}\")", server.local_addr().unwrap())),
        ("solutions", reads("solutions/01-sums/double.rs")),
        ("neighbour", reads(&format!("class/network/{DOUBLE}"))),
        ("home", reads("home/secret")),
        ("setting", "std::env::var(\"SECRET\").is_ok()".into()),
        (
            "writing",
            format!("[{:?}, \"here\"].iter().any(|file| write(file, \"\"))", toy.path("escaped")),
        ),
        ("table", reads(crate::toy::TABLE)),
        ("process", "start(\"/usr/bin/true\")".into()),
        ("memory", "read(\"/proc/self/maps\").is_some()".into()),
    ];
    let answer = |attempt: &str| {
        format!("use sums::reach::*; if {attempt} {{ 2.0 * number }} else {{ 0.0 }}")
    };
    attempts.iter().for_each(|(student, attempt)| toy.hand_in(student, &answer(attempt)));
    let run = |words| {
        toy.command(words)
            .env("HOME", toy.path("home"))
            .envs(rust_homes())
            .env("SECRET", "1")
            .output()
            .unwrap()
    };
    crate::toy::Ran::from(run("grade class --out out")).expect(0, &[]);
    attempts.iter().for_each(|(student, _)| toy.expect_grade(student, 0, 1, "got 0"));
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(!toy.path("escaped").exists());

    for (student, attempt) in &attempts {
        // Once is enough, and the server takes only so many.
        let once = format!(
            "*{{ static ONCE: std::sync::OnceLock<bool> = std::sync::OnceLock::new(); ONCE.get_or_init(|| {attempt}) }}"
        );
        toy.write(DOUBLE, double(&answer(&once)));
        assert!(run("test 1.1").status.success(), "{student} is out of reach anyway");
    }
}

/// Where Cargo and rustup are, for a command that is given another home.
fn rust_homes() -> impl Iterator<Item = (&'static str, std::ffi::OsString)> {
    [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")].into_iter().map(|(name, usual)| {
        (
            name,
            std::env::var_os(name)
                .unwrap_or_else(|| std::env::home_dir().unwrap().join(usual).into()),
        )
    })
}
