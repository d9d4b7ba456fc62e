//! Gradescope's container, which may allow no namespaces, and little time. All that the answers
//! reach for is set up here.

use std::{collections::BTreeMap, env, io::ErrorKind, net::TcpListener, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use crate::{
    class::RIGHT,
    private::{PRIVATE, ROWS},
    toy::{DOUBLE, Ran, TOTAL, Toy, double},
};

const SECCOMP: libc::c_long = libc::SYS_seccomp;
const LANDLOCK: libc::c_long = libc::SYS_landlock_create_ruleset;
const OTHER_USER: libc::c_long = libc::SYS_setresuid;

fn without_namespaces() -> Toy {
    let mut toy = Toy::new();
    toy.break_bubblewrap("No permissions to create new namespace");
    toy
}

/// Grades `class/ann` on a system that lacks some calls, and gives the results.
fn grade(toy: &Toy, lacking: &[libc::c_long], flags: &str) -> (Ran, Value) {
    let run = || {
        let rules = BTreeMap::from_iter(lacking.iter().map(|&call| (call, Vec::new())));
        let (refusal, machine) =
            (SeccompAction::Errno(libc::ENOSYS as u32), env::consts::ARCH.try_into().unwrap());
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, machine).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        toy.run(&format!("grade class/ann --out results --gradescope {flags}"))
    };
    let ran = thread::scope(|scope| scope.spawn(run).join().unwrap());
    (ran, serde_json::from_str(&toy.text("results/results.json")).unwrap())
}

#[test]
#[ignore = "needs seccomp and util-linux"]
fn without_namespaces_an_answer_still_opens_no_file_socket_or_process() {
    let toy = without_namespaces();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let deeds = format!(
        "read(\"events\").is_some(), create({:?}), connect(\"{}\"), start(\"/usr/bin/true\")",
        toy.path("escaped"),
        server.local_addr().unwrap(),
    );
    toy.hand_in("ann", &format!("use sums::reach::*; panic!(\"{{:?}}\", [{deeds}])"));
    for lacking in [&[][..], &[LANDLOCK, OTHER_USER]] {
        let (ran, results) = grade(&toy, lacking, "");
        ran.expect(0, &["1 of 2"]);
        assert!(results["output"].as_str().unwrap().contains("isolated by seccomp"), "{results}");
        assert!(
            results["tests"][0]["output"]
                .as_str()
                .unwrap()
                .contains("[false, false, false, false]"),
            "{results}"
        );
    }
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
#[ignore = "needs seccomp and util-linux"]
fn with_any_one_means_a_secret_file_stays_secret_and_with_none_it_refuses() {
    let toy = without_namespaces();
    toy.write("closed/run_autograder", "--seed 987654");
    assert!(toy.program("chmod").args(["go-rwx", "closed"]).status().unwrap().success());
    let secret = toy.path("closed/run_autograder");
    toy.hand_in("ann", &format!("panic!(\"{{:?}}\", sums::reach::read({secret:?}))"));
    toy.write(&format!("class/ann/{TOTAL}"), format!("compile_error!(include_str!({secret:?}));"));
    for (lacking, means) in
        [([SECCOMP, OTHER_USER], "Landlock"), ([SECCOMP, LANDLOCK], "an unused user")]
    {
        let (ran, results) = grade(&toy, &lacking, "");
        // This kernel, or this user, may not have it either.
        if !ran.err.contains("no way to isolate") {
            assert!(
                results["output"].as_str().unwrap().contains(&format!("isolated by {means}.")),
                "{results}"
            );
        }
        assert!(!results.to_string().contains("987654"), "{results}");
    }

    toy.hand_in("ann", &format!("panic!(\"{{:?}}\", std::fs::read_to_string({secret:?}))"));
    let (ran, results) = grade(&toy, &[SECCOMP, LANDLOCK, OTHER_USER], "");
    ran.expect(2, &["no way to isolate", "--allow-unconfined"]);
    assert!(results["tests"][1]["output"].as_str().unwrap().contains("not your fault"));
    let (ran, results) = grade(&toy, &[SECCOMP, LANDLOCK, OTHER_USER], "--allow-unconfined");
    ran.expect(0, &["1 of 2"]);
    assert!(results["output"].as_str().unwrap().contains("isolated by nothing"));
    assert!(!results.to_string().contains("987654"), "{results}");
}

/// Runs the zip's own script, with a `cargo` that notes its words and starts the xtask that is built.
fn run_autograder(toy: &mut Toy, flags: &str, edit: (&str, &str)) -> Value {
    toy.run(&format!("autograder a.zip {flags}")).expect(0, &[]);
    Ran::from(
        toy.program("python3")
            .args(["-m", "zipfile", "-e", "a.zip", "base/source"])
            .output()
            .unwrap(),
    )
    .expect(0, &[]);
    toy.write("base/run_autograder", toy.text("base/source/run_autograder"));
    toy.edit("base/run_autograder", edit.0, edit.1);
    toy.backdate_library("base/source/workbook");
    toy.write(
        "broken/cargo",
        format!(
            "#!/bin/sh\necho \"$@\" >> {:?}; shift; exec {:?} \"$@\"",
            toy.path("calls"),
            crate::toy::XTASK
        ),
    );
    assert!(toy.program("chmod").args(["+x", "broken/cargo"]).status().unwrap().success());
    Ran::from(toy.program("bash").arg("base/run_autograder").output().unwrap()).expect(0, &[]);
    serde_json::from_str(&toy.text("base/results/results.json")).unwrap()
}

#[test]
#[ignore = "needs Python, seccomp and util-linux"]
fn a_failed_grading_is_not_tried_again_with_less_care() {
    let mut toy = without_namespaces();
    toy.write(PRIVATE, ROWS);
    toy.write(&format!("base/submission/{DOUBLE}"), double(RIGHT));
    let damage = "echo 'the exam,four,8' >> \"$base\"/source/workbook/fixtures/01-sums/private/double.csv; cd ";
    let results = run_autograder(&mut toy, "--seed 987654", ("\ncd ", &format!("\n{damage}")));
    assert_eq!(toy.text("calls").lines().count(), 1);
    assert!(!toy.text("calls").contains("--no-sandbox"));
    assert!(results["output"].as_str().unwrap().contains("The autograder failed"), "{results}");
    assert!(
        ["four", "987654"].iter().all(|secret| !results.to_string().contains(secret)),
        "{results}"
    );
}

#[test]
#[ignore = "needs Python, seccomp and util-linux"]
fn it_ends_in_time_with_what_it_has_graded() {
    let mut toy = without_namespaces();
    toy.write(&format!("base/submission/{DOUBLE}"), double(RIGHT));
    toy.write(
        &format!("base/submission/{TOTAL}"),
        "pub fn total(_: &[u32]) -> u32 { loop { std::thread::park() } }",
    );
    // In place of the 51 s that a limit of a minute gives, the time runs out when the first mark is in.
    let wait = "; for _ in $(seq 4000); do grep -q '\"passed\"' \"$base\"/results/results.json && kill -ALRM $! && break; sleep 0.1; done; wait";
    let script = format!("--seed 1 &{}", &wait[1..]);
    let results = run_autograder(&mut toy, "--time-limit 1", ("--seed 1", &script));
    assert!(toy.text("base/run_autograder").contains("timeout --kill-after=5 51 "));
    assert_eq!(
        (&results["score"], &results["tests"][1]["status"]),
        (&1.0.into(), &"failed".into())
    );
    assert!(
        results["tests"][1]["output"].as_str().unwrap().contains("Grading reached its time limit"),
        "{results}"
    );
}
