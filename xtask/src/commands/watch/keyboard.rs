//! Keys from the terminal, which is put back as it was when this is dropped.

use std::{
    cell::Cell,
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

use console::{Key as Pressed, Term};
use workbook::system::interrupt;

use super::terminal::SingleKeys;

#[derive(PartialEq, Eq)]
pub enum Key {
    Letter(char),
    /// From a terminal that hands over whole lines: one that is neither a key nor a number.
    Line(String),
    Enter,
    Escape,
    Backspace,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Redraw,
    Other,
}

pub struct Keyboard {
    keys: Receiver<Key>,
    has_quit: Arc<AtomicBool>,
    /// `q` is then a letter like any other.
    is_typing: Arc<AtomicBool>,
    /// The terminal hands over only whole lines, so each key must be followed by Enter.
    pub needs_enter: bool,
    /// As it was last drawn for.
    size: Cell<(u16, u16)>,
    _mode: Option<SingleKeys>,
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

impl Keyboard {
    pub fn take() -> Self {
        let _mode = if is_dumb() { None } else { SingleKeys::begin() };
        let needs_enter = _mode.is_none();
        let ((sender, keys), has_quit) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let is_typing = Arc::new(AtomicBool::new(false));
        let (quit, typing) = (Arc::clone(&has_quit), Arc::clone(&is_typing));
        // A thread of its own, so that leaving works in the middle of a build or an endless loop.
        thread::spawn(move || {
            let has_quit =
                if needs_enter { listen_to_lines(&sender) } else { listen(&sender, &typing) };
            quit.store(has_quit, Ordering::SeqCst);
            interrupt::request();
        });
        Self { keys, has_quit, is_typing, needs_enter, size: Term::stdout().size().into(), _mode }
    }

    pub fn next(&self, patience: Duration) -> Option<Key> {
        let size = Term::stdout().size();
        let is_resized = self.size.replace(size) != size && !self.needs_enter;
        if is_resized { Some(Key::Redraw) } else { self.keys.recv_timeout(patience).ok() }
    }

    pub fn set_typing(&self, is_typing: bool) {
        self.is_typing.store(is_typing, Ordering::SeqCst);
    }

    /// Scrolls what the terminal shows into its history, because the watch draws over the screen.
    pub fn make_room(&self) -> io::Result<()> {
        let rows = if self.needs_enter { 0 } else { self.size.get().0 };
        Term::stdout().write_str(&"\n".repeat(rows.into()))
    }

    /// Whether the student left by the key for that, and not by Ctrl-C or a signal.
    pub fn has_quit(&self) -> bool {
        self.has_quit.load(Ordering::SeqCst)
    }
}

/// Passes keys on until one ends the watch, and says whether that was the key for quitting.
fn listen(sender: &Sender<Key>, is_typing: &AtomicBool) -> bool {
    let mut is_in_sequence = false;
    loop {
        let key = match Term::stdout().read_key_raw() {
            // The rest of an escape sequence comes as letters. F2 ends in Q, and must not quit.
            Ok(Pressed::UnknownEscSeq(start)) => {
                is_in_sequence = start == ['O']
                    || start.len() > 1 && start.last().is_some_and(|&last| last < '@');
                Key::Other
            }
            Ok(Pressed::Char(letter)) if is_in_sequence => {
                is_in_sequence = letter < '@';
                continue;
            }
            Ok(Pressed::CtrlC) | Err(_) => return false,
            Ok(Pressed::Char('q' | 'Q')) if !is_typing.load(Ordering::SeqCst) => return true,
            // Ctrl-D and Ctrl-L.
            Ok(Pressed::Char('\x04')) => return true,
            Ok(Pressed::Char('\x0C')) => Key::Redraw,
            Ok(Pressed::Char(letter)) if !letter.is_control() => {
                Key::Letter(letter.to_ascii_lowercase())
            }
            Ok(Pressed::Enter) => Key::Enter,
            Ok(Pressed::Escape) => Key::Escape,
            Ok(Pressed::Backspace) => Key::Backspace,
            Ok(Pressed::ArrowUp) => Key::Up,
            Ok(Pressed::ArrowDown) => Key::Down,
            Ok(Pressed::PageUp) => Key::PageUp,
            Ok(Pressed::PageDown) => Key::PageDown,
            Ok(Pressed::Home) => Key::Home,
            Ok(Pressed::End) => Key::End,
            // On Windows, Shift alone is a key.
            Ok(Pressed::Unknown | Pressed::Shift | Pressed::Alt) => continue,
            Ok(_) => Key::Other,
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
            _ if line.len() > 1 && line.contains(char::is_alphabetic) => vec![Key::Line(line)],
            _ => line.chars().map(Key::Letter).chain([Key::Enter]).collect(),
        };
        if keys.into_iter().any(|key| sender.send(key).is_err()) {
            return false;
        }
    }
    true
}
