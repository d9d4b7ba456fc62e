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
    Question::ask(topic, bytes);
}

/// A message to the page, whose reply comes in a later frame.
pub struct Question(Rc<Cell<Option<Vec<u8>>>>);

impl Question {
    pub fn ask(topic: &str, bytes: &[u8]) -> Self {
        let (mut path, reply) = (format!("{topic}/"), Rc::default());
        bytes.iter().for_each(|byte| _ = write!(path, "{byte:02x}"));
        let question = Self(Rc::clone(&reply));
        load_file(&path, move |bytes| reply.set(bytes.ok()));
        question
    }

    /// It is given only once.
    pub fn reply(&self) -> Option<Vec<u8>> {
        self.0.take()
    }
}

/// A request that the page answers when it has something to say.
#[derive(Default)]
pub struct Inbox(Option<Question>);

impl Inbox {
    /// What has arrived since the last call.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let arrived = match &self.0 {
            Some(question) => Some(question.reply()?),
            None => None,
        };
        // miniquad allows no new request inside a reply's callback, so it is made here.
        self.0 = Some(Question::ask("requests", &[]));
        arrived
    }
}
