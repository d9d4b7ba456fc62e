//! The studio. There is no single right answer, so these check that an effect is valid, bounded,
//! visible and the student's own work.

mod likeness;
mod rehearsal;
mod rules;

use std::sync::{Arc, LazyLock};

use particle_check::{Answer, InputError, Probes, Suite, Trial};
use particle_effects::{Effect, EffectError};

use rehearsal::Rehearsal;

/// The bytes of an effect's file.
#[derive(Clone, Copy)]
pub struct Showpiece(pub &'static [u8]);

const FILE: &str = "showpiece.toml";

/// What is wrong with a design, if anything.
type Rule = fn(&Effect, &Rehearsal) -> Option<String>;

/// In the order of the checks, each with its topic.
const RULES: [(&str, &str, Rule); 8] = [
    ("layers", "it has at least three layers, and two textures", rules::is_layered),
    ("births", "every layer gets particles", rules::uses_every_layer),
    ("budget", "no birth is dropped", rules::fits_its_budget),
    ("area", "the sprites are not too large to draw quickly", rules::is_cheap),
    ("sight", "it is easy to see in its first second", rules::starts_quickly),
    ("lasting", "it is still playing after three seconds", rules::lasts),
    ("endings", "no particle disappears suddenly", rules::ends_gently),
    ("own", "at least two layers are your own", |effect, _| likeness::fault(effect)),
];

/// How far a file has got.
enum Design {
    Untouched,
    Invalid(EffectError),
    TooLarge(String),
    Playable(Effect, Rehearsal),
}

impl Showpiece {
    fn design(self) -> Design {
        match Effect::from_toml(self.0) {
            Err(mut error) => {
                error.file = Some(FILE.to_owned());
                Design::Invalid(error)
            }
            Ok(effect) if effect == likeness::starter() => Design::Untouched,
            Ok(effect) => {
                match rules::too_large(&effect).map_or_else(|| Rehearsal::of(&effect, 1), Err) {
                    Ok(rehearsal) => Design::Playable(effect, rehearsal),
                    Err(why) => Design::TooLarge(why),
                }
            }
        }
    }
}

impl Design {
    fn judge(
        &self,
        trial: &mut Trial,
        topic: &str,
        rule: impl FnOnce(&Effect, &Rehearsal) -> Option<String>,
    ) {
        let fault = match self {
            Self::Untouched => {
                return trial.unwritten("the effect is still the starter's: design your own");
            }
            Self::Invalid(error) if topic == "file" => Some(error.to_string()),
            Self::TooLarge(_) if topic == "file" => None,
            Self::TooLarge(why) if topic == "limits" => Some(why.clone()),
            Self::Playable(effect, rehearsal) => rule(effect, rehearsal),
            _ => Some("cannot be checked until the file is valid and within the limits".to_owned()),
        };
        if let Some(fault) = fault {
            trial.fault(topic, fault);
        }
    }

    /// One that cannot be played counts as right in all else.
    fn breaks(&self, rule: Rule) -> bool {
        matches!(self, Self::Playable(effect, rehearsal) if rule(effect, rehearsal).is_some())
    }
}

impl Answer for Showpiece {
    fn section(&self) -> &'static str {
        "showpiece"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        let design = Arc::new(LazyLock::new(move || answer.design()));
        let first: [(_, _, Rule); 2] = [
            ("file", "the file is a valid effect", |_, _| None),
            ("limits", "it is within the studio's limits", |_, _| None),
        ];
        for (topic, name, rule) in first.into_iter().chain(RULES) {
            let design = Arc::clone(&design);
            suite.topic(topic);
            suite.single(name, move |trial| design.judge(trial, topic, rule));
        }
        suite.topic("seeds");
        suite.generated_few("it has particles with any seed", 1, move |trial, inputs| {
            design.judge(trial, "seeds", |effect, _| rules::has_particles(effect, inputs.bits()));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let design = Arc::new(LazyLock::new(move || answer.design()));
        probes.add("file", [design.clone()], |design| matches!(**design, Design::Invalid(_)));
        probes.add("limits", [design.clone()], |design| matches!(**design, Design::TooLarge(_)));
        for (topic, _, rule) in RULES {
            probes.add(topic, [design.clone()], move |design| design.breaks(rule));
        }
    }
}
