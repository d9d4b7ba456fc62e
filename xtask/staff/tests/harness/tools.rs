//! A build that is damaged, a compiler that fails and a disk that fills are nobody's answer.

use std::{env, fs, path::Path};

use crate::{
    class::RIGHT,
    toy::{DOUBLE, MANIFEST, Ran, TOTAL, Toy, double},
};

const THROUGH_CARGO: &str = "answers are now built through Cargo";

/// A compiler that refuses every answer while the file `refuse` is beside it, unless that says
/// `directly` and Cargo is the caller.
const FUSSY_RUSTC: &str = r#"
use std::{env, fs, process};
fn main() {
    let order = fs::read_to_string(env::current_exe().unwrap().with_file_name("refuse"));
    let is_spared = order.map_or(true, |order| order == "directly" && env::var("CARGO_CRATE_NAME").is_ok());
    if env::args().any(|word| word == "main.rs") && !is_spared {
        eprintln!("error: this compiler has new ways");
        process::exit(1);
    }
    let status = process::Command::new("rustc").args(env::args_os().skip(1)).status();
    process::exit(status.unwrap().code().unwrap_or(1))
}"#;

fn with_fussy_rustc() -> Toy {
    let mut toy = Toy::with_own_build();
    toy.write("fussy.rs", FUSSY_RUSTC);
    Ran::from(toy.program("rustc").arg("fussy.rs").output().unwrap()).expect(0, &[]);
    toy.variables.push(("RUSTC", toy.path(&format!("fussy{}", env::consts::EXE_SUFFIX)).into()));
    toy
}

/// Overwrites all that has been built of the crate `name`, wherever in `folder` Cargo has put it.
fn damage(folder: &Path, name: &str, bytes: &str) {
    for entry in fs::read_dir(folder).unwrap().flatten() {
        if entry.path().is_dir() {
            damage(&entry.path(), name, bytes);
        } else if entry.file_name().to_string_lossy().starts_with(&format!("lib{name}-")) {
            fs::write(entry.path(), bytes).unwrap();
        }
    }
}

fn expect_repair(toy: &Toy, name: &str, bytes: &str) {
    damage(&toy.path("target"), name, bytes);
    let ran = toy.run("test 1.1");
    ran.expect(0, &["may be damaged", "passed, all 3 checks"]);
    assert!(!ran.err.contains(THROUGH_CARGO), "{name}");
}

#[test]
#[ignore = "builds every library again"]
fn from_scratch_a_damaged_dependency_is_made_again() {
    let toy = Toy::with_own_build();
    toy.solve(DOUBLE);
    toy.run("test 1.1").expect(0, &[]);
    expect_repair(&toy, "approx", "");
}

