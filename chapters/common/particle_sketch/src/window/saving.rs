//! What the keys S and W write.

use super::{files, screen::Screen};
use crate::frame::Saving;

/// Says how that went.
pub fn save(saving: &Saving, screen: &mut Screen) -> String {
    match saving {
        Saving::Picture { stem, canvas, margin, facts } => {
            screen.paint(canvas);
            let outcome = match Screen::save(stem, *margin) {
                Ok(file) => format!("saved {file}"),
                Err(error) => format!("no picture was saved: {error:#}"),
            };
            eprintln!("{outcome}: {facts}");
            outcome
        }
        Saving::Scene { stem, text } => {
            let outcome = match files::write_new(stem, "toml", text.as_bytes()) {
                Ok(file) => format!("wrote {file}: open it with --scene"),
                Err(error) => format!("no scene was saved: {error:#}"),
            };
            eprintln!("{outcome}");
            outcome
        }
    }
}
