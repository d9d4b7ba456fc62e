//! What is wrong with an effect.

use std::{error::Error, fmt};

/// A message may quote the file, in which anything can be of any length.
const LONGEST: usize = 500;

/// Why an effect cannot be played, and where the fault is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EffectError {
    /// The file, if an [`EffectFile`](crate::EffectFile) has read it.
    pub file: Option<String>,
    /// The line, from 1, if the effect came from TOML.
    pub line: Option<usize>,
    /// The keys and indices that lead to the value, such as `["layer", "0", "life"]`.
    pub path: Vec<String>,
    /// What is wrong. It continues a sentence that starts with the key, if there is a key.
    pub cause: String,
}

impl EffectError {
    pub(crate) fn new(key: &str, cause: impl Into<String>) -> Self {
        Self { path: vec![key.to_owned()], cause: cause.into(), ..Self::default() }
    }

    /// The same fault, seen from what holds it in the list `key`.
    pub(crate) fn inside(mut self, key: &str, index: usize) -> Self {
        self.path.splice(..0, [key.to_owned(), index.to_string()]);
        self
    }

    /// The innermost key that holds the fault.
    #[must_use]
    pub fn key(&self) -> Option<&str> {
        self.path.iter().map(String::as_str).rfind(|part| part.parse::<usize>().is_err())
    }
}

impl fmt::Display for EffectError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layer = self.path.first().filter(|key| *key == "layer").and(self.path.get(1));
        match (&self.file, self.line, layer.and_then(|index| index.parse::<usize>().ok())) {
            (Some(file), Some(line), _) => write!(formatter, "{file}:{line}: ")?,
            (Some(file), None, _) => write!(formatter, "{file}: ")?,
            (None, Some(line), _) => write!(formatter, "line {line}: ")?,
            (None, None, Some(index)) => write!(formatter, "layers[{index}]: ")?,
            (None, None, None) => {}
        }
        let key = self.key().map(|key| format!("`{key:.100}` ")).unwrap_or_default();
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let text = key.chars().chain(self.cause.chars().take(LONGEST));
        formatter.write_str(&text.map(printable).collect::<String>())
    }
}

impl Error for EffectError {}
