//! Work on every core. Each piece waits on a child process, so a thread pool's crate would add
//! only to the first build.

use std::{sync::Mutex, thread};

use anyhow::Result;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results in the order of `items`, or the first error.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    let queue = Mutex::new(items.iter().enumerate());
    let take = || queue.lock().expect("taking an item cannot panic").next();
    let worker = || {
        let mut results = Vec::new();
        while let Some((index, item)) = take() {
            let result = work(item);
            if result.is_err() {
                while take().is_some() {}
            }
            results.push((index, result));
        }
        results
    };
    let mut results = thread::scope(|scope| {
        let others: Vec<_> = (1..cores().min(items.len())).map(|_| scope.spawn(worker)).collect();
        let mut results = worker();
        others
            .into_iter()
            .for_each(|other| results.extend(other.join().expect("a worker panicked")));
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
