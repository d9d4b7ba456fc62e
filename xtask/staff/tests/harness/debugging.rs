//! A student's tools for finding a bug, in a handout.

use crate::{
    class::RIGHT,
    toy::{DOUBLE, Ran, TOTAL, Toy, double},
};

struct Handout(Toy);

impl Handout {
    fn new(flags: &str) -> Self {
        let toy = Toy::new();
        toy.run(&format!("handout mine {flags}")).expect(0, &[]);
        Self(toy)
    }

    fn write(&self, file: &str, text: &str) {
        self.0.write(&format!("mine/{file}"), text);
    }

    fn run(&self, words: &str) -> Ran {
        self.0.run_in("mine", words)
    }

    fn json(&self, words: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{words} --format json")).out).unwrap()
    }
}

#[test]
fn every_case_is_listed_and_one_runs_with_all_that_it_prints() {
    let mine = Handout::new("");
    let noisy = "(0..3000).for_each(|line| println!(\"{number} {line:40}\"));";
    mine.write(DOUBLE, &double(&format!("{noisy} number + 1.0")));
    let list = mine.run("test 1.1 --cases");
    list.expect(1, &[]);
    insta::assert_snapshot!("cases", list.out);
    assert_eq!(mine.json("test 1.1 --cases")[0]["cases"].as_array().unwrap().len(), 122);
    assert_eq!(mine.run("test --case halving --cases").out.matches("given").count(), 120);

    for (name, code, first) in [("one", 0, "1"), ("THREE", 1, "3"), ("2", 1, "3")] {
        let ran = mine.run(&format!("test 1.1 --case {name}"));
        ran.expect(code, &[]);
        let printed: Vec<_> =
            ran.out.lines().filter_map(|line| line.strip_prefix("  | ")).collect();
        assert_eq!(printed.len(), 3000);
        assert!(printed.iter().all(|line| line.starts_with(first)));
    }
    let (all, one) =
        (mine.json("test 1.1 --cases --seed 7"), mine.json("test --case 3/77 --seed 7"));
    assert_eq!(one[0]["cases"][0], all[0]["cases"][78]);
    assert_eq!(one[0]["printed"].as_str().unwrap().lines().count(), 3000);

    for name in ["four", "0", "9", "3/x"] {
        let allowed = ["has no case", "1. one", "2. three", "3. halving leads back"];
        mine.run(&format!("test 1.1 --case {name}")).expect(2, &allowed);
    }
    mine.run("test 1.1 --case e").expect(2, &["matches several cases", "2. three"]);
    mine.run("test 1.1 --case 3/121").expect(2, &["from 3/1 to 3/120"]);
}

#[test]
fn the_tools_say_why_code_gives_no_result() {
    let mine = Handout::new("");
    for (body, phrase) in [
        ("todo!(\"later\")", "still to do"),
        ("number +", "does not compile"),
        ("panic!(\"no {number}\")", "no 1 (exercises/01-sums/double.rs:2)"),
        ("std::process::exit(0)", "ended the program"),
        ("std::fs::read(\"x\").unwrap().len() as f32", "cannot use files"),
    ] {
        mine.write(DOUBLE, &double(body));
        for words in ["test 1.1 --cases", "test 1.1 --case 1", "try 1.1"] {
            mine.run(words).expect(1, &[phrase]);
        }
    }
    mine.write(DOUBLE, &double("sums::twice(number)"));
    mine.run("test 1.1 --cases").expect(1, &["one: passed", "calls the library's finished"]);
}

#[test]
fn own_inputs_change_a_case_and_wrong_ones_are_refused_with_those_that_exist() {
    let mine = Handout::new("");
    mine.write(DOUBLE, &double("dbg!(number) + 1.0"));
    mine.run("try 1.1").expect(0, &["starting from case 1 (one)", "number=1", "got 2"]);
    mine.run("try double --case three").expect(0, &["number=3", "got 4"]);
    let ran = mine.run("try 1.1 number=5 Number=-2.5");
    ran.expect(0, &["got -1.5", "number = -2.5"]);
    assert!(!ran.out.contains("wanted"));
    for (words, why) in [
        ("number=many", "`many` is not a number from -1000000000 to 1000000000"),
        ("number=1e20", "must be from"),
        ("number=", "is empty"),
        ("number=1 2", "`1 2` is not a number"),
        ("number=0,5", "a fraction as 0.5"),
        ("speed=3", "there is no input `speed`"),
        ("want=3", "there is no input `want`"),
        ("7", "Write INPUT=VALUE"),
        ("number = 7", "without spaces"),
    ] {
        mine.run(&format!("try 1.1 {words}"))
            .expect(2, &[why, "The inputs of case 1 (one):\n  number=1"]);
    }
    mine.run("try 1.1 --case halving").expect(2, &["cannot be changed", "1. one", "2. three"]);
    mine.run("try 1.2 parts=3").expect(2, &["has no table of cases", "test 1.2 --cases"]);
}

