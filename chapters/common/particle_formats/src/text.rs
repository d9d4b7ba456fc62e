//! Text, however an editor saved it.

use std::{error::Error, fmt, fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};

pub const MAX_FILE_BYTES: u64 = 4 << 20;

/// A file that cannot be used: which, where, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}:{line}: {}", self.file, self.cause),
            None => write!(formatter, "{}: {}", self.file, self.cause),
        }
    }
}

impl Error for InputError {}

/// A file's text, and the name by which its user knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), text: decode(bytes) }
    }

    /// Reads the file `name`, which is absolute or starts from `folder`.
    pub fn read(folder: &Path, name: &str) -> Result<Self, InputError> {
        let refuse = |cause| InputError { file: name.to_owned(), line: None, cause };
        let mut bytes = Vec::new();
        File::open(folder.join(name))
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| refuse(format!("cannot be read: {error}")))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(refuse(format!("is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
        }
        Ok(Self::new(name, &bytes))
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub(crate) fn error(&self, line: usize, cause: impl Into<String>) -> InputError {
        InputError { file: self.name.clone(), line: Some(line), cause: cause.into() }
    }
}

/// Decodes UTF-8, UTF-16 with a byte-order mark, or else Latin-1. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}
