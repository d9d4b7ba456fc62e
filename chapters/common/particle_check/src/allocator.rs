//! The system's allocator, with a count of its use and a limit.

// An allocator cannot be written without it.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    ptr,
    sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed},
};

/// What was asked of the heap. Growing a block counts as asking for its whole new size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allocations {
    pub count: u64,
    pub bytes: u64,
}

thread_local! {
    // A constant with no destructor, so using it never allocates in turn.
    static SO_FAR: Cell<Allocations> = const { Cell::new(Allocations { count: 0, bytes: 0 }) };
}

/// Off in a benchmark, where the shared count would add to the cost that is measured.
static IS_LIMITED: AtomicBool = AtomicBool::new(false);
static BYTES_LEFT: AtomicIsize = AtomicIsize::new(0);

/// Runs `work`, and says what it allocated on this thread.
pub fn allocations<T>(work: impl FnOnce() -> T) -> (T, Allocations) {
    let before = SO_FAR.get();
    let (result, after) = (work(), SO_FAR.get());
    (result, Allocations { count: after.count - before.count, bytes: after.bytes - before.bytes })
}

/// From now on, refuses to hold over `bytes` more. Unlike the system's limits, this works everywhere.
pub(crate) fn limit_to(bytes: usize) {
    BYTES_LEFT.store(bytes as isize, Relaxed);
    IS_LIMITED.store(true, Relaxed);
}

/// Far beyond any machine's memory, with room above it for blocks that are older than the count.
const UNLIMITED: isize = isize::MAX / 2;

/// Starts the count of [`bytes_held`], with no limit.
pub fn count_bytes_held() {
    limit_to(UNLIMITED as usize);
}

/// How much more all threads hold than at [`count_bytes_held`].
pub fn bytes_held() -> isize {
    UNLIMITED - BYTES_LEFT.load(Relaxed)
}

#[allow(
    deprecated,
    reason = "its new name, `try_update`, is not in the oldest Rust that is supported"
)]
fn spend(bytes: isize) -> bool {
    let spent = |left: isize| left.checked_sub(bytes).filter(|&left| left >= 0);
    !IS_LIMITED.load(Relaxed) || BYTES_LEFT.fetch_update(Relaxed, Relaxed, spent).is_ok()
}

/// Counts a request for `size` bytes in place of `old_size`, and passes it on if there is room.
fn ask(old_size: usize, size: usize, system: impl FnOnce() -> *mut u8) -> *mut u8 {
    let Allocations { count, bytes } = SO_FAR.get();
    SO_FAR.set(Allocations { count: count + 1, bytes: bytes.wrapping_add(size as u64) });
    if spend(size as isize - old_size as isize) { system() } else { ptr::null_mut() }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each method hands its arguments to `System` unchanged, or refuses with a null pointer.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ask(0, layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ask(0, layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        ask(layout.size(), size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        spend(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;

    #[test]
    fn new_and_grown_blocks_count_and_reused_ones_do_not() {
        let (mut list, made) = allocations(|| black_box(vec![0_u8; 100]));
        assert_eq!(made, Allocations { count: 1, bytes: 100 });
        assert_eq!(allocations(|| list.reserve_exact(50)).1, Allocations { count: 1, bytes: 150 });
        let refill = || {
            list.clear();
            list.resize(150, 7);
        };
        assert_eq!(allocations(refill).1, Allocations::default());
    }
}
