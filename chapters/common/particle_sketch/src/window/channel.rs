//! Messages between a sketch and its page in the book. The page answers miniquad's requests for
//! files, which makes them a way to talk to it that needs no `unsafe`. Its side is xtask's
//! `book/site/engine.js`.

use std::{cell::Cell, fmt::Write, panic, rc::Rc};

use anyhow::Result;
use macroquad::miniquad::fs::load_file;

/// Whether this is the build for a browser, which has no threads, files or command line.
pub const IN_A_BROWSER: bool = cfg!(target_family = "wasm");

/// Returns at once. The page calls back with the flags, and then for each frame.
pub fn when_started(start: impl FnOnce(&str) -> Result<()> + 'static) {
    panic::set_hook(Box::new(|info| {
        macroquad::miniquad::error!("{}", info);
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
    let mut path = format!("{topic}/");
    bytes.iter().for_each(|byte| _ = write!(path, "{byte:02x}"));
    load_file(&path, |_| ());
}

/// A request that the page answers when it has something to say.
#[derive(Default)]
pub struct Inbox(Option<Rc<Cell<Option<Vec<u8>>>>>);

impl Inbox {
    /// What has arrived since the last call.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let arrived = match &self.0 {
            Some(reply) => Some(reply.take()?),
            None => None,
        };
        // miniquad allows no new request inside a reply's callback, so it is made here.
        let reply = Rc::clone(self.0.insert(Rc::default()));
        load_file("requests", move |bytes| reply.set(bytes.ok()));
        arrived
    }
}
