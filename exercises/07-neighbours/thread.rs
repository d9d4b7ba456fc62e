//! 7.5 Thread. Lesson: chapters/07-neighbours/thread.md

use std::{mem, thread};

use neighbours::{Meshes, Row, SearchRow, Step, Upkeep};

/// Runs `upkeep` on `meshes.back` in another thread, while this one runs `step` on `meshes.front`.
/// When both are done, the two meshes change places.
///
/// If `upkeep` panics, they stay as they are, and the panic comes back as the error.
pub fn overlap(meshes: &mut Meshes, upkeep: Upkeep, step: Step) -> thread::Result<()> {
    todo!("start the upkeep, run the step, wait for the upkeep, and swap")
}

/// Calls `search` once on each row, of which there may be none.
///
/// It uses at most `threads` threads (1 or more), which all work at the same time. None of them
/// gets more rows than its share: the rows divided by `threads`, rounded up.
pub fn share(rows: &mut [Row], threads: usize, search: SearchRow) {
    todo!("cut the rows into shares, and start a thread for each")
}
