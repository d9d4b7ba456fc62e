//! Plays a chapter's script, and notes what happens.

use std::rc::Rc;

use particle_formats::Source;
use particle_model::Vec2;
use particle_toml::Settings;

use crate::{
    cast::Cast,
    options::parse,
    running::Running,
    scene::read_keys,
    script::{Action, Script},
    sketch::Sketch,
    snapshot::Snapshot,
};

const SEED: u64 = 1;

/// The start, and a snapshot after each step, frame or other action.
pub fn record<S: Sketch>(cast: Rc<Cast>) -> Vec<Snapshot> {
    let Script { scene, flags, mut size, actions } = S::CONFIG.script;
    let (_, flags) = parse::<S>(flags).expect("the script's flags are sound");
    let scene = |change: &str| {
        let layers = [S::CONFIG.default_scene, scene, change]
            .map(|text| Source::new("script", text.as_bytes()));
        Settings::read(&layers, |keys| read_keys::<S>(keys, &flags, &cast))
            .expect("the script's scenes are sound")
    };
    let mut sketch = Running::<S>::start(Rc::clone(&cast), scene(""), Some(SEED), size)
        .expect("the script's viewport is large enough");
    let mut snapshots = vec![snapshot(&sketch, size, Some("starting".to_owned()))];
    let mut paused = false;
    for &action in actions {
        let times = match action {
            Action::Steps(count) => count,
            Action::Frames(lengths) => lengths.len(),
            _ => 1,
        };
        for index in 0..times {
            // A refusal, right or wrong, shows in the numbers that follow it.
            match action {
                Action::Steps(_) => sketch.step(),
                Action::Frames(lengths) => sketch.frame(lengths[index], paused),
                Action::Pause(now) => {
                    paused = now;
                    sketch.set_paused(now);
                }
                Action::Steer(target) => sketch.steer(target),
                Action::Click(point) => sketch.click(point),
                Action::Resize(to) => size = sketch.resize(to).map_or(size, |()| to),
                Action::Reset => sketch.reset(),
                Action::Scene(change) => drop(sketch.set_scene(scene(change))),
            }
            snapshots.push(snapshot(&sketch, size, describe(action, index)));
        }
    }
    snapshots
}

fn describe(action: Action, index: usize) -> Option<String> {
    Some(match action {
        Action::Steps(_) => return None,
        Action::Frames(lengths) => format!("a frame of {} s", lengths[index]),
        Action::Pause(true) => "a pause".to_owned(),
        Action::Pause(false) => "being told to run".to_owned(),
        Action::Steer(to) => format!("steering to ({}, {})", to.x, to.y),
        Action::Click(at) => format!("a click at ({}, {})", at.x, at.y),
        Action::Resize(to) => format!("a resize to {} by {}", to.x, to.y),
        Action::Reset => "a reset".to_owned(),
        Action::Scene(change) => format!("setting {}", change.lines().next().unwrap_or_default()),
    })
}

fn snapshot<S: Sketch>(sketch: &Running<S>, size: Vec2, after: Option<String>) -> Snapshot {
    let mut particles = Vec::new();
    sketch.visit(&mut |number, values| particles.push((number, values.to_vec())));
    let (tick, origin, clock) = (sketch.tick(), sketch.origin(), sketch.clock());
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
    Snapshot {
        after,
        tick,
        size: size.to_array(),
        origin: origin.to_array(),
        numbers: numbers.collect(),
        particles,
    }
}
