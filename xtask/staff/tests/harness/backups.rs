//! `reset` and `undo`.

use std::{fs, thread, time::Duration};

use crate::toy::{DOUBLE, TOTAL, Toy};

const LATIN_1_AND_CRLF: &[u8] = b"// caf\xE9\r\npub fn double(\r\n";

/// The backups of `double.rs`, oldest first.
fn backups(toy: &Toy) -> Vec<Vec<u8>> {
    (1..)
        .map_while(|number| {
            fs::read(toy.path(&format!(".workbook/backups/sums/double/{number:04}.rs"))).ok()
        })
        .collect()
}

#[test]
fn work_comes_back_byte_for_byte_after_two_resets_and_an_undo() {
    let toy = Toy::new();
    let starter = toy.read(DOUBLE);
    toy.write(DOUBLE, LATIN_1_AND_CRLF);
    toy.run("reset 1.1")
        .expect(0, &[".workbook/backups/sums/double/0001.rs", "cargo xtask undo 1.1"]);
    assert_eq!(toy.read(DOUBLE), starter);
    toy.run("reset 1.1").expect(0, &["already the starter"]);
    toy.run("undo 1.1").expect(0, &[]);
    assert_eq!(toy.read(DOUBLE), LATIN_1_AND_CRLF);
    assert_eq!(backups(&toy), [LATIN_1_AND_CRLF]);
}

#[test]
fn undo_keeps_what_it_replaces_and_reaches_every_backup() {
    let toy = Toy::new();
    for work in ["first", "second"] {
        toy.write(DOUBLE, work);
        toy.run("reset double").expect(0, &[]);
    }
    toy.write(DOUBLE, "third");
    let undone = [(); 4].map(|()| {
        toy.run("undo double").expect(0, &[]);
        toy.text(DOUBLE)
    });
    assert_eq!(undone, ["second", "first", "third", "second"]);
    toy.run("reset double").expect(0, &[]);
    toy.run("undo double").expect(0, &[]);
    assert_eq!(toy.text(DOUBLE), "second");
    assert_eq!(backups(&toy), ["first", "second", "third", "second"].map(str::as_bytes));
}

#[test]
fn a_chapter_is_reset_whole_and_a_starter_in_crlf_needs_no_backup() {
    let toy = Toy::new();
    let starter = toy.read(TOTAL);
    toy.write(DOUBLE, toy.text(DOUBLE).replace('\n', "\r\n"));
    fs::remove_file(toy.path(TOTAL)).unwrap();
    toy.run("reset sums").expect(0, &[]);
    assert_eq!((backups(&toy).len(), toy.read(TOTAL)), (0, starter));
    toy.run("undo sums").expect(2, &["nothing to undo"]);
    toy.run("reset").expect(2, &["<WHAT>"]);
}

#[test]
fn a_kill_at_any_moment_loses_nothing() {
    let toy = Toy::new();
    let starter = toy.read(DOUBLE);
    for round in 0..40_u8 {
        let _ = fs::remove_dir_all(toy.path(".workbook"));
        let work = vec![b'A' + round; 200_000];
        toy.write(DOUBLE, &work);
        let mut harness = toy.command("reset 1.1").spawn().unwrap();
        // Counted from its first write, so that on any machine the kills fall among the writes.
        while !toy.path(".workbook").exists() && harness.try_wait().unwrap().is_none() {}
        thread::sleep(Duration::from_micros(20 * u64::from(round).pow(2)));
        harness.kill().unwrap();
        harness.wait().unwrap();
        let (now, kept) = (toy.read(DOUBLE), backups(&toy));
        assert!(kept.iter().all(|backup| *backup == work), "round {round} left part of a backup");
        assert!(now == work || (now == starter && kept.len() == 1), "round {round} lost the work");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_without_room_changes_nothing() {
    let toy = Toy::new();
    let work = "// my work\n".repeat(9000);
    let without_room = |command: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {command} 1.1");
        crate::toy::Ran::from(
            toy.program("sh").args(["-c", &script, crate::toy::XTASK]).output().unwrap(),
        )
    };
    toy.write(DOUBLE, &work);
    without_room("reset").expect(2, &["nothing was changed: cannot write a backup"]);
    assert_eq!((toy.text(DOUBLE), backups(&toy).len()), (work.clone(), 0));
    toy.run("reset 1.1").expect(0, &[]);
    toy.write(DOUBLE, "newer");
    without_room("undo").expect(2, &["nothing was changed"]);
    assert_eq!((toy.text(DOUBLE).as_str(), backups(&toy)), ("newer", vec![work.into_bytes()]));
    assert_eq!(fs::read_dir(toy.path("exercises/01-sums")).unwrap().count(), 2);
}

#[test]
fn harnesses_at_once_lose_nothing() {
    let toy = Toy::new();
    for round in 0..6 {
        let work = format!("round {round}");
        toy.write(DOUBLE, &work);
        let runs = ["reset 1.1", "undo 1.1", "reset 1.1", "reset sums"]
            .map(|words| toy.command(words).spawn().unwrap());
        for run in runs {
            run.wait_with_output().unwrap();
        }
        let kept = backups(&toy);
        assert!((0..=round).all(|earlier| kept.contains(&format!("round {earlier}").into_bytes())));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_exercise_stays_linked_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let toy = Toy::new();
    toy.write("elsewhere.rs", "work");
    fs::set_permissions(toy.path("elsewhere.rs"), fs::Permissions::from_mode(0o640)).unwrap();
    fs::remove_file(toy.path(DOUBLE)).unwrap();
    symlink(toy.path("elsewhere.rs"), toy.path(DOUBLE)).unwrap();
    toy.run("reset 1.1").expect(0, &[]);
    assert!(toy.path(DOUBLE).is_symlink() && toy.text("elsewhere.rs").contains("todo!"));
    assert_eq!(fs::metadata(toy.path(DOUBLE)).unwrap().permissions().mode() & 0o777, 0o640);
}
