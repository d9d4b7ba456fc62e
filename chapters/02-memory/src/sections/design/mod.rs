//! The studio. No answer is the right one, so these check that a design is valid, bounded,
//! legible and the student's own.

mod look;
mod paint;
mod probes;
mod sight;

use std::ops::RangeInclusive;

use particle_check::{Answer, InputError, Probes, Suite, Trial, plain};
use particle_draw::Color;
use particle_model::vec2;

use crate::types::Design;
use look::{AGES, CENTRE, RADIUS};
use paint::is_valid;
use sight::Sight;

#[cfg(feature = "sketch")]
pub(crate) use look::Draw;
pub use look::Look;

const MIN_CONTRAST: f32 = 3.0;
const LEAST_CHANGED: usize = 2;

impl Look {
    fn shows_age(self) -> bool {
        self.head_sight(0.1).differs_in_shape(&self.head_sight(0.9))
    }

    fn numbers_out_of_range(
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

    fn check_numbers(self, trial: &mut Trial) {
        for (name, value, range) in self.numbers_out_of_range() {
            let (least, most) = range.into_inner();
            trial.fault(name, format!("wanted {least} to {most}, got {}", plain(value)));
        }
        if !is_valid((self.design)().background) {
            trial.fault("background", "wanted red, green, blue and opacity each from 0 to 1");
        }
    }

    fn check_contrast(self, trial: &mut Trial) {
        for age in AGES {
            trial.given(format!("a head of radius {RADIUS} at life_used {age}"));
            let contrast = self.head_sight(age).contrast();
            if contrast < MIN_CONTRAST {
                let got = (contrast * 10.0).floor() / 10.0;
                let fault = format!("wanted {MIN_CONTRAST} or more with the background, got {got}");
                trial.fault("contrast", fault);
            }
        }
    }

    fn trail_shows(self) -> bool {
        Sight::of(&self.trail(), CENTRE - vec2(22.0, 5.5), 40.0).shows_anything()
    }

    fn check_trail_shows(self, trial: &mut Trial) {
        trial.given(format!("radius {RADIUS}, life_used 0.5, a history of 12 points"));
        if !self.trail_shows() {
            let fault = "wanted a trail that is visible on the background, got nothing visible";
            trial.fault("trail", fault);
        }
    }

    /// Whether it has the same shape, whether it has the same colours, and how many numbers differ.
    fn likeness(self, other: Self) -> (bool, bool, usize) {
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

    fn check_unlike(self, trial: &mut Trial, whose: &str, other: Self) {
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

impl Answer for Look {
    fn section(&self) -> &'static str {
        "design"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let look = *self;
        let started = move |trial: &mut Trial| {
            let is_the_starter = look.is_the_starter();
            if is_the_starter {
                trial.unwritten("the design is still the same as in the starter");
            }
            !is_the_starter
        };
        let single = |suite: &mut Suite, topic, name, check: fn(Self, &mut Trial)| {
            suite.topic(topic);
            suite.single(name, move |trial| {
                if started(trial) {
                    check(look, trial);
                }
            });
        };
        single(suite, "numbers", "the numbers are in range", Self::check_numbers);
        let rules: [(_, _, paint::Rule); 3] = [
            ("sound", "any particle is drawn with no panic and no NaN", paint::is_sound),
            ("thrift", "the design does not use too many shapes", paint::is_thrifty),
            ("bounds", "every shape stays within one radius", paint::is_in_bounds),
        ];
        for (topic, name, rule) in rules {
            suite.topic(topic);
            suite.generated(name, move |trial, inputs| {
                if started(trial) {
                    paint::draw_any(look, trial, inputs).iter().for_each(|part| rule(part, trial));
                }
            });
        }
        single(
            suite,
            "contrast",
            "the head has enough contrast with the background",
            Self::check_contrast,
        );
        single(suite, "trail", "the trail can be seen", Self::check_trail_shows);
        single(suite, "age", "the age is visible without colour", |look, trial| {
            trial.given(format!(
                "heads of radius {RADIUS} at life_used 0.1 and 0.9, in shades of grey"
            ));
            if !look.shows_age() {
                trial.fault("edges", "wanted a different shape at each age, got the same shape");
            }
        });
        single(suite, "own", "the design is different from the starter", |look, trial| {
            look.check_unlike(trial, "the starter's", Self::RIBBONS);
        });
        single(suite, "own", "the design is different from the lesson's bubbles", |look, trial| {
            look.check_unlike(trial, "the lesson's", Self::LESSON);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        probes::add(*self, probes);
    }
}
