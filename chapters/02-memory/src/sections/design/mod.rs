//! The studio. No answer is the right one, so these check that a design is valid, bounded,
//! legible and the student's own.

mod look;
mod paint;
mod probes;
mod rules;
mod sight;

use particle_check::{Answer, InputError, Probes, Suite, Trial};

#[cfg(feature = "sketch")]
pub(crate) use look::Draw;
pub use look::Look;
use look::RADIUS;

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
