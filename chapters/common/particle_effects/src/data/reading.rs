//! TOML to an effect, with a line and a key for every fault.

use serde::Deserialize;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::{effect::Effect, error::EffectError};

pub const MOST_BYTES: usize = 1 << 20;

/// Below a `[[layer]]`, TOML takes these for keys of that layer.
const OF_THE_EFFECT: [&str; 6] =
    ["budget", "steps_per_second", "warm_up", "repeat", "position", "ground"];

/// The keys whose value is one of a few words.
const CHOICES: [&str; 5] = ["shape", "space", "landing", "on", "texture"];

type Value<'a> = Spanned<DeValue<'a>>;

impl Effect {
    /// Reads and checks an effect. `toml` is text, or the bytes of a file in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// The first fault, with its line and its key.
    ///
    /// ```
    /// let error = particle_effects::Effect::from_toml("[[layer]]\nlife = 0").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: `life` must be from 0.001 to 600, not 0");
    /// ```
    pub fn from_toml(toml: impl AsRef<[u8]>) -> Result<Self, EffectError> {
        if toml.as_ref().len() > MOST_BYTES {
            let cause = "the file is over the limit of 1 MiB".to_owned();
            return Err(EffectError { cause, ..EffectError::default() });
        }
        let (text, ..) = encoding_rs::UTF_8.decode(toml.as_ref());
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let table = DeTable::parse(&text).map_err(|error| unparsable(&text, &error))?;
        let mut document = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        respell(&text, &mut document)?;

        let table = document.get_ref().as_table().cloned().unwrap_or_default();
        let effect = Self::deserialize(Deserializer::from(Spanned::new(document.span(), table)))
            .map_err(|error| unfitting(&text, &document, &error))?;
        match effect.check() {
            Ok(()) => Ok(effect),
            Err(error) => {
                let line = start_of(&document, &error.path).map(|start| line_at(&text, start));
                Err(EffectError { line, ..error })
            }
        }
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The file has no structure yet, so the key is whatever stands before the line's `=`.
fn unparsable(text: &str, error: &toml::de::Error) -> EffectError {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    let key = text.lines().nth(line - 1).and_then(|line| line.split_once('='));
    let path = Vec::from_iter(key.map(|(key, _)| key.trim().to_owned()));
    let start = if path.is_empty() { "this line is" } else { "is" };
    let cause = format!("{start} not valid TOML: {}", error.message());
    EffectError { file: None, line: Some(line), path, cause }
}

/// `Warm-up` becomes `warm_up`, and `"Smoke"` becomes `"smoke"`, as in the workbook's scenes.
fn respell(text: &str, value: &mut Value<'_>) -> Result<(), EffectError> {
    match value.get_mut() {
        DeValue::Array(items) => items.iter_mut().try_for_each(|item| respell(text, item)),
        DeValue::Table(table) => {
            for (key, mut value) in std::mem::take(table) {
                respell(text, &mut value)?;
                let name = key.get_ref().trim().to_lowercase().replace([' ', '-'], "_");
                if let DeValue::String(choice) = value.get_mut()
                    && CHOICES.contains(&&*name)
                {
                    *choice = choice.trim().to_lowercase().into();
                }
                if table.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
                    let line = Some(line_at(text, key.span().start));
                    return Err(EffectError { line, ..EffectError::new(&name, "appears twice") });
                }
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Its keys or indices, each with the place where it starts and with its value.
fn children<'a, 'b>(value: &'a Value<'b>) -> Vec<(String, usize, &'a Value<'b>)> {
    match value.get_ref() {
        DeValue::Table(table) => table
            .iter()
            .map(|(key, value)| (key.get_ref().to_string(), key.span().start, value))
            .collect(),
        DeValue::Array(items) => (items.iter().enumerate())
            .map(|(index, item)| (index.to_string(), item.span().start, item))
            .collect(),
        _ => Vec::new(),
    }
}

/// Where the innermost part of `path` starts that the file has.
fn start_of(mut value: &Value<'_>, path: &[String]) -> Option<usize> {
    let mut start = None;
    for part in path {
        if let Some((_, at, child)) = children(value).into_iter().find(|child| child.0 == *part) {
            (start, value) = (Some(at), child);
        }
    }
    start
}

/// The longest path whose key or value starts at `offset`.
fn path_to(value: &Value<'_>, offset: usize) -> Option<Vec<String>> {
    children(value).into_iter().find_map(|(part, start, child)| {
        let is_here = start == offset || child.span().start == offset;
        let rest = path_to(child, offset).or(is_here.then(Vec::new))?;
        Some([vec![part], rest].concat())
    })
}

fn unfitting(text: &str, document: &Value<'_>, error: &toml::de::Error) -> EffectError {
    let offset = error.span().map_or(0, |span| span.start);
    let path = path_to(document, offset).unwrap_or_default();
    let (line, cause) = (Some(line_at(text, offset)), in_plain_words(error.message()));
    EffectError { file: None, line, path, cause }
}

/// serde's messages speak of Rust's types, and put the key in the middle.
fn in_plain_words(message: &str) -> String {
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    if let [given, known @ ..] = &quoted[..]
        && message.starts_with("unknown ")
    {
        if OF_THE_EFFECT.contains(given) && known.contains(&"rate") {
            return "belongs to the whole effect, so put it before the first [[layer]]".to_owned();
        }
        let likeness = |name: &&str| strsim::normalized_damerau_levenshtein(given, name);
        let closest = known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        let advice = match closest.filter(|name| likeness(name) >= 0.5) {
            Some(meant) => format!("Did you mean `{meant}`?"),
            None => format!("The choices are: {}", known.join(", ")),
        };
        return match message.starts_with("unknown field") {
            true => format!("is not a key here. {advice}"),
            false => format!("cannot be `{given}`. {advice}"),
        };
    }
    match (message.rsplit_once(", expected ").map(|(_, expected)| expected), &quoted[..]) {
        (Some("f32"), _) => "must be a number".to_owned(),
        (Some("a sequence"), _) => "must be a list, as in `key = [...]` or `[[key]]`".to_owned(),
        (None, [key]) if message.starts_with("missing ") => format!("needs the key `{key}`"),
        _ if message.starts_with("must ") => message.to_owned(),
        _ => format!("has the wrong form: {message}"),
    }
}
