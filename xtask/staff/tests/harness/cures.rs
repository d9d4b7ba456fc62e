//! What `doctor` advises is carried out. It must cure the fault, and lose no work.

use std::fs;

use crate::toy::{DOUBLE, MANIFEST, Ran, TABLE, TOTAL, Toy, XTASK};

const LESSON: &str = "chapters/01-sums/double.md";
const MOUNT: &str = "chapters/01-sums/src/answers.rs";

/// The advice on what is broken, of which there must be some. Notes differ from machine to machine.
fn cures(toy: &Toy) -> Vec<String> {
    let ran = toy.run("doctor");
    ran.expect(2, &[]);
    let broken = ran.out.split_once("broken ").unwrap().1.split("\nnote ").next().unwrap();
    let cure =
        |line: &str| Some(line.strip_prefix("fix: ").or(line.strip_prefix("or: "))?.to_owned());
    broken.lines().map(str::trim).filter_map(cure).collect()
}

fn carry_out(toy: &Toy, command: &str) -> Ran {
    let command = command.replace("cargo xtask", "xtask");
    let (program, words) = command.split_once(' ').unwrap();
    let mut program = toy.program(if program == "xtask" { XTASK } else { program });
    let ran = Ran::from(program.args(words.split(' ')).output().unwrap());
    ran.expect(0, &[]);
    ran
}

#[test]
fn a_bad_row_is_corrected_and_the_good_ones_stay() {
    let toy = Toy::new();
    toy.solve(DOUBLE);
    toy.write(TABLE, toy.text(TABLE) + "mine,5,10\nslip,six,12\n");
    assert_eq!(cures(&toy)[0], format!("correct line 5 of {TABLE}"));
    assert_eq!(toy.text(TABLE).lines().nth(4), Some("slip,six,12"));
    toy.edit(TABLE, "six", "6");
    toy.run("doctor").expect(0, &[]);
    toy.run("test 1.1").expect(0, &["all 5 checks"]);
}

#[test]
fn without_git_files_come_from_a_fresh_copy_and_an_exercise_from_reset() {
    let (toy, fresh) = (Toy::new(), Toy::new());
    fs::remove_file(toy.path(LESSON)).unwrap();
    toy.write(TABLE, "");
    toy.write(TOTAL, vec![b' '; 5 << 20]);
    let cures = cures(&toy);
    assert_eq!(cures.len(), 3, "{cures:?}");
    for cure in cures {
        match cure.strip_prefix("copy ").and_then(|rest| rest.split_once(" from an unchanged copy"))
        {
            Some((file, _)) => toy.write(file, fresh.read(file)),
            None => drop(carry_out(&toy, &cure)),
        }
    }
    toy.run("doctor").expect(0, &[]);
    assert_eq!(toy.read(".workbook/backups/sums/total/0001.rs").len(), 5 << 20);

    toy.write(MANIFEST, "title = ");
    assert!(self::cures(&toy)[1].starts_with("save your changes elsewhere, then copy"));
}

#[test]
#[ignore = "needs git"]
fn with_git_what_was_changed_is_kept_in_the_stash() {
    let mut toy = Toy::new();
    toy.write("chapters/common/README.md", "");
    for name in ["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "EMAIL"] {
        toy.variables.push((name, "test".into()));
    }
    for command in ["git init", "git add .", "git commit --message=start"] {
        carry_out(&toy, command);
    }
    toy.solve(DOUBLE);
    fs::remove_file(toy.path(LESSON)).unwrap();
    carry_out(&toy, &cures(&toy)[0]);
    toy.run("doctor").expect(0, &[]);
    // If the mount failed with no answer too, the build that all tests share would be made again.
    let in_mount = "#[cfg(not(without = \"double\"))]\nmine!();";
    for (file, mine) in [(TABLE, "mine,5,10\nslip,six,12"), (MANIFEST, "mine ="), (MOUNT, in_mount)]
    {
        toy.write(file, toy.text(file) + mine);
        carry_out(&toy, cures(&toy).last().unwrap());
        toy.run("doctor").expect(0, &[]);
        carry_out(&toy, "git stash show --patch").expect(0, &["+mine"]);
    }
    toy.run("test 1.1").expect(0, &["passed"]);
}
