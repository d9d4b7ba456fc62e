//! The inputs of the running case, kept in a file, so that a hang or a crash can still show them.

use std::{
    fs::File,
    io::{Seek, Write},
    sync::OnceLock,
};

static FILE: OnceLock<File> = OnceLock::new();

pub fn keep_in(file: File) {
    FILE.get_or_init(|| file);
}

pub fn set(inputs: &str) {
    if let Some(mut file) = FILE.get() {
        // A failure here only leaves a crash without its inputs.
        let _ = file.rewind().and_then(|()| file.write_all(format!("{inputs}\0").as_bytes()));
    }
}
