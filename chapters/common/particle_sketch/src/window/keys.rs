//! What a key means. It goes by the character that is typed, wherever the layout has put that.

use macroquad::miniquad::{KeyCode, KeyMods};
use particle_model::Vec2;

use crate::controls::Command;

pub enum Meaning {
    Command(Command),
    SavePicture,
    SaveScene,
    // The rest are for the window itself.
    FullScreen,
    Leave,
}

pub const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::Left, Vec2::NEG_X),
    (KeyCode::Right, Vec2::X),
    (KeyCode::Up, Vec2::NEG_Y),
    (KeyCode::Down, Vec2::Y),
];

/// For a layout with no Latin letters: the key in the same place, whose cap usually shows that letter
/// too. X11 does not say which key it was, so the Cyrillic and Greek letters on it are listed.
const PLACES: [(char, KeyCode, &str); 12] = [
    ('c', KeyCode::C, "сψ"),
    ('f', KeyCode::F, "аφ"),
    ('h', KeyCode::H, "рη"),
    ('l', KeyCode::L, "дλ"),
    ('m', KeyCode::M, "ьμ"),
    ('n', KeyCode::N, "тν"),
    ('p', KeyCode::P, "зπ"),
    ('r', KeyCode::R, "кρ"),
    ('s', KeyCode::S, "ыіσ"),
    ('t', KeyCode::T, "еτ"),
    ('w', KeyCode::W, "цς"),
    ('.', KeyCode::Period, "ю"),
];
const LAST_LATIN_LETTER: char = '\u{24F}';

/// One press of a key.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub key: KeyCode,
    pub typed: Option<char>,
    pub modifiers: KeyMods,
    pub is_repeat: bool,
}

impl Stroke {
    /// In lower case, and Latin.
    fn character(self) -> Option<char> {
        let typed = self.typed?.to_lowercase().next()?;
        if typed <= LAST_LATIN_LETTER {
            return Some(typed);
        }
        let by_key = PLACES.iter().find(|(_, key, _)| *key == self.key);
        let by_letter = || PLACES.iter().find(|(.., others)| others.contains(typed));
        by_key.or_else(|| by_letter().filter(|_| self.key == KeyCode::Unknown)).map(|place| place.0)
    }

    pub fn meaning(self) -> Option<Meaning> {
        let KeyMods { ctrl, alt, logo, .. } = self.modifiers;
        // Those are the system's shortcuts. Windows reports AltGr as Ctrl with Alt.
        if logo || ctrl != alt {
            let closes = cfg!(target_os = "macos") && logo && self.character() == Some('w');
            return closes.then_some(Meaning::Leave);
        }
        if let Some(&(_, way)) = ARROWS.iter().find(|(arrow, _)| *arrow == self.key) {
            let command =
                if self.is_repeat { Command::ArrowAgain(way) } else { Command::Arrow(way) };
            return Some(Meaning::Command(command));
        }
        Some(Meaning::Command(match (self.key, self.character().unwrap_or_default()) {
            (KeyCode::KpDecimal, _) | (_, '.') => Command::Step,
            (_, '+' | '=') => Command::Zoom(1.0),
            (_, '-') => Command::Zoom(-1.0),
            _ if self.is_repeat => return None,
            (KeyCode::Space, _) => Command::Space,
            (KeyCode::Kp0, _) | (_, '0') => Command::ResetSliders,
            (_, 'c') => Command::Click,
            (_, 'p') => Command::Pause,
            (_, 'r') => Command::Reset,
            (_, 'm') => Command::ReduceMotion,
            (_, 't') => Command::LargeText,
            (_, 'l') => Command::SlowMotion,
            (_, 'n') => Command::Sliders,
            (_, 'h') => Command::Help,
            (KeyCode::F11, _) | (_, 'f') => return Some(Meaning::FullScreen),
            (_, 's') => return Some(Meaning::SavePicture),
            (_, 'w') => return Some(Meaning::SaveScene),
            (KeyCode::Escape, _) => return Some(Meaning::Leave),
            _ => return None,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(key: KeyCode, typed: char) -> Stroke {
        Stroke { key, typed: Some(typed), modifiers: KeyMods::default(), is_repeat: false }
    }

    #[test]
    fn a_key_means_what_it_types_or_else_what_its_place_does() {
        let means = |key, typed| stroke(key, typed).meaning();
        // French, German, Dvorak.
        assert!(matches!(means(KeyCode::Comma, '.'), Some(Meaning::Command(Command::Step))));
        assert!(matches!(
            means(KeyCode::RightBracket, '+'),
            Some(Meaning::Command(Command::Zoom(1.0)))
        ));
        assert!(means(KeyCode::S, 'o').is_none());
        // Russian under X11, and Arabic elsewhere.
        assert!(matches!(means(KeyCode::Unknown, 'Ы'), Some(Meaning::SavePicture)));
        assert!(matches!(means(KeyCode::S, 'س'), Some(Meaning::SavePicture)));
    }

    #[test]
    fn a_shortcut_of_the_system_writes_no_file() {
        let plain = KeyMods::default();
        for modifiers in [KeyMods { logo: true, ..plain }, KeyMods { ctrl: true, ..plain }] {
            for (key, typed) in [(KeyCode::W, 'w'), (KeyCode::S, 's')] {
                let meaning = Stroke { modifiers, ..stroke(key, typed) }.meaning();
                assert!(matches!(meaning, None | Some(Meaning::Leave)));
            }
        }
    }
}
