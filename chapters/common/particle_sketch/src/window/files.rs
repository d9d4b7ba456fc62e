//! What a key saves goes in the current folder, and never over another file.

use std::{
    fs::File,
    io::{ErrorKind, Write},
};

use anyhow::{Context, Result};

use super::channel;

/// Writes `stem.ending`, or else `stem-2.ending` and so on, and says which.
pub fn write_new(stem: &str, ending: &str, bytes: &[u8]) -> Result<String> {
    let (mut name, mut copy) = (format!("{stem}.{ending}"), 1);
    if channel::IN_A_BROWSER {
        channel::tell(&format!("download/{name}"), bytes);
        return Ok(name);
    }
    loop {
        match File::create_new(&name).and_then(|mut file| file.write_all(bytes)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            written => return written.with_context(|| name.clone()).map(|()| name),
        }
        name = format!("{stem}-{copy}.{ending}");
    }
}
