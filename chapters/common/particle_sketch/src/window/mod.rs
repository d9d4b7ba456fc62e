//! The macroquad window. Nothing outside this folder knows of macroquad.

pub mod channel;
mod files;
mod in_page;
mod input;
mod instancing;
mod keys;
mod mesh;
mod platform;
mod premultiplied;
mod saving;
mod screen;
mod showing;
mod sizing;
pub mod surface;
mod textures;

use std::{
    error::Error,
    fmt,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
};

use anyhow::{Result, anyhow, bail};
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use particle_model::{Vec2, vec2};

use crate::{
    frame::{Frames, Opening},
    options::Options,
    player::Player,
    sketch::Sketch,
};
use platform::{is_set, is_x11};

static OPENED: AtomicBool = AtomicBool::new(false);

/// Why no window could be opened.
#[derive(Debug)]
pub struct NoWindow(String);

impl fmt::Display for NoWindow {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for NoWindow {}

/// In a page of the book.
pub fn embed<S: Sketch>(player: Player<S>, options: &Options) -> Result<()> {
    host(String::new(), options.size, in_page::show(player))
}

pub fn open(frames: impl Frames + 'static, title: &str, opening: Opening) -> Result<()> {
    let Opening { name, size, .. } = opening.clone();
    let body = showing::show(frames, opening);
    host(format!("Particle Workbook: {title}"), size, body).map_err(|error| match error.is::<NoWindow>() {
        true => anyhow!("{error}\nWithout a window you can still get a picture: add `--dump-frame {name}.png --steps 120` to `cargo xtask run`"),
        false => error,
    })
}

/// Seconds since some moment. Unlike `Instant`, it works in a browser.
pub fn seconds_now() -> f64 {
    macroquad::miniquad::date::now()
}

/// Runs `work` while a small window is open, for the sake of its graphics context.
pub fn with_context<T: 'static>(work: impl FnOnce() -> Result<T> + 'static) -> Result<T> {
    let (sender, result) = mpsc::channel();
    let body = async move { drop(sender.send(work())) };
    host("Particle Workbook: measuring".to_owned(), vec2(360.0, 60.0), body)?;
    result.try_recv().map_err(|_| anyhow!("the window was closed"))?
}

fn host(title: String, size: Vec2, body: impl Future<Output = ()> + 'static) -> Result<()> {
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        bail!(NoWindow("there is no display to open a window on.".to_owned()));
    }
    let mut conf = Conf {
        window_title: title,
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        ..Conf::default()
    };
    if !is_x11() {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    let body = async {
        OPENED.store(true, Ordering::Relaxed);
        body.await;
    };
    // macroquad reports a display or a library that it cannot open by panicking.
    particle_check::catch(|| macroquad::Window::from_config(conf, body)).map_err(|panic| {
        if OPENED.load(Ordering::Relaxed) {
            anyhow!("the sketch stopped: {panic}")
        } else {
            anyhow!(NoWindow(format!("no window could be opened on the display: {panic}")))
        }
    })
}
