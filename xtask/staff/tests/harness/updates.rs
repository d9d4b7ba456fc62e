//! An update that is killed. strace does that, at each change of a name on the disk in turn.

use std::fs;

use crate::{
    class::RIGHT,
    common::copy,
    toy::{DOUBLE, Ran, Toy, XTASK, double},
};

/// An xtask of two files, which builds only if both are of one version. It hands over to the real one.
fn write_xtask(toy: &Toy, folder: &str, version: &str) {
    let run =
        format!("std::process::Command::new({XTASK:?}).args(std::env::args().skip(1)).status()");
    let main = format!(
        "mod part; fn main() {{ std::process::exit(part::{version}().unwrap().code().unwrap()) }}"
    );
    toy.write(&format!("{folder}/xtask/src/main.rs"), main);
    let part =
        format!("pub fn {version}() -> std::io::Result<std::process::ExitStatus> {{ {run} }}");
    toy.write(&format!("{folder}/xtask/src/part.rs"), part);
}

#[test]
#[ignore = "needs strace"]
fn wherever_an_update_is_killed_running_it_again_finishes_it() {
    let toy = Toy::new();
    toy.write(".cargo/config.toml", "alias.xtask = 'run --quiet --package start --'\n");
    toy.run("handout old").expect(0, &[]);
    toy.write("old/xtask/Cargo.toml", "[package]\nname = 'start'\nedition = '2024'");
    toy.edit("old/Cargo.toml", "\"chapters/01-sums\",", "\"chapters/01-sums\",\n  \"xtask\",");
    write_xtask(&toy, "old", "old");
    copy(&toy.path("old"), &toy.path("new"));
    toy.write(&format!("old/{DOUBLE}"), double(RIGHT));
    write_xtask(&toy, "new", "new");
    toy.edit("new/Cargo.toml", "\"xtask\",", "\"chapters/02-more\",\n  \"xtask\",");
    toy.edit("new/.cargo/config.toml", "\n", " # Newer.\n");
    toy.write("new/chapters/02-more/Cargo.toml", "[package]\nname = 'more'\nedition = '2024'");
    toy.write("new/chapters/02-more/src/lib.rs", "");
    toy.write("new/chapters/02-more/chapter.toml", toy.read(crate::toy::MANIFEST));
    toy.write("new/chapters/handout.toml", "format = 1\nmade = 9999999999");
    fs::remove_file(toy.path("new/chapters/01-sums/README.md")).unwrap();

    let in_mine = |program: &str, words: &str| {
        let mut command = toy.program(program);
        command.current_dir(toy.path("mine")).env("CARGO_TARGET_DIR", toy.path("mine/target"));
        Ran::from(
            command
                .args(words.split(' ').map(|word| word.replace("XTASK", XTASK)))
                .output()
                .unwrap(),
        )
    };
    let mut kills = 0;
    // strace counts each of these apart. Those with a `?` are not on every processor.
    for call in ["?rename", "?renameat", "renameat2", "?unlink", "unlinkat"] {
        for nth in 1.. {
            let _ = fs::remove_dir_all(toy.path("mine"));
            copy(&toy.path("old"), &toy.path("mine"));
            let kill = format!("--output=/dev/null --inject={call}:signal=KILL:when={nth}");
            if in_mine("strace", &format!("{kill} XTASK update ../new")).code == Some(0) {
                break;
            }
            kills += 1;
            let hint = in_mine(env!("CARGO"), "xtask hint 1.1");
            assert!(
                hint.code == Some(0) || hint.err.contains("cargo xtask update \""),
                "{}",
                hint.err
            );
            in_mine(env!("CARGO"), "xtask update ../new").expect(0, &[]);
            for file in [
                ".cargo/config.toml",
                "Cargo.toml",
                "xtask/src/part.rs",
                "chapters/02-more/src/lib.rs",
            ] {
                assert_eq!(
                    toy.read(&format!("mine/{file}")),
                    toy.read(&format!("new/{file}")),
                    "{call} {nth}"
                );
            }
            in_mine(env!("CARGO"), "xtask hint 2.1").expect(0, &["more/double"]);
            assert_eq!(toy.text(&format!("mine/{DOUBLE}")), double(RIGHT));
            assert!(!toy.path("mine/chapters/01-sums/README.md").exists());
        }
    }
    assert!(kills >= 15, "{kills}");
}
