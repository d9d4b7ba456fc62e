//! Folders that people make among the chapters.

use std::fs;

use crate::{
    common::{copy, root},
    toy::{Ran, Toy},
};

#[test]
fn stray_folders_stop_neither_cargo_nor_a_command() {
    let (toy, real) = (Toy::new(), root());
    for part in ["Cargo.toml", "Cargo.lock", "chapters", "xtask"] {
        fs::create_dir_all(toy.path("real")).unwrap();
        copy(&real.join(part), &toy.path(&format!("real/{part}")));
    }
    for stray in ["1-notes", "common/.vscode", "common/mine", "11-empty"] {
        toy.write(&format!("real/chapters/{stray}/notes.txt"), "");
    }
    for name in ["01-motion copy", "01-motion - Copy", "01-motion_old", "11-motion", "12-mine"] {
        copy(&real.join("chapters/01-motion"), &toy.path(&format!("real/chapters/{name}")));
    }
    let manifest = toy.text("real/Cargo.toml");
    let run = |mut command: std::process::Command| {
        Ran::from(command.current_dir(toy.path("real")).output().unwrap())
    };
    let mut cargo = toy.program(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    run(cargo).expect(0, &["chapters/01-motion#motion"]);
    run(toy.command("hint motion/step")).expect(0, &["1.2 motion/step"]);
    assert_eq!(toy.text("real/Cargo.toml"), manifest);
}

#[test]
fn the_doctor_mentions_a_stray_and_a_whole_chapter_is_added_to_the_list() {
    let toy = Toy::new();
    toy.write("chapters/1-notes/week1.md", "");
    toy.run("doctor").expect(0, &["chapters/1-notes is not a chapter"]);

    toy.write("chapters/02-more/chapter.toml", toy.read(crate::toy::MANIFEST));
    toy.write("chapters/02-more/Cargo.toml", "[package]\nname = 'more'\nedition = '2024'");
    let manifest = toy.text("Cargo.toml");
    toy.run("hint 1.1").expect(0, &["chapters/02-more is ignored"]);
    assert_eq!(toy.text("Cargo.toml"), manifest);
    toy.write("chapters/02-more/src/lib.rs", "");
    toy.run("hint 2.1").expect(0, &["is now one of the `members`", "2.1 more/double"]);
}
