//! What `book/site/judge.js` calls. It writes a request as JSON into the module's memory, and reads
//! the verdict from there.

// Rust counts a fixed name as unsafe, because it could clash with another.
#![allow(unsafe_code)]

mod verdict;

use std::cell::RefCell;

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Sets the length of the message, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn message(length: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the request with its verdict, and gives that one's length.
#[unsafe(no_mangle)]
pub extern "C" fn judge() -> usize {
    MESSAGE.with_borrow_mut(|message| {
        let request =
            serde_json::from_slice(message).expect("the page and the judge are built together");
        *message = serde_json::to_vec(&verdict::of(request)).expect("a verdict is plain data");
        message.len()
    })
}
