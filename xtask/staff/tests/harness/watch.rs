//! `watch`, through a real pseudo-terminal.

use std::{
    fs,
    io::{Read, Write},
    sync::{Arc, Mutex},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::toy::{DOUBLE, TABLE, TOTAL, Toy, XTASK, double, eventually};

struct Terminal {
    master: Box<dyn MasterPty>,
    keys: Box<dyn Write>,
    child: Box<dyn Child>,
    screen: Arc<Mutex<vt100::Parser>>,
    first_settings: String,
}

fn cells(count: u16) -> std::num::NonZeroU16 {
    count.try_into().unwrap()
}

impl Terminal {
    fn open(toy: &Toy, columns: u16, variables: &[(&str, &str)]) -> Self {
        Self::of_size(toy, (columns, 50), variables)
    }

    fn of_size(toy: &Toy, (columns, rows): (u16, u16), variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        let first_settings = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(XTASK);
        command.cwd(toy.root());
        // On a terminal that cannot be cleared, only this starts the watch.
        command.args(variables.contains(&("TERM", "dumb")).then_some("watch"));
        command.env_remove("NO_COLOR");
        for (name, value) in Toy::environment().iter().chain(&[("TERM", "xterm")]).chain(variables)
        {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let screen = Arc::new(Mutex::new(vt100::Parser::new(cells(rows), cells(columns), 0)));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&screen));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..length]);
            }
        });
        let keys = pty.master.take_writer().unwrap();
        let terminal = Self { master: pty.master, keys, child, screen, first_settings };
        terminal.see(&["q quit"]);
        terminal
    }

    fn rows(&self) -> Vec<String> {
        self.screen.lock().unwrap().screen().rows(0, 200).collect()
    }

    #[track_caller]
    fn see(&self, phrases: &[&str]) {
        let text = || self.rows().join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        let is_shown = || phrases.iter().all(|phrase| text().contains(phrase));
        assert!(eventually(is_shown), "no {phrases:?} in\n{}", self.rows().join("\n"));
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn has_colour(&self) -> bool {
        let parser = self.screen.lock().unwrap();
        (0..40).any(|column| {
            parser.screen().cell(0, column).unwrap().fgcolor() != vt100::Color::Default
        })
    }

    /// The exit status, once the terminal is seen to be as it was.
    #[track_caller]
    fn end(mut self) -> u32 {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()));
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.first_settings);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.child.kill().unwrap();
        }
    }
}

#[test]
fn it_notices_every_kind_of_save_and_moves_on() {
    let toy = Toy::new();
    let mut terminal = Terminal::open(&toy, 100, &[]);
    terminal.see(&["1.1 sums/double: not started", "0 of 2 sections pass"]);
    assert!(terminal.has_colour());

    toy.write("swap", double("number * number"));
    fs::rename(toy.path(DOUBLE), toy.path("double.rs~")).unwrap();
    fs::rename(toy.path("swap"), toy.path(DOUBLE)).unwrap();
    terminal.see(&["a known mistake: squaring"]);
    toy.write_as_of_long_ago(DOUBLE, &double("number + 2.0"));
    terminal.see(&["a known mistake: adding two"]);
    for factor in 3..=40 {
        toy.write(DOUBLE, double(&format!("{factor}.0 * number")));
        thread::sleep(std::time::Duration::from_millis(15));
    }
    terminal.see(&["wanted 2, got 40"]);

    toy.solve(DOUBLE);
    terminal.see(&[
        "1.1 sums/double: passed",
        "1.2 sums/total: not started",
        "1 of 2 sections pass",
    ]);
    toy.solve(TOTAL);
    terminal.see(&["You have finished"]);
    terminal.press("q");
    assert_eq!(terminal.end(), 0);
}

#[test]
fn a_small_screen_keeps_the_heading_and_the_first_cause() {
    let toy = Toy::new();
    let terminal = Terminal::of_size(&toy, (80, 24), &[]);
    let noisy = "(0..30).for_each(|line| println!(\"{line:150}\"));";
    let long = format!("let twice: f32 = [\n{}].len();\n twice + true", "number,\n".repeat(30));
    for (body, heading, cause) in [
        (format!("{noisy} number * number"), "double: failed", "a known mistake: squaring"),
        (format!("{noisy} 5.0 * number"), "double: failed", "2.5 times the wanted value"),
        (format!("{noisy} panic!(\"{}\")", "no ".repeat(400)), "double: failed", "panic no no"),
        ("2 * number".to_owned(), "does not compile", "`2.0` instead of `2`"),
        (long, "does not compile", "mismatched types"),
    ] {
        toy.write(DOUBLE, double(&body));
        terminal.see(&[heading, cause, "q quit"]);
    }
    toy.write(
        TOTAL,
        format!("pub fn total(parts: &[u32]) -> u32 {{ {noisy} parts.iter().product() }}"),
    );
    toy.solve(DOUBLE);
    terminal.see(&["double: passed", "total: failed", "a known mistake: multiplying", "q quit"]);
}

