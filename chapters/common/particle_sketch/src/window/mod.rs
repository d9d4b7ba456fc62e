//! The macroquad window. Nothing outside this folder knows of macroquad.

pub mod channel;
mod files;
mod in_page;
mod input;
mod instancing;
mod keys;
mod mesh;
mod platform;
mod saving;
mod screen;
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
use macroquad::{
    miniquad::conf::{Conf, LinuxBackend},
    prelude::{get_frame_time, get_time, next_frame, set_fullscreen},
};
use particle_draw::MAX_QUADS_A_CALL;
use particle_model::{Vec2, vec2};

use crate::{controls::Controls, options::Options, player::Player, sketch::Sketch};
use input::Input;
use keys::Event;
use platform::{is_set, is_x11};
use saving::{save_picture, save_scene};
use screen::Screen;
use sizing::Sizing;

const SCENE_POLL_SECONDS: f64 = 0.2;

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

pub fn open<S: Sketch>(player: Player<S>, options: &Options) -> Result<()> {
    let title = format!("Particle Workbook: {} {}", S::CONFIG.name, player.cast().author());
    if channel::IN_A_BROWSER {
        return host(title, options.size, S::CONFIG.has_batches, in_page::show(player));
    }
    let controls = Controls::new(options.sliders);
    let size = options.size + controls.margin(&player);
    let body = show(player, controls, size, options.full_screen);
    host(title, size, S::CONFIG.has_batches, body).map_err(|error| match error.is::<NoWindow>() {
        true => anyhow!("{error}\nWithout a window you can still get a picture: add `--dump-frame {}.png --steps 120`", S::CONFIG.name),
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
    host("Particle Workbook: measuring".to_owned(), vec2(360.0, 60.0), false, body)?;
    result.try_recv().map_err(|_| anyhow!("the window was closed"))?
}

fn host(
    title: String,
    size: Vec2,
    has_batches: bool,
    body: impl Future<Output = ()> + 'static,
) -> Result<()> {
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
    let mut conf = macroquad::conf::Conf::from(conf);
    if has_batches {
        // It warns of a draw call that is exactly full.
        conf.draw_call_vertex_capacity = 4 * MAX_QUADS_A_CALL + 1;
        conf.draw_call_index_capacity = 6 * MAX_QUADS_A_CALL + 1;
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

async fn show<S: Sketch>(
    mut player: Player<S>,
    mut controls: Controls,
    mut windowed: Vec2,
    mut is_full: bool,
) {
    let (mut input, mut screen, mut polled) = (Input::new(), Screen::new(), 0.0);
    let mut sizing = Sizing::default();
    let fit = |controls: &Controls, player: &mut Player<S>, sizing: &mut Sizing| {
        if sizing.is_settled(Screen::size(), get_time()) {
            controls.fit(player, Screen::size());
        }
    };
    if cfg!(windows) {
        // An input method for Chinese, Japanese or Korean would keep the letters for itself.
        macroquad::miniquad::window::set_ime_enabled(false);
    }
    if is_full {
        set_fullscreen(true);
    } else if Screen::size() != windowed {
        // The display's scale is not known until the window is open.
        sizing.ask(windowed, get_time());
    }
    loop {
        let (now, seconds) = (get_time(), get_frame_time());
        fit(&controls, &mut player, &mut sizing);
        if now - polled > SCENE_POLL_SECONDS {
            polled = now;
            player.reload_scene();
        }
        // Time first: it passed before these keys were pressed, so a pause's last frame is paused.
        player.frame(seconds.into());
        controls.pass(seconds.into());
        for event in input.events(seconds) {
            match event {
                Event::Command(command) => {
                    let before = controls.margin(&player);
                    controls.handle(&mut player, command);
                    // The window makes room for the sliders, if it can.
                    let more = controls.margin(&player) - before;
                    if more != Vec2::ZERO && !is_full {
                        let size = (sizing.coming(Screen::size()) + more).max(Vec2::splat(100.0));
                        sizing.ask(size, now);
                    }
                }
                Event::FullScreen => {
                    is_full ^= true;
                    set_fullscreen(is_full);
                    // Only macOS remembers the window's own size.
                    if is_full {
                        windowed = sizing.coming(Screen::size());
                    } else if !cfg!(target_os = "macos") {
                        sizing.ask(windowed, now);
                    }
                }
                Event::SavePicture => {
                    controls.say(save_picture(&player, &mut screen, controls.margin(&player)))
                }
                Event::SaveScene => controls.say(save_scene(&player)),
                Event::Leave => return,
            }
        }
        fit(&controls, &mut player, &mut sizing);
        screen.paint(&controls.picture(&mut player));
        next_frame().await;
    }
}
