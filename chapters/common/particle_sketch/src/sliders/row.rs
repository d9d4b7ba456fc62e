//! The numbers of a scene that have sliders.

use super::track::Track;
use crate::{player::Player, sketch::Sketch};

/// One number: a key's only one, or one of its pair.
pub struct Row {
    key: String,
    values: Vec<f64>,
    part: usize,
    /// Its value without the sliders.
    pub original: f64,
    pub track: Track,
}

fn label(key: &str, part: usize, parts: usize) -> String {
    if parts == 1 { key.to_owned() } else { format!("{key}[{part}]") }
}

impl Row {
    pub fn label(&self) -> String {
        label(&self.key, self.part, self.values.len())
    }

    pub fn value(&self) -> f64 {
        self.values[self.part]
    }

    pub fn set<S: Sketch>(mut self, player: &mut Player<S>, value: f64) -> Result<(), String> {
        if value == self.value() {
            return Ok(());
        }
        self.values[self.part] = value;
        player.slide(&self.key, self.values)
    }
}

/// Whether a name in [`Config::sliders`](crate::Config::sliders) is for the row with this label.
pub fn is_named(label: &str, name: &str) -> bool {
    let without_heading = label.split_once('.').map_or(label, |(_, rest)| rest);
    [label, without_heading].iter().any(|own| *own == name || own.split('[').next() == Some(name))
}

pub fn rows<S: Sketch>(player: &Player<S>) -> Vec<Row> {
    let heading = (S::EXTRAS.heading)(&player.sketch.state);
    let mut rows = Vec::new();
    for (now, original) in player.numbers.number_keys.iter().zip(&player.file_number_keys) {
        let own = now.key.split_once('.').map(|(own, _)| own);
        if heading.zip(own).is_some_and(|(shown, own)| shown != own) {
            continue;
        }
        rows.extend((0..now.values.len()).map(|part| {
            let label = label(&now.key, part, now.values.len());
            let useful = S::CONFIG.sliders.iter().find(|(name, _)| is_named(&label, name));
            Row {
                key: now.key.clone(),
                values: now.values.clone(),
                part,
                original: original.values[part],
                track: match useful {
                    Some((_, range)) => Track::over(range, original, part),
                    None => Track::around(original),
                },
            }
        }));
    }
    rows
}
