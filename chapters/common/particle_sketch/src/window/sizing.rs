//! Gives the window a size in the sketch's units, so that it shows the same world at any display scale.

use macroquad::{miniquad::window::set_window_size, prelude::screen_dpi_scale};
use particle_model::Vec2;

/// The time that a window may take to get a size that was asked for. Meanwhile no wall moves.
const SETTLING_SECONDS: f64 = 1.0;
const TALLEST_TITLE_BAR: f32 = 60.0;
/// macOS takes a size in points, and counts the title bar. Windows and X11 take the inside, in pixels.
const TAKES_OUTER_POINTS: bool = cfg!(target_os = "macos");

#[derive(Default)]
pub struct Sizing {
    /// With the time at which to stop waiting for it.
    wanted: Option<(Vec2, f64)>,
    /// Learned from the first size that comes out too low.
    title_bar: f32,
}

impl Sizing {
    pub fn ask(&mut self, size: Vec2, now: f64) {
        let asked = in_system_units(size, screen_dpi_scale(), self.title_bar, TAKES_OUTER_POINTS);
        set_window_size(asked.x as u32, asked.y as u32);
        self.expect(size, now);
    }

    fn expect(&mut self, size: Vec2, now: f64) {
        self.wanted = Some((size, now + SETTLING_SECONDS));
    }

    /// The size that the window has, or is about to have.
    pub fn coming(&self, size: Vec2) -> Vec2 {
        self.wanted.map_or(size, |(wanted, _)| wanted)
    }

    /// Whether `size`, which the window has now, is one that it will keep.
    pub fn is_settled(&mut self, size: Vec2, now: f64) -> bool {
        let Some((wanted, until)) = self.wanted else { return true };
        let lack = wanted - size;
        // A size that is right is not yet the end: one that was asked for earlier may still come.
        if now > until {
            self.wanted = None;
        } else if TAKES_OUTER_POINTS
            && self.title_bar == 0.0
            && lack.x == 0.0
            && (1.0..TALLEST_TITLE_BAR).contains(&lack.y)
        {
            self.title_bar = lack.y;
            self.ask(wanted, now);
        }
        self.wanted.is_none() || lack == Vec2::ZERO
    }
}

fn in_system_units(size: Vec2, scale: f32, title_bar: f32, takes_outer_points: bool) -> Vec2 {
    if takes_outer_points { size + Vec2::Y * title_bar } else { (size * scale).round() }
}

#[cfg(test)]
mod tests {
    use particle_model::vec2;

    #[test]
    fn a_size_that_comes_late_is_not_taken_for_the_last_one() {
        let (narrow, wide) = (vec2(960.0, 600.0), vec2(1210.0, 600.0));
        let mut sizing = super::Sizing::default();
        sizing.expect(wide, 0.0);
        sizing.expect(narrow, 0.1);
        assert!(sizing.is_settled(narrow, 0.1));
        assert!(!sizing.is_settled(wide, 0.2));
        assert_eq!(sizing.coming(wide), narrow);
        assert!(sizing.is_settled(wide, 2.0));
        assert_eq!(sizing.coming(wide), wide);
    }

    #[test]
    fn a_retina_display_is_not_asked_for_twice_the_size() {
        let asked = |is_mac| super::in_system_units(vec2(960.0, 600.0), 2.0, 28.0, is_mac);
        assert_eq!([true, false].map(asked), [vec2(960.0, 628.0), vec2(1920.0, 1200.0)]);
    }
}
