//! An effect's file, for reloading while a game runs.

use std::{fs::File, io::Read, path::PathBuf};

use super::{effect::Effect, error::EffectError, reading::MOST_BYTES};

/// Watches a TOML file. It compares the bytes, so it works with every editor and file system.
///
/// ```no_run
/// # use particle_effects::{EffectFile, Player, Ready};
/// # let mut player = Player::new(&Ready::Fire.effect(), 1)?;
/// let mut file = EffectFile::new("effect.toml");
/// // In every frame:
/// match file.changed() {
///     Some(Ok(effect)) => player = Player::new(&effect, 1)?,
///     // The last good effect goes on playing.
///     Some(Err(error)) => eprintln!("{error}"),
///     None => {}
/// }
/// # Ok::<(), particle_effects::EffectError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EffectFile {
    path: PathBuf,
    /// What the last read gave.
    seen: Option<Result<Vec<u8>, String>>,
}

impl EffectFile {
    /// Does not read the file yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), seen: None }
    }

    /// Reads the file now.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or does not hold a valid effect.
    pub fn read(&mut self) -> Result<Effect, EffectError> {
        self.accept(self.bytes())
    }

    /// The same, but `None` if the file is as it was at the last read.
    pub fn changed(&mut self) -> Option<Result<Effect, EffectError>> {
        let bytes = self.bytes();
        (self.seen.as_ref() != Some(&bytes)).then(|| self.accept(bytes))
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        File::open(&self.path)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot be read: {error}"))?;
        Ok(bytes)
    }

    fn accept(&mut self, bytes: Result<Vec<u8>, String>) -> Result<Effect, EffectError> {
        let effect = match self.seen.insert(bytes) {
            Ok(bytes) => Effect::from_toml(bytes),
            Err(cause) => Err(EffectError { cause: cause.clone(), ..EffectError::default() }),
        };
        effect.map_err(|error| EffectError { file: Some(self.path.display().to_string()), ..error })
    }
}
