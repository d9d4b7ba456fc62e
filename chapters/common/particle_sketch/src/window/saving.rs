//! What the keys S and W write. Each function says how that went.

use particle_model::Vec2;

use super::{files, screen::Screen};
use crate::{player::Player, sketch::Sketch};

/// Saves what the window shows, without the controls.
pub fn save_picture<S: Sketch>(player: &Player<S>, screen: &mut Screen, margin: Vec2) -> String {
    screen.paint(&player.picture(true));
    let (tick, origin) = (player.sketch.tick(), player.sketch.origin());
    let outcome = match Screen::save(&format!("{}-{tick}", S::CONFIG.name), margin.x) {
        Ok(file) => format!("saved {file}"),
        Err(error) => format!("no picture was saved: {error:#}"),
    };
    eprintln!(
        "{outcome}: step {tick}, {} live, origin {:.0},{:.0}",
        player.sketch.live(),
        origin.x,
        origin.y
    );
    outcome
}

pub fn save_scene<S: Sketch>(player: &Player<S>) -> String {
    let name = S::CONFIG.name;
    let heading = format!(
        "# For `cargo xtask run {name} --scene FILE`. Other keys are as in its scene.toml."
    );
    let text = format!("{heading}\n{}", player.numbers.as_file);
    let outcome = match files::write_new(&format!("{name}-scene"), "toml", text.as_bytes()) {
        Ok(file) => format!("wrote {file}: open it with --scene"),
        Err(error) => format!("no scene was saved: {error:#}"),
    };
    eprintln!("{outcome}");
    outcome
}
