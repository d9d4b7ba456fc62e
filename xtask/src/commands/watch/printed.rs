//! The end of what the sketch has printed. However much that is, little is kept and less is shown.

use std::{
    io::{self, PipeWriter, Read},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;

const BYTES_KEPT: usize = 4096;
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(500);

pub struct Printed {
    tail: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
    /// As it was when [`Self::refresh`] last looked.
    pub text: String,
    looked: Instant,
}

fn lock(tail: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Printed {
    /// With the pipe that the sketch is to print into.
    pub fn new() -> Result<(Self, PipeWriter)> {
        let ((mut pipe, writer), tail) = (io::pipe()?, Arc::<Mutex<Vec<u8>>>::default());
        let shared = Arc::clone(&tail);
        let reader = thread::spawn(move || {
            let mut bytes = vec![0; 64 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut bytes) {
                let mut tail = lock(&shared);
                tail.extend(&bytes[..length]);
                let excess = tail.len().saturating_sub(BYTES_KEPT);
                tail.drain(..excess);
            }
        });
        Ok((Self { tail, reader, text: String::new(), looked: Instant::now() }, writer))
    }

    /// Says whether the text has changed.
    pub fn refresh(&mut self) -> bool {
        if self.looked.elapsed() < BETWEEN_SHOWINGS {
            return false;
        }
        self.looked = Instant::now();
        let tail = lock(&self.tail);
        // The last line may be half written.
        let end = tail.iter().rposition(|&byte| byte == b'\n').unwrap_or(tail.len());
        let text = String::from_utf8_lossy(&tail[..end]).into_owned();
        std::mem::replace(&mut self.text, text) != self.text
    }

    pub fn clear(&mut self) {
        lock(&self.tail).clear();
        self.text.clear();
    }

    /// Once the sketch has ended.
    pub fn last_words(self) -> String {
        let _ = self.reader.join();
        String::from_utf8_lossy(&lock(&self.tail)).into_owned()
    }
}
