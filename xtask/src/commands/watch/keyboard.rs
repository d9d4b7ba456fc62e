//! Single keys from the terminal, which is put back as it was when this is dropped.

use std::{
    env,
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use crossterm::{
    event::{self, Event, KeyCode, KeyModifiers},
    terminal,
};

use crate::interrupt;

pub enum Key {
    Letter(char),
    Redraw,
}

pub struct Keyboard {
    keys: Receiver<Key>,
    has_quit: Arc<AtomicBool>,
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

impl Keyboard {
    pub fn take() -> Result<Self> {
        terminal::enable_raw_mode().context("cannot read single keys from this terminal")?;
        let ((sender, keys), has_quit) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let quit = Arc::clone(&has_quit);
        // A thread of its own, so that leaving works in the middle of a build or an endless loop.
        thread::spawn(move || {
            quit.store(listen(&sender), Ordering::SeqCst);
            interrupt::request();
        });
        Ok(Self { keys, has_quit })
    }

    pub fn next(&self, patience: Duration) -> Option<Key> {
        self.keys.recv_timeout(patience).ok()
    }

    /// Whether the student left by the key for that, and not by Ctrl-C or a signal.
    pub fn has_quit(&self) -> bool {
        self.has_quit.load(Ordering::SeqCst)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // This fails only if the terminal has gone.
        let _ = terminal::disable_raw_mode();
    }
}

/// Passes keys on until one ends the watch, and says whether that was the key for quitting.
fn listen(sender: &Sender<Key>) -> bool {
    loop {
        let key = match event::read() {
            Ok(Event::Resize(..)) => Key::Redraw,
            Ok(Event::Key(key)) if key.is_press() => {
                match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                    (KeyCode::Char('c'), true) => return false,
                    (KeyCode::Char('d'), true) | (KeyCode::Char('q' | 'Q'), false) => return true,
                    (KeyCode::Char('l'), true) => Key::Redraw,
                    (KeyCode::Char(letter), false) => Key::Letter(letter.to_ascii_lowercase()),
                    _ => continue,
                }
            }
            Ok(_) => continue,
            Err(_) => return false,
        };
        if sender.send(key).is_err() {
            return false;
        }
    }
}
