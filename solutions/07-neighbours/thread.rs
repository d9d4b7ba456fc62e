//! 7.5 Thread. Lesson: chapters/07-neighbours/thread.md

use std::{mem, thread};

use neighbours::{Meshes, Row, SearchRow, Step, Upkeep};

/// Runs `upkeep` on `meshes.back` in a new thread. At the same time, runs `step` on `meshes.front`
/// in the current thread. When both have finished, swaps the two meshes.
///
/// If `upkeep` panics, the meshes are not swapped, and the panic is returned as the error.
pub fn overlap(meshes: &mut Meshes, upkeep: Upkeep, step: Step) -> thread::Result<()> {
    let result = thread::scope(|scope| {
        let helper = scope.spawn(|| upkeep(&mut meshes.back));
        step(&meshes.front);
        helper.join()
    });
    if result.is_ok() {
        mem::swap(&mut meshes.front, &mut meshes.back);
    }
    result
}

/// Calls `search` once for each row. `rows` may be empty.
///
/// Uses at most `threads` threads, which all work at the same time. `threads` is at least 1. Divide
/// the number of rows by `threads`, and round up: no thread may get more rows than that.
pub fn share(rows: &mut [Row], threads: usize, search: SearchRow) {
    // `chunks_mut(0)` panics, even if there are no rows.
    let rows_per_thread = rows.len().div_ceil(threads).max(1);
    thread::scope(|scope| {
        for chunk in rows.chunks_mut(rows_per_thread) {
            scope.spawn(move || {
                for row in chunk {
                    search(row);
                }
            });
        }
    });
}