#[test]
fn a_damaged_build_is_made_again() {
    let toy = Toy::with_own_build();
    toy.solve(DOUBLE);
    toy.run("test 1.1").expect(0, &[]);
    expect_repair(&toy, "sums", "");
    expect_repair(&toy, "particle_check", "no library");

    // Here it is Cargo that meets the damage.
    damage(&toy.path("target"), "particle_check", "");
    toy.edit("chapters/01-sums/src/lib.rs", "number + number", "2.0 * number");
    toy.run("test 1.1").expect(0, &["passed"]);
    fs::remove_dir_all(toy.path("target/scratch")).unwrap();
    toy.run("doctor").expect(0, &["is complete"]);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
#[ignore = "needs a Rust with which the shared library works, such as 1.95"]
fn the_checks_are_linked_once_and_a_verdict_does_not_depend_on_that() {
    let toy = Toy::with_own_build();
    toy.solve(DOUBLE);
    let shared = || {
        toy.run("test 1.1").expect(0, &["passed, all 3 checks"]);
        let versions: Vec<_> =
            fs::read_dir(toy.path("target/scratch/sums-shared")).unwrap().collect();
        assert_eq!(versions.len(), 1);
        versions[0].as_ref().unwrap().path().join("libchecks.so")
    };
    fs::write(shared(), b"\x7FELF and then nothing").unwrap();
    assert!(shared().metadata().unwrap().len() > 1 << 20);
    // As it is left where a shared library does not work.
    fs::remove_file(shared()).unwrap();
    assert!(!shared().exists());
}

#[test]
fn what_rustc_keeps_between_saves_changes_no_verdict_even_if_it_is_damaged() {
    let toy = Toy::new();
    toy.edit(MANIFEST, "finished = [\"sums::twice\"]", "incremental = true");
    let other_file = format!("include_str!({:?}); {RIGHT}", toy.path(TOTAL));
    let verdicts = [
        (RIGHT, 0, "passed"),
        ("number * number", 1, "match a known mistake"),
        ("std::fs::read(\"x\").ok(); number + number", 1, "std::fs"),
        (&other_file, 1, "cannot include another"),
        ("number +", 1, "--> exercises/01-sums/double.rs:3"),
        ("let unused = 1; number + number", 0, "`unused`"),
        ("let unused = 1; number + number", 0, "`unused`"),
    ];
    for (body, code, words) in verdicts {
        toy.write_as_of_long_ago(DOUBLE, &double(body));
        toy.run("test 1.1").expect(code, &[words]);
    }
    let scratch = toy
        .command("list")
        .get_envs()
        .find(|(name, _)| *name == "CARGO_TARGET_DIR")
        .map(|(_, folder)| Path::new(folder.unwrap()).join("scratch"));
    let cache = scratch.unwrap().join("sums-double-incremental/cache");
    fs::remove_dir_all(&cache).unwrap();
    fs::write(&cache, "not a folder").unwrap();
    toy.run("test 1.1").expect(0, &["passed"]);
    assert!(!cache.exists());
}

#[test]
fn without_the_direct_call_the_verdicts_are_the_same_and_without_any_there_is_none() {
    let toy = with_fussy_rustc();
    toy.write("refuse", "directly");
    toy.solve(DOUBLE);
    toy.run("test 1.1").expect(0, &[THROUGH_CARGO, "passed, all 3 checks"]);
    for (body, code, words) in [
        ("number * number", 1, "match a known mistake"),
        ("number +", 1, "--> exercises/01-sums/double.rs:3"),
        ("unsafe { *&raw const number }", 1, "does not compile"),
        ("[0.0][number as usize]", 1, "(exercises/01-sums/double.rs:2)"),
        (RIGHT, 0, "passed"),
    ] {
        toy.write_as_of_long_ago(DOUBLE, &double(body));
        let ran = toy.run("test 1.1");
        ran.expect(code, &[words]);
        assert!(!ran.err.contains(THROUGH_CARGO));
    }
    toy.hand_in("ann", "sums::twice(number)");
    toy.hand_in("bob", &format!("include_str!({:?}); {RIGHT}", toy.path(TOTAL)));
    toy.grade("").expect(0, &[]);
    toy.expect_grade("ann", 0, 1, "finished sums::twice");
    toy.expect_grade("bob", 0, 1, "cannot include another");
    toy.run("doctor").expect(0, &["built through Cargo, which is slower"]);

    toy.write("refuse", "always");
    toy.write(DOUBLE, double("number + number"));
    toy.hand_in("cy", "number + number");
    for ran in [toy.run("test 1.1"), toy.run("list"), toy.grade("--seed 2")] {
        ran.expect(2, &["the answer is not the cause", "this compiler has new ways"]);
    }
    fs::remove_file(toy.path("refuse")).unwrap();
    assert_eq!(toy.statuses("list")[0], "passed");
    let ran = toy.run("doctor");
    ran.expect(0, &[]);
    assert!(!ran.out.contains("through Cargo"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs bubblewrap"]
fn through_cargo_the_compiler_is_still_in_the_sandbox() {
    let toy = with_fussy_rustc();
    toy.write("refuse", "directly");
    toy.write("secret", "the exam");
    toy.hand_in("ann", RIGHT);
    toy.hand_in("bob", &format!("compile_error!(include_str!({:?}))", toy.path("secret")));
    toy.run("grade class --out out").expect(0, &[THROUGH_CARGO]);
    toy.expect_grade("ann", 1, 1, "2 of 2");
    toy.expect_grade("bob", 0, 1, "does not compile");
    assert!(!toy.text("out/feedback/bob.txt").contains("the exam"));
}

#[test]
#[ignore = "builds every library again"]
fn from_scratch_the_users_flags_reach_the_answer_and_change_no_verdict() {
    let mut toy = Toy::with_own_build();
    toy.variables.push((
        "CARGO_ENCODED_RUSTFLAGS",
        "--cfg=mine\x1F-Dunused_variables\x1F-Copt-level=1".into(),
    ));
    toy.run("test 1.1").expect(1, &["not started"]);
    assert_eq!(toy.verdict_on("if cfg!(mine) { 2.0 * number } else { 0.0 }")["status"], "passed");
    assert_eq!(toy.verdict_on("sums::twice(number)")["status"], "failed");
}

#[test]
fn a_starter_that_does_not_fit_its_chapter_is_not_the_students_signature() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    toy.edit("chapters/01-sums/src/answers.rs", "crate::double::double", "crate::double::twice");
    toy.run("test 1.1").expect(2, &["even the starter does not compile", "`twice`"]);
}

#[test]
fn a_file_that_overflows_the_compilers_stack_is_that_sections_compile_error() {
    let toy = Toy::new();
    toy.solve(TOTAL);
    toy.write(DOUBLE, double(&format!("{}number{}", "(".repeat(20_000), ")".repeat(20_000))));
    assert_eq!(toy.statuses("list"), ["compile-error", "passed"]);
    toy.run("hint").expect(0, &["1.1 sums/double"]);
    let ran = toy.run("test");
    ran.expect(1, &["rustc cannot finish compiling exercises/01-sums/double.rs"]);
    assert!(ran.out.len() < 1000 && !ran.err.contains("damaged"), "{}{}", ran.out, ran.err);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs bubblewrap"]
fn a_full_disk_is_named_and_costs_nothing() {
    let toy = Toy::new();
    let body = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| (0..1500).for_each(|_| std::println!(\"{number:9999}\"))); 2.0 * number";
    toy.write(DOUBLE, double(body));
    toy.hand_in("ann", body);
    toy.run("test 1.2").expect(1, &[]);
    let scratch = crate::common::target().join("scratch");
    let with_room = |mebibytes: u32, words: &str| {
        let mut bwrap = toy.program("bwrap");
        bwrap.args(["--dev-bind", "/", "/", "--size", &(mebibytes << 20).to_string(), "--tmpfs"]);
        Ran::from(
            bwrap.arg(&scratch).arg(crate::toy::XTASK).args(words.split(' ')).output().unwrap(),
        )
    };
    // The first fills while the answer prints, and the second while it is linked.
    for mebibytes in [14, 1] {
        for words in ["test 1.1", "grade class --out out --no-sandbox"] {
            with_room(mebibytes, words).expect(2, &[scratch.to_str().unwrap(), "free some space"]);
        }
    }
    with_room(1, "doctor").expect(2, &["fix: free some space"]);
    assert_eq!(toy.statuses("list")[0], "passed");
    toy.grade("").expect(0, &["ann: 2 of 2"]);
}
