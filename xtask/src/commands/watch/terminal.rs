//! Has the terminal hand over single keys, without showing them, until this is dropped.
//!
//! `console` does that only while it waits for a key, and would leave the terminal so if the watch
//! ended in the middle of a wait.

#[cfg(windows)]
use crossterm_winapi::{ConsoleMode, Handle};
#[cfg(unix)]
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

pub struct SingleKeys {
    #[cfg(unix)]
    before: Termios,
    #[cfg(windows)]
    before: (ConsoleMode, u32),
}

impl SingleKeys {
    #[cfg(unix)]
    pub fn begin() -> Option<Self> {
        let before = tcgetattr(std::io::stdin()).ok()?;
        let mut during = before.clone();
        during.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
        tcsetattr(std::io::stdin(), OptionalActions::Now, &during).ok().map(|()| Self { before })
    }

    /// `None` in a terminal of Git Bash's that is a pipe, from which no key reaches the console.
    #[cfg(windows)]
    pub fn begin() -> Option<Self> {
        let console = ConsoleMode::from(Handle::input_handle().ok()?);
        console.mode().ok().map(|mode| Self { before: (console, mode) })
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        // These fail only if the terminal has gone.
        #[cfg(unix)]
        let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &self.before);
        #[cfg(windows)]
        let _ = self.before.0.set_mode(self.before.1);
    }
}
