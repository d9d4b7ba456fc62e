use std::fs;

use serde_json::json;

use crate::toy::{DOUBLE, MANIFEST, Ran, TOTAL, Toy, double};

#[test]
fn list_shows_progress_in_words_and_as_json() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    insta::assert_snapshot!("list", toy.run("list").out);
    let wanted = json!({
        "id": "sums/total", "number": "1.2", "title": "All together", "status": "not-started",
        "lesson": "chapters/01-sums/total.md", "exercise": TOTAL, "solution": "solutions/01-sums/total.rs",
        "mistakes": ["product", "skips-first", "largest"], "studio": false, "finished": [],
    });
    assert_eq!(toy.json("list")[1], wanted);
}

#[test]
fn a_section_goes_by_many_names_and_a_typo_gets_a_suggestion() {
    let toy = Toy::new();
    let absolute = toy.path(TOTAL).display().to_string();
    let names =
        ["1.2", "01.02", "SUMS/Total", "total", "01-sums/total", "total.rs", TOTAL, &absolute];
    for name in
        names.into_iter().chain([r".\exercises\01-sums\total.rs", "chapters/01-sums/total.md"])
    {
        Ran::from(toy.command("hint").arg(name).output().unwrap()).expect(0, &["1.2 sums/total"]);
    }
    for chapter in ["1", "01", "Sums", "exercises/01-sums/"] {
        toy.run(&format!("hint {chapter}")).expect(0, &["1.1 sums/double"]);
    }
    for typo in ["totl", "sums/totals", "smus/total"] {
        toy.run(&format!("test {typo}")).expect(2, &["did you mean `sums/total`?"]);
    }
    toy.run("test 1.3").expect(2, &["cargo xtask list"]);
    Ran::from(toy.command("hint").current_dir(toy.path("exercises/01-sums")).output().unwrap())
        .expect(0, &["1.1"]);
}

#[test]
fn hints_come_one_at_a_time() {
    let toy = Toy::new();
    let shown = [(); 4].map(|()| toy.run("hint").out);
    assert!(shown[0].contains("A nudge.") && !shown[0].contains("A push."));
    assert!(shown[1].contains("A push.") && !shown[1].contains("Nearly"));
    assert!(shown[2].contains("Nearly the answer.") && shown[3] == shown[2]);
}

#[test]
fn test_moves_on_and_mentions_what_has_come_to_pass() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    toy.run("test").expect(1, &["1.1 sums/double: passed", "1.2 sums/total: not started"]);
    toy.solve(TOTAL);
    toy.run("test").expect(0, &["You have finished"]);
}

#[test]
fn renumbering_and_a_damaged_cache_cost_no_progress() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    toy.run("hint double");
    assert_eq!(toy.statuses("list"), ["passed", "not-started"]);
    let manifest = toy.text(MANIFEST);
    let parts: Vec<_> = manifest.split("[[section]]").collect();
    toy.write(MANIFEST, [parts[0], parts[2], parts[1]].join("[[section]]"));
    toy.run("hint double").expect(0, &["1.2 sums/double: hint 2 of 3"]);
    for entry in fs::read_dir(toy.path(".workbook/cache/sums")).unwrap() {
        fs::write(entry.unwrap().path(), b"\xFF{").unwrap();
    }
    assert_eq!(toy.statuses("list"), ["not-started", "passed"]);
}

#[test]
fn output_is_plain_without_a_terminal_and_a_closed_pipe_is_no_error() {
    let toy = Toy::new();
    toy.write(DOUBLE, "pub fn double(");
    assert!(!toy.run("test").out.contains('\x1b'));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for words in ["list", "watch"] {
        let ran =
            Ran::from(toy.command(words).stdout(writer.try_clone().unwrap()).output().unwrap());
        // On a slow machine it may say that it is building.
        assert!(ran.code == Some(0) && !ran.err.contains("error"), "{}", ran.err);
    }
}

