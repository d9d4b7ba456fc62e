//! Ctrl-C and its kin, as an error. Returning it drops what is held on the way out, which stops
//! child processes, removes scratch folders and restores the terminal.

use std::{
    error::Error,
    fmt,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Context, Result};
use signal_hook::{consts, flag};

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("interrupted")
    }
}

impl Error for Interrupted {}

pub fn listen() -> Result<()> {
    #[cfg(unix)]
    let hang_up = [consts::SIGHUP];
    #[cfg(not(unix))]
    let hang_up = [];
    for &signal in consts::TERM_SIGNALS.iter().chain(&hang_up) {
        flag::register(signal, Arc::clone(&REQUESTED)).context("cannot listen for Ctrl-C")?;
    }
    Ok(())
}

pub fn request() {
    REQUESTED.store(true, Ordering::Relaxed);
}

/// Every loop that waits must call this.
pub fn check() -> Result<(), Interrupted> {
    if REQUESTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}
