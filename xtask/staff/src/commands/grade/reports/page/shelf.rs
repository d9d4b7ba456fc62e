//! Keeps the class's code and verdicts on the disk until the page is written, so that memory stays small.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

pub struct Shelf(File);

#[derive(Clone, Copy, Default)]
pub struct Shelved {
    start: u64,
    length: u64,
}

impl Shelf {
    pub fn new(folder: &Path) -> io::Result<Self> {
        tempfile::tempfile_in(folder).map(Self)
    }

    pub fn put(&mut self, text: &str) -> io::Result<Shelved> {
        let start = self.0.seek(SeekFrom::End(0))?;
        self.0.write_all(text.as_bytes())?;
        Ok(Shelved { start, length: text.len() as u64 })
    }

    pub fn get(&self, Shelved { start, length }: Shelved) -> io::Result<String> {
        (&self.0).seek(SeekFrom::Start(start))?;
        io::read_to_string((&self.0).take(length))
    }
}
