//! What `project` writes, and where it refuses to. `.ci/project` builds and runs the result.

use std::fs;

use workbook::contents::Workbook;

use crate::{
    common::copy_workbook,
    toy::{Ran, Toy},
};

const SHOWPIECE: &str = "book/exercises/12-effects/showpiece.toml";
const READY: &str = "book/chapters/common/particle_effects/ready";

/// The real workbook, in the folder `book`, with an untouched showpiece.
fn beside_the_workbook() -> Toy {
    let toy = Toy::new();
    copy_workbook(&toy.path("book"));
    let workbook = Workbook::open(&toy.path("book")).unwrap();
    toy.write(SHOWPIECE, workbook.select("showpiece").unwrap().sections()[0].starter().unwrap());
    toy
}

fn project(toy: &Toy, words: &[&str]) -> Ran {
    toy.command("project").args(words).current_dir(toy.path("book")).output().unwrap().into()
}

#[test]
fn it_holds_the_showpiece_once_that_is_started_and_otherwise_a_ready_effect() {
    let toy = beside_the_workbook();
    project(&toy, &["../My Game"]).expect(0, &["my_game", "fire", "not started"]);
    assert_eq!(toy.read("My Game/effect.toml"), toy.read(&format!("{READY}/fire.toml")));
    assert!(
        toy.text("My Game/Cargo.toml").contains("\"../book/chapters/common/particle_effects\"")
    );

    toy.write(SHOWPIECE, "\u{FEFF}[[layer]]\r\nrate = 5 # é\r\n");
    fs::create_dir(toy.path("empty")).unwrap();
    project(&toy, &["../empty"]).expect(0, &["your showpiece"]);
    assert_eq!(toy.text("empty/effect.toml"), "[[layer]]\nrate = 5 # é\n");
    project(&toy, &["../a/b", "--effect", "Rain"]).expect(0, &["rain"]);
    assert_eq!(toy.read("a/b/effect.toml"), toy.read(&format!("{READY}/rain.toml")));
    assert!(toy.text("a/b/Cargo.toml").contains("\"../../book/chapters/"));
}

#[test]
fn it_writes_nothing_where_something_is_or_inside_the_workbook() {
    let toy = beside_the_workbook();
    toy.write("used/.hidden", "mine");
    for place in ["../used", "../used/.hidden", "../new/../used"] {
        project(&toy, &[place]).expect(2, &["already exists"]);
    }
    assert_eq!(
        (fs::read_dir(toy.path("used")).unwrap().count(), toy.text("used/.hidden")),
        (1, "mine".into())
    );
    for place in ["game", "../new/../book/game"] {
        project(&toy, &[place]).expect(2, &["inside the workbook", "project ../game"]);
    }
    project(&toy, &["../new", "--effect", "rian"]).expect(2, &["rain"]);
    assert!(!toy.path("book/game").exists() && !toy.path("new").exists());
    toy.run("project ../nowhere").expect(2, &["does not have"]);
}
