//! 7.5 Thread. Lesson: chapters/07-neighbours/thread.md

use std::{mem, thread};

use neighbours::{Meshes, Row, SearchRow, Step, Upkeep};

/// Runs `upkeep` on `meshes.back` in a new thread. At the same time, runs `step` on `meshes.front`
/// in the current thread. When both have finished, swaps the two meshes.
///
/// If `upkeep` panics, the meshes are not swapped, and the panic is returned as the error.
pub fn overlap(meshes: &mut Meshes, upkeep: Upkeep, step: Step) -> thread::Result<()> {
    todo!("start upkeep in a new thread, run step, wait for the thread, and swap")
}

/// Calls `search` once for each row. `rows` may be empty.
///
/// Uses at most `threads` threads, which all work at the same time. `threads` is at least 1. Divide
/// the number of rows by `threads`, and round up: no thread may get more rows than that.
pub fn share(rows: &mut [Row], threads: usize, search: SearchRow) {
    todo!("divide the rows into chunks, and start a thread for each chunk")
}
