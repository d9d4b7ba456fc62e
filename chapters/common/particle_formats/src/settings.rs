//! TOML: scenes, read key by key with a range for each, and manifests, read through serde.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use crate::{InputError, Source, closest, plain_name, whole, within};

/// Reads a TOML file into `T`. Keys may be in any letter case.
pub fn from_toml<T: DeserializeOwned>(source: &Source) -> Result<T, InputError> {
    T::deserialize(Deserializer::from(parse(source)?)).map_err(|error| located(source, &error))
}

fn parse(source: &Source) -> Result<Spanned<DeTable<'_>>, InputError> {
    let mut document = DeTable::parse(&source.text).map_err(|error| located(source, &error))?;
    respell_keys(source, document.get_mut())?;
    Ok(document)
}

fn located(source: &Source, error: &toml::de::Error) -> InputError {
    let line = source.line_at(error.span().map_or(0, |span| span.start));
    match source.text.lines().nth(line - 1).map(str::trim) {
        Some(text) if !text.is_empty() && !text.starts_with('#') => {
            let excerpt: String = text.chars().take(60).collect();
            source.error(line, format!("{}, at `{excerpt}`", error.message()))
        }
        _ => source.error(line, error.message()),
    }
}

fn respell_keys(source: &Source, table: &mut DeTable<'_>) -> Result<(), InputError> {
    fn descend(source: &Source, value: &mut DeValue<'_>) -> Result<(), InputError> {
        match value {
            DeValue::Table(table) => respell_keys(source, table),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| descend(source, item.get_mut()))
            }
            _ => Ok(()),
        }
    }
    for (key, mut value) in std::mem::take(table) {
        descend(source, value.get_mut())?;
        let name = plain_name(key.get_ref());
        if table.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            let line = source.line_at(key.span().start);
            return Err(source.error(line, format!("the key `{name}` appears twice")));
        }
    }
    Ok(())
}

/// Layers of `key = value` files, in which a later file overrides an earlier one.
pub struct Settings<'a> {
    layers: Vec<(&'a Source, DeTable<'a>)>,
    known: Vec<&'static str>,
}

impl<'a> Settings<'a> {
    /// Hands the layers to `read`, then refuses any key that it did not ask for.
    pub fn read<T>(
        sources: impl IntoIterator<Item = &'a Source>,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let layers = sources.into_iter().map(|source| Ok((source, parse(source)?.into_inner())));
        let mut settings = Self { layers: layers.collect::<Result<_, _>>()?, known: Vec::new() };
        let value = read(&mut settings)?;
        let keys = settings.layers.iter().flat_map(|(_, table)| table.keys());
        match keys.map(|key| key.get_ref().as_ref()).find(|key| !settings.known.contains(key)) {
            None => Ok(value),
            Some(key) => Err(match closest(key, settings.known.iter().copied()) {
                Some(meant) => settings
                    .error(key, format!("is not a key of this scene: did you mean `{meant}`?")),
                None => settings.error(key, format!("is none of {}", settings.known.join(", "))),
            }),
        }
    }

    /// Whether any layer sets an optional key.
    pub fn has(&mut self, key: &'static str) -> bool {
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        self.find(key).is_some()
    }

    pub fn number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<f64>,
    ) -> Result<f64, InputError> {
        self.value(key, |value| within(number(value)?, &range))
    }

    pub fn count(
        &mut self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, InputError> {
        self.value(key, |value| whole(number(value)?, &range))
    }

    pub fn flag(&mut self, key: &'static str) -> Result<bool, InputError> {
        self.value(key, |value| value.as_bool().ok_or_else(|| "must be true or false".to_owned()))
    }

    /// `[x, y]`, each in `range`.
    pub fn pair(
        &mut self,
        key: &'static str,
        range: RangeInclusive<f64>,
    ) -> Result<[f32; 2], InputError> {
        let part = |value: &Spanned<DeValue<'_>>| within(number(value.get_ref())?, &range);
        self.value(key, |value| match value.as_array().map(|items| &items[..]) {
            Some([x, y]) => Ok([part(x)? as f32, part(y)? as f32]),
            _ => Err("must be two numbers, as in [0, 400]".to_owned()),
        })
    }

    /// An error at the line that sets `key`. `cause` follows the key's name.
    pub fn error(&self, key: &str, cause: impl AsRef<str>) -> InputError {
        let cause = format!("`{key}` {}", cause.as_ref());
        match self.find(key) {
            Some((source, value)) => source.error(source.line_at(value.span().start), cause),
            None => {
                let file = self.layers.last().map_or("", |(source, _)| &source.name).to_owned();
                InputError { file, line: None, cause }
            }
        }
    }

    /// An error about two keys that do not go together, at the one that was set last.
    pub fn conflict(&self, keys: [&str; 2], cause: impl Into<String>) -> InputError {
        let layer =
            |key: &&str| self.layers.iter().rposition(|(_, table)| table.contains_key(*key));
        let last = keys.into_iter().rev().max_by_key(layer).unwrap_or_default();
        InputError { cause: cause.into(), ..self.error(last, "") }
    }

    fn find(&self, key: &str) -> Option<(&'a Source, &Spanned<DeValue<'a>>)> {
        self.layers.iter().rev().find_map(|(source, table)| Some((*source, table.get(key)?)))
    }

    fn value<T>(
        &mut self,
        key: &'static str,
        convert: impl FnOnce(&DeValue<'_>) -> Result<T, String>,
    ) -> Result<T, InputError> {
        self.has(key);
        let (source, value) = self.find(key).ok_or_else(|| self.error(key, "is missing"))?;
        let written = source.text[value.span()].lines().next().unwrap_or_default();
        convert(value.get_ref()).map_err(|cause| self.error(key, format!("{cause}, not {written}")))
    }
}

fn number(value: &DeValue<'_>) -> Result<f64, String> {
    let number = match value {
        DeValue::Float(float) => float.as_str().parse().ok(),
        DeValue::Integer(integer) => {
            i128::from_str_radix(integer.as_str(), integer.radix()).ok().map(|whole| whole as f64)
        }
        _ => None,
    };
    number.ok_or_else(|| "must be a number".to_owned())
}
