//! 7.5 Thread. Lesson: chapters/07-neighbours/thread.md

use std::{mem, thread};

use neighbours::{Meshes, Row, SearchRow, Step, Upkeep};

/// Runs `upkeep` on `meshes.back` in another thread, while this one runs `step` on `meshes.front`.
/// When both are done, the two meshes change places.
///
/// If `upkeep` panics, they stay as they are, and the panic comes back as the error.
pub fn overlap(meshes: &mut Meshes, upkeep: Upkeep, step: Step) -> thread::Result<()> {
    let Meshes { front, back } = meshes;
    thread::scope(|scope| {
        let helper = scope.spawn(|| upkeep(back));
        step(front);
        helper.join()
    })?;
    mem::swap(front, back);
    Ok(())
}

/// Calls `search` once on each row, of which there may be none.
///
/// It uses at most `threads` threads (1 or more), which all work at the same time. None of them
/// gets more rows than its share: the rows divided by `threads`, rounded up.
pub fn share(rows: &mut [Row], threads: usize, search: SearchRow) {
    let each = rows.len().div_ceil(threads).max(1);
    thread::scope(|scope| {
        for chunk in rows.chunks_mut(each) {
            scope.spawn(|| chunk.iter_mut().for_each(search));
        }
    });
}