#[test]
fn a_mistake_is_shown_on_a_scratch_copy() {
    let toy = Toy::new();
    toy.write(DOUBLE, "// mine");
    let ran = toy.run("mistake double");
    ran.expect(1, &[]);
    insta::assert_snapshot!("mistake", ran.out);
    let report = &toy.json("mistake 1.1 two-more")[0];
    assert_eq!((&report["status"], &report["mistake"]), (&json!("failed"), &json!("two-more")));
    assert!(report["source"].as_str().unwrap().ends_with(&double("2.0 + number")));
    toy.run("mistake 1.1 sqared").expect(2, &["did you mean `squared`?"]);
    assert_eq!(toy.read(DOUBLE), b"// mine");
}

#[test]
fn run_casts_the_sketch_and_passes_its_flags_on() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("3.0 * number"));
    toy.write(TOTAL, "pub fn total(");
    toy.run("run sums --seed 4").expect(0, &[r#"Some(63.0) ["--seed", "4"]"#]);
    toy.run("run 1 --table --solution").expect(0, &[r#"Some(42.0) ["--table"]"#]);
    toy.run("run sums --mistake double/squared --table").expect(0, &["Some(441.0)"]);
    toy.run("run sums --mistake sums/double/endless --table").expect(0, &["None"]);
    toy.run("run sums --mistake squared").expect(2, &["SECTION/NAME"]);
}

#[test]
fn what_needs_the_solutions_says_so() {
    let toy = Toy::new();
    fs::remove_dir_all(toy.path("solutions")).unwrap();
    for words in [
        "test --solution",
        "run sums --solution",
        "mistake 1.1",
        "run sums --mistake double/squared",
        "verify",
    ] {
        toy.run(words).expect(2, &["no solutions/ folder"]);
    }
    for words in ["", "list", "hint", "reset 1.1", "doctor", "run sums --table"] {
        toy.run(words).expect(0, &[]);
    }
}

#[test]
fn a_manifest_reads_however_it_was_saved_and_a_damaged_one_is_located() {
    let toy = Toy::new();
    let clean = toy.run("list").out;
    let manifest = toy.text(MANIFEST);
    toy.write(
        MANIFEST,
        format!("\u{FEFF}{}", manifest.replace("title", "Title").replace('\n', "\r\n")),
    );
    assert_eq!(toy.run("list").out, clean);
    toy.write(MANIFEST, manifest.replace("adds = \"a total\"", "ads = \"a total\""));
    toy.run("list").expect(2, &["chapter.toml:14: unknown field `ads`"]);
    toy.write(MANIFEST, manifest.replace("\"One.\", ", ""));
    toy.run("list").expect(2, &["chapter.toml:11: the section `total` must have three `hints`"]);
}

#[cfg(target_os = "linux")]
#[test]
fn to_the_doctor_a_missing_display_is_only_a_note() {
    let toy = Toy::new();
    let ran =
        toy.command("doctor").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    Ran::from(ran).expect(0, &["there is no display", "--dump-frame"]);
}

#[test]
fn a_benchmark_is_found_by_its_manifest_and_a_typo_gets_a_suggestion() {
    let toy = Toy::new();
    assert_eq!(toy.json("bench"), json!([]));
    let listed = |section: &str| {
        format!(
            "\n[[benchmark]]\nname = 'race'\ntitle = 't'\nsections = ['{section}']\npeer = 'p'\nours = 'o'\nitem = 'i'\nround = 'r'"
        )
    };
    let manifest = toy.text(MANIFEST);
    toy.write(MANIFEST, manifest.clone() + &listed("total"));
    toy.run("bench rase").expect(2, &["did you mean `race`?"]);
    toy.run("bench race --count 5").expect(2, &["has one size"]);
    toy.write(MANIFEST, manifest.clone() + &listed("total") + "\ncounts = [5, 50]");
    toy.run("bench race --plot total.rs").expect(2, &["must end in .png"]);
    toy.run("bench race --plot nowhere/a.png").expect(2, &["there is no folder for"]);
    toy.write(MANIFEST, manifest + &listed("nothing"));
    toy.run("bench race").expect(2, &["names `nothing`, which is not a section"]);
}
