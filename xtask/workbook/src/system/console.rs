//! Writing to a terminal, a file or a pipe alike. Colour goes where it is wanted, and only there.

use std::{
    fmt::Display,
    io::{self, ErrorKind, IsTerminal, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use console::Term;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CALM: Style = AnsiColor::Cyan.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;

static IS_UNBOUNDED: AtomicBool = AtomicBool::new(false);
static IS_UNREAD: AtomicBool = AtomicBool::new(false);

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes a line to standard output. A reader that has left, as `head` does, is no error.
pub fn say(text: &str) -> Result<()> {
    match anstream::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            IS_UNREAD.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.context("cannot write to standard output"),
    }
}

/// Whether standard output's reader has left.
pub fn is_unread() -> bool {
    IS_UNREAD.load(Ordering::Relaxed)
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn notice(text: &str) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

/// Shows that a long wait is still going on, and nothing of a short one.
pub struct Waiting {
    began: Instant,
    next: Duration,
    /// Said once the wait turns out to be long.
    reason: Option<String>,
    has_open_line: bool,
}

impl Waiting {
    const SHORT: Duration = Duration::from_secs(3);
    /// Where a line cannot be written over.
    const BETWEEN_LINES: Duration = Duration::from_secs(10);

    pub fn new(reason: Option<&str>) -> Self {
        let reason = reason.map(String::from);
        Self { began: Instant::now(), next: Self::SHORT, reason, has_open_line: false }
    }

    /// Call this often.
    pub fn tick(&mut self) {
        let elapsed = self.began.elapsed();
        if elapsed < self.next {
            return;
        }
        self.reason.take().inspect(|reason| notice(reason));
        let text = format!("  {} s so far", elapsed.as_secs());
        self.has_open_line = io::stderr().is_terminal();
        if self.has_open_line {
            let _ = write!(io::stderr(), "\r{text}");
            self.next = elapsed + Duration::from_secs(1);
        } else if elapsed < Self::BETWEEN_LINES {
            self.next = Self::BETWEEN_LINES;
        } else {
            notice(&text);
            self.next = elapsed + Self::BETWEEN_LINES;
        }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        if self.has_open_line {
            let _ = write!(io::stderr(), "\r{:20}\r", "");
        }
    }
}

/// For a command whose words go into files, which must not depend on the terminal.
pub fn stop_wrapping() {
    IS_UNBOUNDED.store(true, Ordering::Relaxed);
}

/// The columns to fill. Without a terminal there is no limit, so that a search finds whole sentences.
pub fn width() -> usize {
    let size = Term::stdout().size_checked().filter(|_| !IS_UNBOUNDED.load(Ordering::Relaxed));
    size.map_or(usize::MAX, |(_, columns)| usize::from(columns).min(WIDEST))
}

/// The terminal's columns, if there is a terminal.
pub fn columns() -> Option<usize> {
    Term::stdout().size_checked().map(|(_, columns)| columns.into())
}

/// The terminal's rows, if there is a terminal.
pub fn height() -> Option<usize> {
    Term::stdout().size_checked().map(|(rows, _)| rows.into())
}

/// The rows that `text` fills, when the terminal has broken the lines that are too long.
pub fn rows_of(text: &str) -> usize {
    let columns = columns().unwrap_or(usize::MAX);
    text.split('\n').map(|line| textwrap::core::display_width(line).div_ceil(columns).max(1)).sum()
}

/// `text` broken at spaces. Its first line follows `lead`, and the others line up under it.
pub fn wrap(lead: &str, text: &str) -> String {
    let width = width();
    let indent = " ".repeat(textwrap::core::display_width(lead).min(width / 3));
    let options = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        // A path in one piece can still be clicked.
        .break_words(false);
    textwrap::fill(text, options)
}

/// `items` with dots between them, on as few lines as keep each item whole.
pub fn row(indent: &str, items: &[String]) -> String {
    let (mut lines, width) = (Vec::<String>::new(), width());
    for item in items {
        match lines.last_mut() {
            Some(line) if textwrap::core::display_width(&format!("{line} · {item}")) <= width => {
                *line += &format!(" · {item}");
            }
            _ => lines.push(format!("{indent}{item}")),
        }
    }
    lines.join("\n")
}

/// `1 check`, `2 checks`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Text that an answer or its author chose, made unable to steer a terminal or to spoil XML.
pub fn printable(text: &str) -> String {
    let is_odd = |letter: char| {
        letter.is_control() && letter != '\n' || matches!(letter, '\u{FFFE}' | '\u{FFFF}')
    };
    text.replace(is_odd, " ")
}
