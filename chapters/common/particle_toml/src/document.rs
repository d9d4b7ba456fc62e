//! A whole TOML file, with its keys spelt plainly and its errors given a line.

use particle_formats::{InputError, Source, plain_name};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

/// Reads a TOML file into `T`. Keys may be in any letter case.
pub fn from_toml<T: DeserializeOwned>(source: &Source) -> Result<T, InputError> {
    T::deserialize(Deserializer::from(parse(source)?)).map_err(|error| located(source, &error))
}

pub(crate) fn parse(source: &Source) -> Result<Spanned<DeTable<'_>>, InputError> {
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
