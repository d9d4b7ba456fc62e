//! The studio. There is no single right answer, so these check that a weather is valid, stable,
//! visible and the student's own work.

use particle_check::{Answer, InputError, Probes, Suite, Trial, pair};
use particle_draw::Color;
use particle_model::weather::{
    DVec2, Emitter, HEIGHT, LEAST_MASS, NIGHT, Particle, Stream, WIDTH, Weather,
};

#[derive(Clone, Copy)]
pub struct Snow(pub fn() -> Weather);

/// What is wrong with a weather, if anything.
type Rule = fn(&Weather) -> Option<String>;

const FLAKES_FOLLOWED: u64 = 100;
/// In the order of the checks. A rule may assume that the earlier rules pass.
const RULES: [(&str, &str, Rule); 6] = [
    ("stream", "the snow uses stream 6", own_stream),
    ("range", "every number is in its range", in_range),
    ("air", "the velocity of the lightest flake does not diverge", stable),
    ("population", "the number of live flakes is within the limits", fits),
    ("terminal velocity", "the snow falls slowly", drifts),
    ("contrast", "the snow is easy to see on the dark background", stands_out),
];

impl Snow {
    pub(crate) const STARTER: Weather = Weather { stream: 6, ..Weather::RAIN };

    /// Why a weather cannot even be run, if it cannot.
    #[cfg(feature = "sketch")]
    pub(crate) fn danger(weather: &Weather) -> Option<&'static str> {
        let stream = (weather.stream > 1000).then_some("the stream is above 1000");
        let range = || in_range(weather).map(|_| "a number is out of range");
        stream.or_else(range).or_else(|| stable(weather).map(|_| "air/mass is above 2"))
    }

    /// Applies one rule to a weather that is the student's own and can be run.
    fn judge(self, trial: &mut Trial, label: &str, rule: impl FnOnce(&Weather) -> Option<String>) {
        let weather = (self.0)();
        if weather == Self::STARTER {
            return trial.unwritten("the snow is still the rain: change its numbers");
        }
        let fault = match in_range(&weather) {
            Some(_) if !matches!(label, "stream" | "range") => {
                Some("cannot be checked until every number is in range".to_owned())
            }
            _ => rule(&weather),
        };
        if let Some(fault) = fault {
            trial.fault(label, fault);
        }
    }
}

fn population(weather: &Weather) -> f64 {
    weather.rate * f64::from(weather.life.middle)
}

/// The velocity that a flake of the middle mass settles at, if there is air to settle it.
fn settled(weather: &Weather) -> Option<DVec2> {
    let Weather { gravity, push, air, mass, .. } = *weather;
    if air == 0.0 {
        return None;
    }
    // Thin air may take millions of ticks. Scaling all three forces alike changes only how soon they
    // balance, and a power of two rounds nothing. With this one, a tick closes over half of the gap.
    let haste = (mass.middle / air).log2().floor().exp2();
    let hasty =
        Weather { gravity: gravity * haste, push: push * haste, air: air * haste, ..*weather };
    let mut flake = Particle { mass: mass.middle, ..Particle::default() };
    (0..64).for_each(|_| hasty.advance(&mut flake));
    Some(flake.velocity).filter(|velocity| velocity.is_finite())
}

fn own_stream(weather: &Weather) -> Option<String> {
    (weather.stream != 6).then(|| format!("wanted 6, got {}", weather.stream))
}

fn in_range(weather: &Weather) -> Option<String> {
    let Weather {
        at,
        rate,
        velocity,
        mass,
        life,
        gravity,
        push,
        air,
        start_color,
        end_color,
        pixels,
        ..
    } = *weather;
    let ranges: [(&str, &[f64], f64, f64); 15] = [
        ("at.middle", &at.middle.to_array(), -1e4, 1e4),
        ("at.width", &at.width.to_array(), 0.0, 1e4),
        ("rate", &[rate], 0.0, 1000.0),
        ("velocity.middle", &velocity.middle.to_array(), -100.0, 100.0),
        ("velocity.width", &velocity.width.to_array(), 0.0, 100.0),
        ("mass.middle", &[mass.middle], LEAST_MASS, 1000.0),
        ("mass.width", &[mass.width], 0.0, 1000.0),
        ("life.middle", &[life.middle.into()], 1.0, 600.0),
        ("life.width", &[life.width.into()], 0.0, life.middle.min(400).into()),
        ("gravity", &gravity.to_array(), -100.0, 100.0),
        ("push", &push.to_array(), -100.0, 100.0),
        ("air", &[air], 0.0, 2000.0),
        ("start_color", &start_color.map(f64::from), 0.0, 1.0),
        ("end_color", &end_color.map(f64::from), 0.0, 1.0),
        ("pixels", &pixels.map(f64::from), 1.0, 4.0),
    ];
    ranges.into_iter().find_map(|(name, values, least, most)| {
        let wrong = values.iter().find(|value| !(least..=most).contains(value))?;
        Some(format!("`{name}` must be from {least} to {most}, not {wrong}"))
    })
}

