//! The fixed run that both sides of a comparison play, and what is noted of it.

use std::rc::Rc;

use particle_formats::{Settings, Source};
use particle_model::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::{Cast, Sketch};

const SEED: u64 = 1;

/// A small scene and a short run, in which rounding cannot grow into a difference.
pub struct Script {
    /// TOML over the default scene. Long steps make a mistake large enough to see.
    pub scene: &'static str,
    /// Of the chapter's own.
    pub flags: &'static [&'static str],
    pub size: Vec2,
    pub cues: Vec<Cue>,
}

impl Default for Script {
    fn default() -> Self {
        Self { scene: "", flags: &[], size: vec2(480.0, 300.0), cues: vec![Cue::Step; 40] }
    }
}

#[derive(Clone, Copy)]
pub enum Cue {
    Step,
    /// A display frame of this many seconds.
    Frame(f64),
    Pause(bool),
    Steer(Vec2),
    Resize(Vec2),
    Reset,
    /// TOML over the script's scene.
    Scene(&'static str),
}

/// The sketch after a cue.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    /// What has just happened, if that is more than a step.
    pub after: Option<String>,
    pub tick: u64,
    pub size: [f32; 2],
    pub origin: [f32; 2],
    /// Of the whole sketch, by name.
    pub numbers: Vec<(String, f64)>,
    /// Each one's number and its [`Sketch::COLUMNS`], in the sketch's order.
    pub particles: Vec<(u64, Vec<f64>)>,
}

impl Moment {
    /// `step 3, after a pause`.
    pub fn when(&self) -> String {
        let after = self.after.as_ref().map(|cue| format!(", after {cue}")).unwrap_or_default();
        format!("step {}{after}", self.tick)
    }
}

/// The start, and the moment after each cue.
pub fn rehearse<S: Sketch>(cast: Rc<Cast>) -> Vec<Moment> {
    let Script { scene, flags, mut size, cues } = S::script();
    let (_, flags) = crate::parse::<S>(flags).expect("the script's flags are sound");
    let scene = |change: &str| {
        let layers =
            [S::DEFAULT_SCENE, scene, change].map(|text| Source::new("script", text.as_bytes()));
        Settings::read(&layers, |keys| S::read_scene(keys, &flags, &cast))
            .expect("the script's scenes are sound")
    };
    let mut sketch = S::new(Rc::clone(&cast), scene(""), SEED, size)
        .expect("the script's viewport is large enough");
    let mut moments = vec![moment(&mut sketch, size, Some("starting".to_owned()))];
    let mut paused = false;
    for cue in cues {
        // A refusal, right or wrong, shows in the numbers that follow it.
        match cue {
            Cue::Step => sketch.step(),
            Cue::Frame(seconds) => sketch.frame(seconds, paused),
            Cue::Pause(now) => {
                paused = now;
                sketch.set_paused(now);
            }
            Cue::Steer(target) => sketch.steer(target),
            Cue::Resize(to) => size = sketch.resize(to).map_or(size, |()| to),
            Cue::Reset => sketch.reset(),
            Cue::Scene(change) => drop(sketch.set_scene(scene(change))),
        }
        moments.push(moment(&mut sketch, size, describe(cue)));
    }
    moments
}

fn describe(cue: Cue) -> Option<String> {
    Some(match cue {
        Cue::Step => return None,
        Cue::Frame(seconds) => format!("a frame of {seconds} s"),
        Cue::Pause(true) => "a pause".to_owned(),
        Cue::Pause(false) => "being told to run".to_owned(),
        Cue::Steer(to) => format!("steering to ({}, {})", to.x, to.y),
        Cue::Resize(to) => format!("a resize to {} by {}", to.x, to.y),
        Cue::Reset => "a reset".to_owned(),
        Cue::Scene(change) => format!("setting {}", change.lines().next().unwrap_or_default()),
    })
}

fn moment(sketch: &mut impl Sketch, size: Vec2, after: Option<String>) -> Moment {
    let mut particles = Vec::new();
    sketch.visit(&mut |number, values| particles.push((number, values.to_vec())));
    let (tick, origin, clock) = (sketch.tick(), sketch.origin(), *sketch.clock());
    let millis = |time: std::time::Duration| time.as_secs_f64() * 1000.0;
    let numbers = [
        ("steps taken", tick as f64),
        ("ms carried", millis(clock.carried)),
        ("ms over max_frame", millis(clock.dropped.over_max_frame)),
        ("ms over max_steps", millis(clock.dropped.over_max_steps)),
        ("ms dropped by pauses", millis(clock.dropped_by_pauses)),
        ("origin x", origin.x.into()),
        ("origin y", origin.y.into()),
        ("live", particles.len() as f64),
    ];
    let counters = sketch.counters().into_iter().map(|(name, count)| (name, count as f64));
    let numbers =
        numbers.into_iter().chain(counters).map(|(name, number)| (name.to_owned(), number));
    Moment {
        after,
        tick,
        size: size.to_array(),
        origin: origin.to_array(),
        numbers: numbers.collect(),
        particles,
    }
}
