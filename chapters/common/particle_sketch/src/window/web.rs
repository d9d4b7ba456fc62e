//! A sketch in a page of the book. The page answers miniquad's requests for files, which makes them
//! a way to talk to it that needs no `unsafe`. Its side is xtask's `book/site/player.js`.

use std::{cell::Cell, panic, rc::Rc};

use anyhow::Result;
use macroquad::miniquad::{error, fs::load_file};
use particle_check::Answers;
use particle_formats::report::SketchSetup;

use crate::{Cast, Player, Sketch};

/// Whether this is the build for a browser, which has no threads, files or command line.
pub const IN_A_BROWSER: bool = cfg!(target_family = "wasm");

/// Returns at once. The page calls back with the flags, and then for each frame.
pub fn run<S: Sketch>(answers: Answers) {
    panic::set_hook(Box::new(|info| {
        error!("{}", info);
    }));
    let answers = Cell::new(answers);
    load_file("flags", move |reply| {
        let flags = reply.expect("the page has the flags");
        play::<S>(answers.take(), &String::from_utf8_lossy(&flags)).expect("the sketch starts");
    });
}

fn play<S: Sketch>(answers: Answers, flags: &str) -> Result<()> {
    let (options, flags) = crate::parse::<S>(flags.split_whitespace())?;
    let cast = Rc::new(Cast::new(answers, SketchSetup::default()));
    super::open(Player::<S>::start(cast, &options, flags)?, &options)
}

/// Sends the page a message, which gets no reply.
pub fn tell(topic: &str, bytes: &[u8]) {
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    load_file(&format!("{topic}/{digits}"), |_| ());
}
