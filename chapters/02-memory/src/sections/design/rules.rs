//! The rules for a design as a whole: its numbers, how well it can be seen, and whether it is new.

use std::ops::RangeInclusive;

use particle_check::{Trial, plain};
use particle_draw::Color;
use particle_model::vec2;

use super::{
    look::{AGES, CENTRE, Look, RADIUS},
    paint::is_valid,
    sight::Sight,
};
use crate::types::Design;

pub const MIN_CONTRAST: f32 = 3.0;
pub const LEAST_CHANGED: usize = 2;

impl Look {
    pub(super) fn shows_age(self) -> bool {
        self.head_sight(0.1).differs_in_shape(&self.head_sight(0.9))
    }

    pub(super) fn numbers_out_of_range(
        self,
    ) -> impl Iterator<Item = (&'static str, f32, RangeInclusive<f64>)> {
        let design = (self.design)();
        let numbers = [
            ("launch_speed", design.launch_speed, Design::LAUNCH_SPEED),
            ("acceleration.x", design.acceleration.x, Design::ACCELERATION),
            ("acceleration.y", design.acceleration.y, Design::ACCELERATION),
            ("drag_rate", design.drag_rate, Design::DRAG_RATE),
            ("restitution", design.restitution, Design::RESTITUTION),
            ("lifetime", design.lifetime, Design::LIFETIME),
        ];
        numbers.into_iter().filter(|(_, value, range)| !range.contains(&f64::from(*value)))
    }

    pub(super) fn check_numbers(self, trial: &mut Trial) {
        for (name, value, range) in self.numbers_out_of_range() {
            let (least, most) = range.into_inner();
            trial.fault(name, format!("wanted {least} to {most}, got {}", plain(value)));
        }
        if !is_valid((self.design)().background) {
            trial.fault("background", "wanted red, green, blue and opacity each from 0 to 1");
        }
    }

    pub(super) fn check_contrast(self, trial: &mut Trial) {
        for age in AGES {
            trial.given(format!("a head of radius {RADIUS} at life_used {age}"));
            let contrast = self.head_sight(age).contrast();
            let got = (contrast * 10.0).floor() / 10.0;
            trial.expect("contrast", contrast >= MIN_CONTRAST || contrast.is_nan(), || {
                [format!("{MIN_CONTRAST} or more with the background"), got.to_string()]
            });
        }
    }

    pub(super) fn trail_shows(self) -> bool {
        Sight::of(&self.trail(), CENTRE - vec2(22.0, 5.5), 40.0).shows_anything()
    }

    pub(super) fn check_trail_shows(self, trial: &mut Trial) {
        trial.given(format!("radius {RADIUS}, life_used 0.5, a history of 12 points"));
        if !self.trail_shows() {
            let fault = "wanted a trail that is visible on the background, got nothing visible";
            trial.fault("trail", fault);
        }
    }

    /// Whether it has the same shape, whether it has the same colours, and how many numbers differ.
    pub(super) fn likeness(self, other: Self) -> (bool, bool, usize) {
        let is_other_shape = |age| self.head_sight(age).differs_in_shape(&other.head_sight(age));
        let colors =
            |look: Self| [(look.design)().background, look.head_sight(0.5).boldest_color()];
        let numbers = |design: Design| {
            [design.launch_speed, design.drag_rate, design.restitution, design.lifetime]
                .map(|number| vec2(number, 0.0))
                .into_iter()
                .chain([design.acceleration])
        };
        let both = numbers((self.design)()).zip(numbers((other.design)()));
        (
            !AGES.into_iter().any(is_other_shape),
            colors(self).into_iter().zip(colors(other)).all(|(one, other)| is_alike(one, other)),
            both.filter(|(mine, theirs)| mine.distance(*theirs) > theirs.length() / 10.0).count(),
        )
    }

    pub(super) fn check_unlike(self, trial: &mut Trial, whose: &str, other: Self) {
        let (has_same_shape, has_same_colors, changed) = self.likeness(other);
        if has_same_shape {
            trial.fault("head", format!("wanted your own shape, got {whose} shape"));
        }
        if has_same_colors {
            trial.fault(
                "colours",
                format!("wanted a different background or head colour, got {whose} colours"),
            );
        }
        if changed < LEAST_CHANGED {
            let wanted = format!(
                "at least {LEAST_CHANGED} that differ from {whose} numbers by more than 10%"
            );
            trial.fault("numbers", format!("wanted {wanted}, got {changed}"));
        }
    }
}

fn is_alike(one: Color, other: Color) -> bool {
    one.to_bytes().into_iter().zip(other.to_bytes()).all(|(one, other)| one.abs_diff(other) <= 16)
}
