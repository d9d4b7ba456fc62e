//! Keys from the terminal, which is put back as it was when this is dropped.

use std::{
    env,
    io::{self, BufRead, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crossterm::{
    event::{self, Event, KeyCode, KeyModifiers},
    terminal,
};
use workbook::system::interrupt;

pub enum Key {
    Letter(char),
    Enter,
    Redraw,
    Other,
}

pub struct Keyboard {
    keys: Receiver<Key>,
    has_quit: Arc<AtomicBool>,
    /// The terminal hands over only whole lines, so each key must be followed by Enter.
    pub needs_enter: bool,
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Git Bash's terminal may be a pipe that only passes for one, and then no key reaches the console.
fn is_a_pipe() -> bool {
    #[cfg(windows)]
    return crossterm_winapi::Handle::input_handle()
        .and_then(|input| crossterm_winapi::ConsoleMode::from(input).mode())
        .is_err();
    #[cfg(not(windows))]
    false
}

impl Keyboard {
    pub fn take() -> Self {
        let needs_enter = is_dumb() || is_a_pipe() || terminal::enable_raw_mode().is_err();
        let ((sender, keys), has_quit) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let quit = Arc::clone(&has_quit);
        // A thread of its own, so that leaving works in the middle of a build or an endless loop.
        thread::spawn(move || {
            let has_quit = if needs_enter { listen_to_lines(&sender) } else { listen(&sender) };
            quit.store(has_quit, Ordering::SeqCst);
            interrupt::request();
        });
        Self { keys, has_quit, needs_enter }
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
                    (KeyCode::Enter, _) => Key::Enter,
                    _ => Key::Other,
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

/// The same, for lines that hold one key or a section's number.
fn listen_to_lines(sender: &Sender<Key>) -> bool {
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line).trim().to_ascii_lowercase();
        let keys = match &*line {
            "q" => return true,
            _ if line.len() > 1 && line.contains(char::is_alphabetic) => vec![Key::Other],
            _ => line.chars().map(Key::Letter).chain([Key::Enter]).collect(),
        };
        if keys.into_iter().any(|key| sender.send(key).is_err()) {
            return false;
        }
    }
    true
}