#[test]
fn own_tests_and_warnings_are_shown_and_change_no_mark() {
    let mine = Handout::new("");
    let tests = "#[test] fn right() { println!(\"quiet\"); assert_eq!(double(2.0), 4.0); }
        #[test] #[ignore] fn skipped() { panic!() }
        #[cfg(test)] mod more {
            #[test] fn wrong() { println!(\"loud\"); assert_eq!(1, 2); }
            #[test] #[should_panic] fn calm() {}
        }";
    mine.write(DOUBLE, &(double(&format!("let spare = 1; {RIGHT}")) + tests));
    let ran = mine.run("test 1.1");
    ran.expect(0, &[]);
    insta::assert_snapshot!("own_tests", ran.out);
    mine.run("test 1").expect(1, &["the verdict: 1 of 3 pass", "unused variable"]);
    let verdict = &mine.json("test 1.1")[0];
    assert_eq!(
        (&verdict["status"], &verdict["own_tests"][2]["passed"]),
        (&"passed".into(), &true.into())
    );
    assert_eq!(verdict["warnings"][0]["place"], "exercises/01-sums/double.rs:2");

    let grow = "#[test] fn a() { loop { std::hint::black_box(vec![1_u8; 1 << 24].leak()); } }";
    for (tests, phrases) in [
        (
            "#[test] fn a() { nothing(); }".to_owned(),
            ["they do not compile", "cannot find function"],
        ),
        (
            "#[test] fn a() { loop { std::thread::park() } } #[test] fn b() {}".into(),
            ["still running after 5s", "1 later test did not"],
        ),
        (grow.to_owned(), ["0 of 1 pass", "memory allocation of"]),
    ] {
        mine.write(DOUBLE, &(double(RIGHT) + &tests));
        mine.run("test 1.1").expect(0, &["passed, all 3 checks", phrases[0], phrases[1]]);
        mine.0.write("class/ann/01-sums/double.rs", double(RIGHT) + &tests);
    }
    mine.0.run("grade class --out grades --no-sandbox").expect(0, &["ann: 1 of 2"]);
}

#[test]
fn a_solution_is_shown_after_a_pass_and_only_a_handout_that_asks_for_them_has_any() {
    let mine = Handout::new("");
    mine.run("solution 1.1 --anyway").expect(2, &["no solutions", "--with-solutions"]);
    for secret in ["solutions/01-sums/exam.rs", "fixtures/01-sums/private/double.csv"] {
        mine.0.write(secret, "case,number,want\nsecret,4,8");
    }
    mine.0.run("handout alone --with-solutions").expect(0, &["with their solutions"]);
    assert!(!mine.0.text("alone/chapters/handout.toml").contains("exam"));
    assert!(!mine.0.path("alone/fixtures/01-sums/private").exists());

    mine.run("update ../alone").expect(0, &["Added: solutions/01-sums/double.rs"]);
    let solved = mine.0.text("solutions/01-sums/double.rs");
    let line = solved.lines().nth(3).unwrap().trim();
    let refused = mine.run("solution 1.1");
    refused.expect(1, &["does not pass yet", "--anyway"]);
    assert!(!refused.out.contains(line));
    mine.run("solution double --anyway").expect(0, &["todo!", line]);
    mine.write(DOUBLE, &double("number * 4.0 / 2.0"));
    mine.run("solution 1.1").expect(0, &["number * 4.0 / 2.0", line]);
    mine.run("solution 1").expect(1, &[line, "1.2 sums/total does not pass yet"]);
    mine.run("solution 1.3").expect(2, &["no section or chapter `1.3`", "xtask list"]);
    mine.run("mistake 1.1 squared").expect(1, &["squaring"]);
    assert!(!mine.run("doctor").out.contains("sandbox"));
}

#[test]
fn the_end_of_a_handout_is_the_end_of_the_workbook_only_if_no_chapter_is_missing() {
    let mine = Handout::new("");
    for file in [DOUBLE, TOTAL] {
        mine.write(file, &mine.0.text(&file.replace("exercises", "solutions")));
    }
    mine.run("test 1.2").expect(0, &["You have finished the workbook."]);
    mine.write("chapters/course.toml", "chapters = [1, 3, 4]");
    for words in ["test 1.2", "list"] {
        mine.run(words)
            .expect(0, &["in this handout passes", "2 more chapters", "chapter 3", "xtask update"]);
    }
}
