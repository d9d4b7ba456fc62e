//! An answer runs in the same process as its checks, and can write to any file that they can. So
//! each line of results carries a mark that only the holder of a secret can make.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

/// Both sides count the lines, so a true one cannot be repeated or moved.
#[derive(Clone)]
pub struct Seal {
    secret: String,
    lines: u64,
}

impl Seal {
    pub fn random() -> Self {
        let part = || RandomState::new().hash_one(());
        Self::with(format!("{:016x}{:016x}", part(), part()))
    }

    pub fn with(secret: String) -> Self {
        Self { secret, lines: 0 }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// The next line, with its end.
    pub fn close(&mut self, text: &str) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.secret, self.lines, text).hash(&mut hasher);
        self.lines += 1;
        format!("{:016x} {text}\n", hasher.finish())
    }

    /// The text of the next line, unless somebody else wrote it.
    pub fn open<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let text = line.split_once(' ')?.1.strip_suffix('\n')?;
        (self.close(text) == line).then_some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Seal;

    #[test]
    fn a_line_opens_only_unchanged_in_its_place_and_with_its_secret() {
        let seal = Seal::random();
        let line = seal.clone().close("failed");
        assert_eq!(seal.clone().open(&line.replace("failed", "passed")), None);
        assert_eq!(Seal::random().open(&line), None);
        let mut reader = seal.clone();
        assert_eq!([reader.open(&line), reader.open(&line)], [Some("failed"), None]);
    }
}
