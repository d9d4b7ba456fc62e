//! `new`, on a copy of the real chapters. `.ci/elsewhere` builds and runs what it makes.

use std::{collections::BTreeMap, fs, path::PathBuf};

use walkdir::WalkDir;

use crate::{
    common::copy_workbook,
    toy::{Ran, Toy},
};

fn workbook() -> Toy {
    let toy = Toy::new();
    copy_workbook(&toy.path("real"));
    toy
}

fn run(toy: &Toy, words: &str) -> Ran {
    toy.command(words).current_dir(toy.path("real")).output().unwrap().into()
}

fn all_files(toy: &Toy) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = WalkDir::new(toy.path("real")).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn a_section_joins_any_chapter_however_its_files_were_saved() {
    let toy = workbook();
    for file in ["chapter.toml", "README.md", "src/answers.rs"] {
        let file = format!("real/chapters/05-pools/{file}");
        toy.write(&file, format!("\u{FEFF}{}", toy.text(&file).trim_end().replace('\n', "\r\n")));
    }
    // Its manifest ends with a benchmark.
    run(&toy, "new 5 limit").expect(0, &["Made the section 5.6 pools/limit."]);
    run(&toy, "new Pools other").expect(0, &["Made the section 5.7 pools/other."]);
    run(&toy, "hint limit").expect(0, &["5.6 pools/limit: hint 1 of 3"]);
    for (file, added) in [
        ("README.md", "](limit.md) | Hooke's law |\n| [5.7 "),
        ("src/answers.rs", "(super::limit::pull)),\n        #[cfg(not(without = \"other\"))]\n"),
        ("src/sections/mod.rs", "pub mod limit;"),
        ("src/bin/pools-starter.rs", "exercises/05-pools/limit.rs"),
        ("src/bin/pools-solution.rs", "solutions/05-pools/other.rs"),
    ] {
        assert!(toy.text(&format!("real/chapters/05-pools/{file}")).contains(added), "{file}");
    }
    run(&toy, "mistake 5.6 none").expect(2, &["pushes-away"]);
    run(&toy, "new bobs pull").expect(0, &["Made the chapter", "bobs/pull"]);
    run(&toy, "new bobs push").expect(0, &["Made the section", ".2 bobs/push"]);
}

#[test]
fn a_name_that_would_do_harm_is_refused_and_nothing_is_written() {
    let toy = workbook();
    toy.write("real/fixtures/01-motion/mine.csv", "my rows");
    toy.write("real/chapters/03-fountain/src/answers.rs", "");
    let before = all_files(&toy);
    for (words, why) in [
        ("motion Limit", "lower-case letters"),
        ("motion loop", "keyword"),
        ("move limit", "keyword"),
        ("motion answers", "every chapter has a module"),
        ("memory step", "already the name of 1.2 motion/step"),
        ("step limit", "already the name of 1.2 motion/step"),
        ("motion pools", "already a chapter"),
        ("bobs bobs", "different names"),
        ("serde limit", "already a crate"),
        ("99 limit", "lower-case letters"),
        ("motion mine", "fixtures/01-motion/mine.csv is already there"),
        ("fountain limit", "answers.rs is too different"),
    ] {
        run(&toy, &format!("new {words}")).expect(2, &[why]);
    }
    assert!(all_files(&toy) == before);
}
