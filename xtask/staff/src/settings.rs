//! An assignment's flags for `grade` and `autograder`, kept in a file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use particle_formats::Source;
use particle_toml::from_toml;
use serde::{Deserialize, Deserializer, de::Error};
use toml::Value;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub submissions: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub chapters: Option<Typed>,
    pub seed: Option<u64>,
    pub weight: Vec<String>,
    pub partial: bool,
    pub roster: Option<PathBuf>,
    pub column: Option<String>,
    pub out_of: Option<Typed>,
    pub overrides: Option<PathBuf>,
    pub late_penalty: Option<Typed>,
}

/// A flag's value, which needs no quotes if it is a number.
pub struct Typed(pub String);

impl<'de> Deserialize<'de> for Typed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::String(text) => Ok(Self(text)),
            Value::Integer(number) => Ok(Self(number.to_string())),
            Value::Float(number) => Ok(Self(number.to_string())),
            _ => Err(D::Error::custom("expected a number, or text in quotes")),
        }
    }
}

impl Settings {
    /// Its paths start from its own folder.
    pub fn read(file: Option<&Path>) -> Result<Self> {
        let Some(file) = file else { return Ok(Self::default()) };
        let mut settings: Self = from_toml(&Source::read(Path::new(""), &file.to_string_lossy())?)?;
        let Self { submissions, out, roster, overrides, .. } = &mut settings;
        for path in [submissions, out, roster, overrides].into_iter().flatten() {
            *path = file.parent().unwrap_or(file).join(&*path);
        }
        Ok(settings)
    }
}
