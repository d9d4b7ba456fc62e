//! A sketch's numbers: its defaults, under the user's file if there is one.

use std::path::Path;

use particle_formats::{InputError, Settings, Source};

use crate::{Cast, Sketch};

pub struct SceneFile {
    name: Option<String>,
    /// The file as last seen. Comparing text, not times, notices every save.
    seen: Option<Result<Source, InputError>>,
}

impl SceneFile {
    pub fn new(name: Option<String>) -> Self {
        let mut file = Self { name, seen: None };
        file.refresh();
        file
    }

    /// For tests: a file that is on no disk.
    pub fn holding(text: &str) -> Self {
        Self { name: None, seen: Some(Ok(Source::new("scene.toml", text.as_bytes()))) }
    }

    /// Reads the file again, and says whether it has changed.
    pub fn refresh(&mut self) -> bool {
        let now = self.name.as_ref().map(|name| Source::read(Path::new(""), name));
        std::mem::replace(&mut self.seen, now) != self.seen
    }

    pub fn scene<S: Sketch>(&self, flags: &S::Flags, cast: &Cast) -> Result<S::Scene, InputError> {
        let defaults =
            Source::new(&format!("{}'s scene.toml", S::NAME), S::DEFAULT_SCENE.as_bytes());
        // Lines pasted from a web page may hold spaces that TOML does not know.
        let plain = |source: Source| Source { text: source.text.replace('\u{A0}', " "), ..source };
        let own = self.seen.clone().transpose()?.map(plain);
        Settings::read([&defaults].into_iter().chain(&own), |keys| S::read_scene(keys, flags, cast))
    }
}

/// The default scene as `read` makes it, for a benchmark, which has no flags.
pub fn default_scene<S: Sketch, T>(
    read: impl FnOnce(&mut Settings<'_>) -> Result<T, InputError>,
) -> T {
    let defaults = Source::new("scene.toml", S::DEFAULT_SCENE.as_bytes());
    Settings::read([&defaults], read).expect("the default scene is sound")
}
