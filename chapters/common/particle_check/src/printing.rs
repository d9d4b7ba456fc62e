//! The printing macros that an answer gets while it is checked. Past an allowance they format
//! nothing, so a `dbg!` for each of a million particles costs a right answer neither disk nor time.

use std::{
    fmt::{self, Write as _},
    io::{self, Write as _},
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

const BYTES_A_CHECK: usize = 64 << 10;
const BYTES_IN_ALL: usize = 4 << 20;
/// No case has nearly so many particles, so only a loop without end prints so often.
const ENDLESS_PRINTS: usize = 20_000_000;
const CUT: &str = "[Your code printed too much, so the rest is not shown.]\n";

static BYTES: AtomicUsize = AtomicUsize::new(0);
static MOST_BYTES: AtomicUsize = AtomicUsize::new(BYTES_A_CHECK);
static SKIPPED_IN_CASE: AtomicUsize = AtomicUsize::new(0);
static USES_STANDARD_ERROR: AtomicBool = AtomicBool::new(false);

pub(crate) fn begin_check() {
    MOST_BYTES.store((BYTES.load(Relaxed) + BYTES_A_CHECK).min(BYTES_IN_ALL), Relaxed);
}

pub(crate) fn allow_all_or_nothing(all: bool) {
    // The allowance is spent only when it is exceeded.
    BYTES.store(usize::from(!all), Relaxed);
    MOST_BYTES.store(if all { BYTES_IN_ALL } else { 0 }, Relaxed);
}

pub(crate) fn use_standard_error() {
    USES_STANDARD_ERROR.store(true, Relaxed);
}

pub(crate) fn begin_case() {
    SKIPPED_IN_CASE.store(0, Relaxed);
}

/// For a case that is to be shown, and began when the allowance was already spent.
pub(crate) fn explain_silence() {
    if SKIPPED_IN_CASE.load(Relaxed) > 0 {
        let _ = io::stdout().write_all(CUT.as_bytes());
    }
}

fn is_spent() -> bool {
    BYTES.load(Relaxed) > MOST_BYTES.load(Relaxed)
}

pub(crate) fn is_endless() -> bool {
    SKIPPED_IN_CASE.load(Relaxed) > ENDLESS_PRINTS
}

struct Allowance<'a>(&'a mut dyn io::Write);

impl fmt::Write for Allowance<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // A failure here is the disk's, which the harness looks at.
        let _ = self.0.write_all(text.as_bytes());
        BYTES.fetch_add(text.len(), Relaxed);
        if is_spent() { Err(fmt::Error) } else { Ok(()) }
    }
}

/// Both streams lead to one file, so all goes to the one that has a buffer.
#[doc(hidden)]
pub fn print(text: fmt::Arguments<'_>, end: &str) {
    if is_spent() {
        SKIPPED_IN_CASE.fetch_add(1, Relaxed);
        return;
    }
    match USES_STANDARD_ERROR.load(Relaxed) {
        true => print_to(Allowance(&mut io::stderr().lock()), text, end),
        false => print_to(Allowance(&mut io::stdout().lock()), text, end),
    }
}

fn print_to(mut allowance: Allowance<'_>, text: fmt::Arguments<'_>, end: &str) {
    if write!(allowance, "{text}{end}").is_err() {
        let _ = write!(allowance.0, "\n{CUT}");
    }
    let _ = allowance.0.flush();
}

#[doc(hidden)]
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print(::std::format_args!($($text)*), "") };
}

#[doc(hidden)]
#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print(::std::format_args!($($text)*), "\n") };
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}:{}]", ::std::file!(), ::std::line!(), ::std::column!()) };
    ($value:expr $(,)?) => {
        // A `match` keeps the expression's temporaries alive.
        match $value {
            value => {
                $crate::println!(
                    "[{}:{}:{}] {} = {:#?}",
                    ::std::file!(),
                    ::std::line!(),
                    ::std::column!(),
                    ::std::stringify!($value),
                    &value
                );
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}
