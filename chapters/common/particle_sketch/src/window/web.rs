//! A sketch in a page of the book. The page answers miniquad's requests for files, which makes them
//! a way to talk to it that needs no `unsafe`. Its side is xtask's `book/site/player.js`.

use std::{cell::Cell, panic};

use anyhow::Result;
use macroquad::miniquad::{error, fs::load_file};

/// Whether this is the build for a browser, which has no threads, files or command line.
pub const IN_A_BROWSER: bool = cfg!(target_family = "wasm");

/// Returns at once. The page calls back with the flags, and then for each frame.
pub fn when_started(start: impl FnOnce(&str) -> Result<()> + 'static) {
    panic::set_hook(Box::new(|info| {
        error!("{}", info);
    }));
    let start = Cell::new(Some(start));
    load_file("flags", move |reply| {
        let flags = reply.expect("the page has the flags");
        let start = start.take().expect("the page replies once");
        start(&String::from_utf8_lossy(&flags)).expect("the sketch starts");
    });
}

/// Sends the page a message, which gets no reply.
pub fn tell(topic: &str, bytes: &[u8]) {
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    load_file(&format!("{topic}/{digits}"), |_| ());
}