#[test]
fn keys_give_hints_list_reset_undo_and_skip() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("number"));
    let mut terminal = Terminal::open(&toy, 100, &[("NO_COLOR", "1")]);
    assert!(!terminal.has_colour());
    for (key, phrases) in [
        ("h", ["hint 1 of 3", "A nudge."]),
        ("l", ["> 1.1 sums/double failed", "1.2 sums/total not started"]),
        ("x", ["with the starter?", "type 1.1 and press Enter"]),
        ("1.1\r", ["double: not started", "is the starter again"]),
        ("u1.1\r", ["double: failed", "has been restored"]),
        ("n", ["1.2 sums/total: not started", "add them up"]),
    ] {
        terminal.press(key);
        terminal.see(&phrases);
    }
    assert_eq!(toy.text(DOUBLE), double("number"));
}

#[test]
fn no_command_that_is_typed_into_it_replaces_work() {
    for kind in ["xterm", "dumb"] {
        let toy = Toy::new();
        toy.write(DOUBLE, double("1.0"));
        toy.run("reset 1.1").expect(0, &[]);
        toy.write(DOUBLE, double("number"));
        let mut terminal = Terminal::open(&toy, 100, &[("TERM", kind)]);
        terminal.press("exit\rgit status\rx\ry\ru\ryes\rx\r\rok\rx 1.1\rx1.2\rxtask test 1.1\rh\r");
        terminal.see(&["A nudge."]);
        assert_eq!(toy.text(DOUBLE), double("number"));
        assert!(!toy.path(".workbook/backups/sums/double/0002.rs").exists());
        terminal.press("u\r1.1\r");
        terminal.see(&["has been restored"]);
        terminal.press("q\r");
        assert_eq!((terminal.end(), toy.text(DOUBLE)), (0, double("1.0")));
    }
}

#[test]
fn it_ends_when_the_workbook_is_updated_under_it() {
    let toy = Toy::new();
    let terminal = Terminal::open(&toy, 100, &[]);
    toy.write("xtask/src/main.rs", "");
    terminal.see(&["The workbook has been updated"]);
    assert_eq!(terminal.end(), 0);
}

#[test]
fn a_damaged_fixture_is_shown_and_the_watch_goes_on() {
    let toy = Toy::new();
    let (terminal, table) = (Terminal::open(&toy, 100, &[]), toy.read(TABLE));
    terminal.see(&["not started"]);
    toy.write(TABLE, "case,number,want");
    terminal.see(&["error:", "the table is empty"]);
    toy.write(TABLE, table);
    terminal.see(&["not started"]);
}

#[test]
fn a_function_key_is_not_taken_for_the_letter_that_its_sequence_ends_in() {
    let toy = Toy::new();
    let mut terminal = Terminal::open(&toy, 100, &[]);
    // F2, Ctrl-Home, Ctrl-F2, Delete, F5 and an arrow.
    terminal.press("\x1BOQ\x1B[1;5H\x1B[1;5Q\x1B[3~\x1B[15~\x1B[Ah");
    terminal.see(&["hint 1 of 3"]);
    terminal.press("h");
    terminal.see(&["hint 2 of 3"]);
}

#[test]
fn a_narrow_window_breaks_no_word_and_a_resize_redraws() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("number * number"));
    let terminal = Terminal::open(&toy, 36, &[]);
    insta::assert_snapshot!("narrow", terminal.rows().join("\n").trim_end());
    terminal.screen.lock().unwrap().screen_mut().set_size(cells(50), cells(90));
    terminal.master.resize(PtySize { rows: 50, cols: 90, ..PtySize::default() }).unwrap();
    assert!(eventually(|| terminal.rows()[0] == "1.1 sums/double: failed, 0 of 3 checks pass"));
}

