//! Tells a full disk from a fault of the code that was running when it filled.

use std::{
    env,
    io::{self, ErrorKind, Read},
    path::Path,
};

use anyhow::{Context, Result};

pub const CURE: &str = "free some space on that disk, which is full, and try again";
/// More than the linker writes for any answer. It removes what it has written when it fails.
const TO_BUILD: u64 = 48 << 20;
/// What a run has written is still there, so a disk that it has filled has no room at all.
const TO_RUN: u64 = 64 << 10;

/// Also in the temporary folder, where the tools' messages go.
pub fn ensure_room_to_build(folder: &Path) -> Result<()> {
    ensure_room(folder, TO_BUILD)?;
    ensure_room(&env::temp_dir(), TO_RUN)
}

pub fn ensure_room_after_run(folder: &Path) -> Result<()> {
    ensure_room(folder, TO_RUN)
}

/// By writing, which alone knows of quotas and works on every system.
fn ensure_room(folder: &Path, bytes: u64) -> Result<()> {
    let written = tempfile::tempfile_in(folder)
        .and_then(|mut file| io::copy(&mut io::repeat(1).take(bytes), &mut file));
    written.map(drop).with_context(|| format!("cannot write in {}", folder.display()))
}

pub fn is_full(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}

/// An error in words, with the cure if it is a full disk.
pub fn explained(error: &anyhow::Error) -> String {
    if is_full(error) { format!("{error:#}\nTo fix this, {CURE}.") } else { format!("{error:#}") }
}
