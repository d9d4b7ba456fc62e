//! Work on every core. The pieces are few and long, so a thread pool's crate would add only to the
//! first build.

use std::{
    iter, panic,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use anyhow::Result;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results in the order of `items`, or the first error.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let results: Vec<_> = items.iter().map(|_| Mutex::new(None)).collect();
    for_each(items.len(), &|index| {
        let mut place = results[index].lock().expect("only one thread has this place");
        place.insert(work(&items[index])).is_ok()
    });
    results.into_iter().filter_map(|place| place.into_inner().ok()?).collect()
}

/// The results of both. `aside` runs on another thread.
pub fn both<M, A: Send>(main: impl FnOnce() -> M, aside: impl FnOnce() -> A + Send) -> (M, A) {
    thread::scope(|scope| {
        let aside = scope.spawn(aside);
        (main(), aside.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

/// Begins them in order, and no more once `work` has returned false.
fn for_each(count: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
    let next = AtomicUsize::new(0);
    let worker = || {
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
        iter::from_fn(take).all(work);
        next.store(count, Ordering::Relaxed);
    };
    thread::scope(|scope| {
        (1..cores().min(count)).for_each(|_| drop(scope.spawn(worker)));
        worker();
    });
}