#[test]
fn one_window_gets_each_save_that_compiles_and_ends_with_the_watch() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("number"));
    let mut terminal = Terminal::of_size(&toy, (80, 24), &[]);
    terminal.press("r");
    terminal.see(&["double: failed", "The sketch printed:", "| line 5000 of Some(21.0) []"]);
    toy.write(DOUBLE, double("number +"));
    let note = "1.1 sums/double does not compile. The sketch still runs your earlier code";
    assert!(eventually(|| toy.text("sketch.txt") == format!("Some(21.0) []\n{note}")));
    // The other section's new code goes in beside the earlier code.
    toy.solve(TOTAL);
    assert!(eventually(|| toy.text("sketch.txt").ends_with("codeSome(21.0) []\n")));
    toy.solve(DOUBLE);
    terminal.see(&["double: passed", "| line 5000 of Some(42.0) []"]);
    terminal.press("q");
    assert_eq!(terminal.end(), 0);
    assert!(!toy.is_locked("sketch.txt"));
}

#[test]
fn flags_that_the_sketch_refuses_end_the_watch_at_once() {
    let toy = Toy::new();
    toy.run("watch 1.1 --bogus").expect(2, &["error: unexpected argument '--bogus'"]);
    toy.run("watch --table").expect(2, &["open no window", "cargo xtask run"]);
    toy.run("watch 1.1 --help").expect(0, &["[SKETCH FLAGS]"]);
}

#[test]
fn a_hint_outlasts_a_save_and_reading_it_again_reveals_no_other() {
    let toy = Toy::new();
    let mut terminal = Terminal::open(&toy, 100, &[]);
    toy.run("hint --again").expect(0, &["no hint"]);
    terminal.press("h");
    terminal.see(&["hint 1 of 3", "press h again"]);
    toy.write(DOUBLE, double("number"));
    terminal.see(&["double: failed", "A nudge."]);
    terminal.press("h");
    terminal.see(&["hint 1 of 3", "press h again"]);
    terminal.press("lh");
    terminal.press("s");
    terminal.see(&["its solution is not shown"]);
    toy.run("hint --again").expect(0, &["hint 1 of 3"]);
    terminal.press("hh");
    terminal.see(&["hint 2 of 3"]);
}

#[test]
fn keys_choose_a_section_list_cases_try_inputs_and_show_the_solution() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("dbg!(number) + 1.0"));
    toy.solve(TOTAL);
    let mut terminal = Terminal::of_size(&toy, (80, 24), &[]);
    for (keys, phrases) in [
        ("a", ["> 2. three: failed", "! double wanted 6, got 4"]),
        ("\x1B[A", ["> 1. one: passed", "wanted 2, got 2"]),
        ("\r", ["Your code printed:", "number = 1.0"]),
        ("t", ["starting from case 1", "NAME=VALUE"]),
        ("number=q\r", ["`q` is not a number", "number=1"]),
        ("number=55\x7F0\r", ["number=50", "got 51"]),
        ("\rl\x1B[B", ["> 1.2 sums/total", "Enter go to a section"]),
        ("\r", ["sums/total: passed", "1 of 2 sections pass"]),
        ("s", ["The solution is in", "pub fn total"]),
        ("l1.1\r", ["sums/double: failed", "1 of 2 sections pass"]),
    ] {
        terminal.press(keys);
        terminal.see(&phrases);
    }
}

#[test]
fn a_terminal_that_sends_whole_lines_has_the_same_tools() {
    let toy = Toy::new();
    toy.write(DOUBLE, double("number + 1.0"));
    let mut terminal = Terminal::open(&toy, 100, &[("TERM", "dumb")]);
    for (keys, phrase) in [
        ("t\r", "NAME=VALUE"),
        ("number=50\r", "got 51"),
        ("l\r", "type its number"),
        ("1.2\r", "sums/total: not started Al"),
    ] {
        terminal.press(keys);
        terminal.see(&[phrase]);
    }
}

#[test]
fn every_way_out_restores_the_terminal_even_in_an_endless_loop() {
    let ways = [(Ok("q"), 0), (Ok("\x04"), 0), (Ok("\x03"), 130)];
    let signals = [Signal::INT, Signal::TERM, Signal::HUP].map(|signal| (Err(signal), 130));
    for (way, status) in ways.into_iter().chain(signals) {
        let toy = Toy::new();
        let mut terminal = Terminal::open(&toy, 80, &[]);
        toy.write(DOUBLE, double(&toy.looping(false)));
        assert!(eventually(|| toy.is_locked("held")));
        match way {
            Ok(keys) => terminal.press(keys),
            Err(signal) => kill_process(
                Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(),
                signal,
            )
            .unwrap(),
        }
        assert_eq!(terminal.end(), status, "{way:?}");
        assert!(eventually(|| !toy.is_locked("held")));
    }
}
