//! One at a time, among all threads and processes that share a build.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use crate::system::interrupt;

/// Lasts until it is dropped.
pub struct BuildLock {
    _file: File,
}

impl BuildLock {
    pub fn take(folder: &Path, name: &str) -> Result<Self> {
        let file = folder.join(format!("{name}.lock"));
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(file));
        let lock = lock.with_context(|| format!("cannot write in {}", folder.display()))?;
        // Where files cannot be locked, Cargo too goes on without.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            interrupt::check()?;
            thread::sleep(Duration::from_millis(10));
        }
        Ok(Self { _file: lock })
    }
}