fn stable(weather: &Weather) -> Option<String> {
    let (air, lightest) = (weather.air, weather.lightest());
    (!weather.is_stable()).then(|| {
        format!(
            "air / lightest mass must be at most 2, but it is {air} / {lightest:.3} = {:.3}",
            air / lightest
        )
    })
}

fn fits(weather: &Weather) -> Option<String> {
    let alive = population(weather);
    (!(100.0..=3800.0).contains(&alive))
        .then(|| format!("wanted rate × life from 100 to 3800, got {alive:.0}"))
}

fn drifts(weather: &Weather) -> Option<String> {
    let velocity = settled(weather);
    let got = velocity.map_or("none, because `air` is 0".to_owned(), |own| pair(own.as_vec2()));
    let is_gentle = velocity.is_some_and(|own| own.y > 0.0 && own.y < 2.0);
    (!is_gentle).then(|| format!("wanted a vy above 0 and below 2, got {got}"))
}

fn stands_out(weather: &Weather) -> Option<String> {
    let night = Color::from(NIGHT);
    let contrast = Color::from(weather.start_color)
        .mix(weather.end_color.into(), 0.5)
        .over(night)
        .contrast(night);
    (contrast < 3.0)
        .then(|| format!("wanted at least 3 at a life fraction of 0.5, got {contrast:.2}"))
}

fn in_sight(weather: &Weather, seed: u64) -> Option<String> {
    let (mut emitter, mut seen, mut lived) =
        (Emitter::new(*weather, Stream::xoshiro(seed, 0)), 0, 0);
    for serial in 1..=FLAKES_FOLLOWED {
        let mut flake = emitter.draw(0, serial);
        for _ in 0..flake.dies {
            weather.advance(&mut flake);
            let DVec2 { x, y } = flake.position;
            seen += u64::from(x >= 0.0 && y >= 0.0 && x < WIDTH as f64 && y < HEIGHT as f64);
        }
        lived += flake.dies;
    }
    (4 * seen < lived).then(|| {
        format!(
            "wanted flakes inside the image for at least 25% of their time, got {}%",
            100 * seen / lived
        )
    })
}

fn original(weather: &Weather) -> Option<String> {
    let basic = Weather::SNOW;
    let colors = |weather: &Weather| [weather.start_color, weather.end_color].concat();
    let traits = [
        (
            "terminal velocity",
            settled(weather)
                .zip(settled(&basic))
                .is_none_or(|(own, basic)| own.distance(basic) >= 0.1),
        ),
        (
            "half-range of the mass",
            (weather.mass.width / weather.mass.middle - basic.mass.width).abs() >= 0.1,
        ),
        ("number of live flakes", (population(weather) / population(&basic) - 1.0).abs() >= 0.1),
        (
            "colours",
            colors(weather)
                .iter()
                .zip(colors(&basic))
                .any(|(own, basic)| (own - basic).abs() >= 0.1),
        ),
        ("pixels", weather.pixels != basic.pixels),
    ];
    let alike: Vec<_> =
        traits.iter().filter(|(_, differs)| !differs).map(|(name, _)| *name).collect();
    (alike.len() > 3).then(|| {
        format!(
            "two of five must differ from the basic snow, but these are too similar: {}",
            alike.join(", ")
        )
    })
}

impl Answer for Snow {
    fn section(&self) -> &'static str {
        "snow"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        for (label, name, rule) in RULES {
            suite.topic(label);
            suite.single(name, move |trial| answer.judge(trial, label, rule));
        }
        suite.topic("sight");
        let property = "flakes are inside the image for a quarter of their life";
        suite.generated_few(property, 1, move |trial, inputs| {
            answer.judge(trial, "visible time", |weather| in_sight(weather, inputs.bits()));
        });
        suite.topic("own");
        suite.single("the snow differs from the lesson's basic snow", move |trial| {
            answer.judge(trial, "properties", original)
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self(snow) = *self;
        let valid = move || Some(snow()).filter(|weather| in_range(weather).is_none());
        probes.add("stream", [()], move |()| snow().stream == 6);
        probes.add("range", [()], move |()| valid().is_some());
        // A weather that is out of range counts as right in all else.
        let mut add = |topic, is_wrong: fn(&Weather) -> bool| {
            probes.add(topic, [()], move |()| valid().is_some_and(|weather| is_wrong(&weather)));
        };
        add("air", |weather| !weather.is_stable());
        add("population", |weather| population(weather) > 3800.0);
        add("population", |weather| population(weather) < 100.0);
        add("terminal velocity", |weather| weather.air == 0.0);
        add("terminal velocity", |weather| settled(weather).is_some_and(|own| own.y <= 0.0));
        add("terminal velocity", |weather| settled(weather).is_some_and(|own| own.y >= 2.0));
        add("contrast", |weather| stands_out(weather).is_some());
        // Flakes that diverge or do not fall slowly leave the image for that reason.
        add("sight", |weather| {
            weather.is_stable() && drifts(weather).is_none() && in_sight(weather, 1).is_some()
        });
        add("own", |weather| original(weather).is_some());
    }
}
