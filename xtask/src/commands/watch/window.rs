//! The sketch that runs beside the watch.

use std::{env, ffi::OsString};

use anyhow::{Result, bail};
use workbook::contents::Chapter;
use workbook::judge::words;
use workbook::sketch::{LiveOptions, LiveWindow};
use workbook::system::console::{notice, wrap};

use super::printed::Printed;

/// In the workbook's top folder. The lessons' experiments use it.
const USUAL_SCENE: &str = "my-scene.toml";

pub struct Window<'a> {
    pub live: LiveWindow<'a>,
    pub printed: Printed,
}

impl<'a> Window<'a> {
    /// With `checks_flags`, flags that the sketch refuses are an error.
    pub fn open(
        chapter: &'a Chapter,
        compare: bool,
        flags: &[OsString],
        checks_flags: bool,
    ) -> Result<Self> {
        notice("Opening the sketch.");
        let is_in_root = env::current_dir().is_ok_and(|here| here == chapter.root);
        let scene = if is_in_root { USUAL_SCENE.into() } else { chapter.root.join(USUAL_SCENE) };
        let options = LiveOptions {
            compare,
            flags: flags.to_vec(),
            may_drop_flags: !checks_flags,
            usual_scene: scene.to_str().map(String::from),
        };
        let (printed, pipe) = Printed::new()?;
        match LiveWindow::open(chapter, options, Some(pipe))? {
            Ok(live) => Ok(Self { live, printed }),
            Err((_, answer)) => match answer.stderr.trim_start_matches("error: ").trim_end() {
                "" => bail!("these flags open no window. Give them to `cargo xtask run`"),
                why => bail!("{why}"),
            },
        }
    }

    /// For a window that has ended by itself.
    pub fn failure(self) -> String {
        drop(self.live);
        wrap("", "The sketch has stopped.") + &words::last_lines(&self.printed.last_words())
    }
}
