//! A sketch's numbers: its defaults, under the user's file if there is one, under the sliders.

use std::{collections::BTreeMap, path::Path};

use particle_formats::{InputError, Source};
use particle_model::ClockLimits;
use particle_toml::{NumberKey, Settings};
use serde::{Deserialize, Serialize};

use crate::{cast::Cast, clock::clock_limits, sketch::Sketch};

/// The values that sliders have given to keys.
pub type SliderValues = BTreeMap<String, Vec<f64>>;

/// A chapter's scene, and the limits that the same keys give the clock.
type Timed<S> = (<S as Sketch>::Scene, ClockLimits);

/// None if there is no file.
type Contents = Option<Result<Source, InputError>>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SceneFile {
    name: Option<String>,
    /// Nobody has asked for it by name, so it need not exist.
    is_optional: bool,
    /// The file as last seen. Comparing text, not times, notices every save.
    seen: Contents,
    /// What the last look found, which may be half of a save.
    glimpsed: Contents,
}

/// What there is to know of a scene that has been read, beside the scene.
#[derive(Default)]
pub struct Numbers {
    pub number_keys: Vec<NumberKey>,
    /// A scene file that would give the same.
    pub as_file: String,
}

impl SceneFile {
    pub fn new(name: Option<String>) -> Self {
        Self { name, ..Self::default() }.loaded()
    }

    pub fn optional(name: String) -> Self {
        Self { name: Some(name), is_optional: true, ..Self::default() }.loaded()
    }

    /// For tests: a file that is on no disk.
    pub fn holding(text: &str) -> Self {
        Self { seen: Some(Ok(Source::new("scene.toml", text.as_bytes()))), ..Self::default() }
    }

    fn loaded(self) -> Self {
        let seen = self.contents();
        Self { glimpsed: seen.clone(), seen, ..self }
    }

    /// Reads the file again, and says whether it has changed. A change counts once two looks in a
    /// row have found it, because an editor empties or removes a file on the way to saving it.
    pub fn refresh(&mut self) -> bool {
        let now = self.contents();
        let is_steady = std::mem::replace(&mut self.glimpsed, now.clone()) == now;
        is_steady && std::mem::replace(&mut self.seen, now) != self.seen
    }

    fn contents(&self) -> Contents {
        let name = self.name.as_ref().filter(|name| !self.is_optional || Path::new(name).exists());
        name.map(|name| Source::read(Path::new(""), name))
    }

    pub fn is_optional(&self) -> bool {
        self.is_optional
    }

    /// Its name, if it is in use though nobody has asked for it.
    pub fn found(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.is_optional && self.seen.is_some())
    }

    pub fn read<S: Sketch>(
        &self,
        sliders: &SliderValues,
        flags: &S::Flags,
        cast: &Cast,
    ) -> Result<(Timed<S>, Numbers), InputError> {
        let name = format!("{}'s scene.toml", S::CONFIG.name);
        let defaults = Source::new(&name, S::CONFIG.default_scene.as_bytes());
        // Lines pasted from a web page may hold spaces that TOML does not know.
        let plain = |source: Source| Source { text: source.text.replace('\u{A0}', " "), ..source };
        let own = self.seen.clone().transpose()?.map(plain);
        let line = |(key, values): (&String, &Vec<f64>)| match values[..] {
            [x, y] => format!("{key} = [{x}, {y}]\n"),
            _ => format!("{key} = {}\n", values[0]),
        };
        let sliders =
            Source::new("the sliders", sliders.iter().map(line).collect::<String>().as_bytes());
        Settings::read([&defaults].into_iter().chain(&own).chain([&sliders]), |keys| {
            let scene = read_keys::<S>(keys, flags, cast)?;
            Ok((
                scene,
                Numbers { number_keys: keys.number_keys().to_vec(), as_file: keys.overrides() },
            ))
        })
    }
}

pub fn read_keys<S: Sketch>(
    keys: &mut Settings<'_>,
    flags: &S::Flags,
    cast: &Cast,
) -> Result<Timed<S>, InputError> {
    let (scene, has_own_clock) = (S::read_scene(keys, flags, cast)?, S::EXTRAS.own_clock.is_some());
    Ok((scene, if has_own_clock { ClockLimits::default() } else { clock_limits(keys)? }))
}

/// The default scene as `read` makes it, for a benchmark, which has no flags.
pub fn default_scene<T>(
    text: &str,
    read: impl FnOnce(&mut Settings<'_>) -> Result<T, InputError>,
) -> T {
    let defaults = Source::new("scene.toml", text.as_bytes());
    Settings::read([&defaults], read).expect("the default scene is sound")
}
