//! Scenes, read key by key with a range for each.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use particle_formats::{InputError, Source, chosen, closest, whole, within};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::document::parse;

type Keys<'a> = BTreeMap<String, Spanned<DeValue<'a>>>;

/// `rate` under the heading `[rain]` becomes `rain.rate`.
fn flatten(table: DeTable<'_>) -> Keys<'_> {
    let mut keys = Keys::new();
    for (key, value) in table {
        let (key, span) = (key.get_ref(), value.span());
        match value.into_inner() {
            DeValue::Table(inner) => keys.extend(
                flatten(inner).into_iter().map(|(inner, value)| (format!("{key}.{inner}"), value)),
            ),
            value => drop(keys.insert(key.to_string(), Spanned::new(span, value))),
        }
    }
    keys
}

fn last_part(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

/// A number or a pair of a scene, as it was read: all that a slider needs.
#[derive(Clone, Debug, PartialEq)]
pub struct NumberKey {
    pub key: String,
    pub values: Vec<f64>,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

/// Layers of `key = value` files, in which a later file overrides an earlier one.
pub struct Settings<'a> {
    layers: Vec<(&'a Source, Keys<'a>)>,
    known: Vec<String>,
    number_keys: Vec<NumberKey>,
}

impl<'a> Settings<'a> {
    /// Hands the layers to `read`, then refuses any key that it did not ask for.
    pub fn read<T>(
        sources: impl IntoIterator<Item = &'a Source>,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let layer = |source| Ok((source, flatten(parse(source)?.into_inner())));
        let layers = sources.into_iter().map(layer).collect::<Result<_, _>>()?;
        let mut settings = Self { layers, known: Vec::new(), number_keys: Vec::new() };
        let value = read(&mut settings)?;
        let mut keys = settings.layers.iter().flat_map(|(_, table)| table.keys());
        match keys.find(|key| !settings.known.contains(key)) {
            None => Ok(value),
            Some(key) => Err(settings.error(key, settings.unknown(key))),
        }
    }

    /// What is wrong with a key that nobody asked for.
    fn unknown(&self, key: &str) -> String {
        let known = || self.known.iter().map(String::as_str);
        // Under the wrong heading, or under none, a key still ends as it should.
        let ending = closest(last_part(key), known().map(last_part));
        let alike = || known().filter(|known| Some(last_part(known)) == ending);
        let parent =
            known().find(|known| key.split_once('.').is_some_and(|(head, _)| head == *known));
        if let Some(meant) = parent.or(closest(key, alike())).or(alike().next()) {
            return format!("is not a key of this scene: did you mean `{meant}`?");
        }
        let mut seen = BTreeSet::new();
        let endings: Vec<_> =
            known().map(last_part).filter(|&ending| seen.insert(ending)).collect();
        format!("is not a key of this scene. The keys are: {}", endings.join(", "))
    }

    /// The numbers that have been read, in that order.
    pub fn number_keys(&self) -> &[NumberKey] {
        &self.number_keys
    }

    /// Gives no slider to a key that has no effect in this run, or to those under a heading.
    pub fn hide(&mut self, name: &str) {
        let is_it =
            |key: &str| key == name || key.split_once('.').is_some_and(|(head, _)| head == name);
        self.number_keys.retain(|number_key| !is_it(&number_key.key));
    }

    /// What the layers above the first set, as one file.
    pub fn overrides(&self) -> String {
        let mut lines = BTreeMap::new();
        for (source, keys) in self.layers.iter().skip(1) {
            lines.extend(keys.iter().map(|(key, value)| (key, &source.text[value.span()])));
        }
        lines.into_iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    }

    /// Whether any layer sets an optional key.
    pub fn has(&mut self, key: &str) -> bool {
        if !self.known.iter().any(|known| known == key) {
            self.known.push(key.to_owned());
        }
        self.find(key).is_some()
    }

    pub fn number(&mut self, key: &str, range: RangeInclusive<f64>) -> Result<f64, InputError> {
        self.numbers(key, range, None).map(|[number]| number)
    }

    pub fn count(&mut self, key: &str, range: RangeInclusive<u32>) -> Result<u32, InputError> {
        self.counts(key, range, None).map(|[count]| count)
    }

    /// A count for which there is a flag too, which wins.
    pub fn count_unless(
        &mut self,
        flag: Option<u32>,
        key: &str,
        range: RangeInclusive<u32>,
    ) -> Result<u32, InputError> {
        let count = self.count(key, range)?;
        Ok(flag.inspect(|_| self.hide(key)).unwrap_or(count))
    }

    /// One number or a pair, each in `range`. With `usual` values, the key may be left out.
    pub fn numbers<const N: usize>(
        &mut self,
        key: &str,
        range: RangeInclusive<f64>,
        usual: Option<[f64; N]>,
    ) -> Result<[f64; N], InputError> {
        let values = self.parts(key, usual, |part| within(part, &range))?;
        self.number_keys.push(NumberKey {
            key: key.to_owned(),
            values: values.to_vec(),
            range,
            is_whole: false,
        });
        Ok(values)
    }

    /// The same, of whole numbers.
    pub fn counts<const N: usize>(
        &mut self,
        key: &str,
        range: RangeInclusive<u32>,
        usual: Option<[u32; N]>,
    ) -> Result<[u32; N], InputError> {
        let counts = self.parts(key, usual, |part| whole(part, &range))?;
        let (values, range) =
            (counts.map(f64::from).to_vec(), (*range.start()).into()..=(*range.end()).into());
        self.number_keys.push(NumberKey { key: key.to_owned(), values, range, is_whole: true });
        Ok(counts)
    }

    pub fn flag(&mut self, key: &str) -> Result<bool, InputError> {
        self.value(key, |value| value.as_bool().ok_or_else(|| "must be true or false".to_owned()))
    }

    /// `[x, y]`, each in `range`.
    pub fn pair(&mut self, key: &str, range: RangeInclusive<f64>) -> Result<[f32; 2], InputError> {
        Ok(self.numbers(key, range, None)?.map(|part| part as f32))
    }

    /// `[least, most]`, each in `range`.
    pub fn span(&mut self, key: &str, range: RangeInclusive<f64>) -> Result<[f32; 2], InputError> {
        let [least, most] = self.pair(key, range)?;
        if least <= most {
            Ok([least, most])
        } else {
            Err(self.error(key, "must have the smaller number first"))
        }
    }

    /// Any `u64`, with all its digits.
    pub fn seed(&mut self, key: &str) -> Result<u64, InputError> {
        self.value(key, |value| {
            let seed = match value {
                DeValue::Integer(seed) => u64::from_str_radix(seed.as_str(), seed.radix()).ok(),
                _ => whole(number(value)?, &(0..=u32::MAX)).ok().map(u64::from),
            };
            seed.ok_or_else(|| format!("must be a whole number from 0 to {}", u64::MAX))
        })
    }

    /// What goes with a name in quotes.
    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
        self.value(key, |value| chosen(value.as_str().unwrap_or_default(), choices))
    }

    /// `"#RRGGBB"` or `"#RRGGBBAA"`, or three or four numbers from 0 to 1.
    pub fn color(&mut self, key: &str) -> Result<[f32; 4], InputError> {
        let advice = "must be a colour, such as \"#FF8800\", \"#FF880080\" or [1, 0.5, 0, 1] (each number from 0 to 1)";
        self.value(key, |value| color(value).ok_or_else(|| advice.to_owned()))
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

    /// An error about keys that do not go together, at the one that was set last.
    pub fn conflict<const N: usize>(
        &self,
        keys: [&str; N],
        cause: impl Into<String>,
    ) -> InputError {
        let layer =
            |key: &&str| self.layers.iter().rposition(|(_, table)| table.contains_key(*key));
        let last = keys.into_iter().rev().max_by_key(layer).unwrap_or_default();
        InputError { cause: cause.into(), ..self.error(last, "") }
    }

    fn find(&self, key: &str) -> Option<(&'a Source, &Spanned<DeValue<'a>>)> {
        self.layers.iter().rev().find_map(|(source, table)| Some((*source, table.get(key)?)))
    }

    fn parts<T, const N: usize>(
        &mut self,
        key: &str,
        usual: Option<[T; N]>,
        convert: impl Fn(f64) -> Result<T, String>,
    ) -> Result<[T; N], InputError> {
        if let Some(usual) = usual.filter(|_| !self.has(key)) {
            return Ok(usual);
        }
        self.value(key, |value| {
            let parts = match value.as_array().filter(|_| N > 1) {
                Some(items) => items.iter().map(Spanned::get_ref).collect(),
                None => vec![value],
            };
            let not_two = || "must be two numbers, such as [0, 400]".to_owned();
            let parts: [_; N] = parts.try_into().map_err(|_| not_two())?;
            let parts = parts.into_iter().map(|part| convert(number(part)?));
            parts.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| not_two())
        })
    }

    fn value<T>(
        &mut self,
        key: &str,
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

fn color(value: &DeValue<'_>) -> Option<[f32; 4]> {
    let parts: Vec<f32> = match value {
        DeValue::String(text) => {
            let digits =
                text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
            let digits: Vec<_> = digits.collect::<Option<_>>()?;
            let (bytes, []) = digits.as_chunks() else { return None };
            bytes.iter().map(|[high, low]| (high * 16 + low) as f32 / 255.0).collect()
        }
        _ => {
            let part = |part: &Spanned<DeValue<'_>>| within(number(part.get_ref())?, &(0.0..=1.0));
            value
                .as_array()?
                .iter()
                .map(|item| Some(part(item).ok()? as f32))
                .collect::<Option<_>>()?
        }
    };
    match parts[..] {
        [r, g, b] => Some([r, g, b, 1.0]),
        _ => parts.try_into().ok(),
    }
}
