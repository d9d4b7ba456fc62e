//! The values that an effect may have. README.md lists them.

use std::ops::RangeInclusive;

use super::{
    curve::Curve,
    effect::{Burst, Chain, Effect, Event, Landing, Layer, Space},
    error::EffectError,
    shape::Shape,
    values::Span,
};

type Checked = Result<(), EffectError>;
type Range = RangeInclusive<f32>;

const MOST_PARTICLES: f32 = 1e6;
/// Every layer reserves memory for the whole budget.
const MOST_RESERVED: u64 = 4_000_000;
/// Steps of one particle. So many take a few seconds.
const MOST_WARM_UP: f64 = 1e8;
const PLACE: Range = -1e5..=1e5;
const LENGTH: Range = 0.0..=1e5;
const FRACTION: Range = 0.0..=1.0;

fn ensure(is_met: bool, key: &str, cause: impl FnOnce() -> String) -> Checked {
    if is_met { Ok(()) } else { Err(EffectError::new(key, cause())) }
}

fn numbers(key: &str, values: &[f32], range: Range) -> Checked {
    let (least, most) = (range.start(), range.end());
    values.iter().try_for_each(|value| {
        let shown = || if value.abs() < 1e10 { format!("{value}") } else { format!("{value:e}") };
        ensure(range.contains(value), key, || {
            format!("must be from {least} to {most}, not {}", shown())
        })
    })
}

fn span(key: &str, Span { least, most }: Span, range: Range) -> Checked {
    numbers(key, &[least, most], range)?;
    ensure(least <= most, key, || "must have the smaller number first".into())
}

fn list<T>(key: &str, items: &[T], most: usize, check: impl Fn(&T) -> Checked) -> Checked {
    let count = items.len();
    ensure(count <= most, key, || format!("may have {most} entries at most, not {count}"))?;
    let check = |(index, item)| check(item).map_err(|error| error.inside(key, index));
    items.iter().enumerate().try_for_each(check)
}

fn curve<T>(key: &str, Curve(keys): &Curve<T>, check: impl Fn(&T) -> Checked) -> Checked {
    ensure((1..=64).contains(&keys.len()), key, || "must have from 1 to 64 keys".into())?;
    let is_in_order = keys.is_sorted_by_key(|key| key.0);
    ensure(is_in_order && keys.iter().all(|key| FRACTION.contains(&key.0)), key, || {
        "must have times from 0 to 1, in order. A key is [time, value]".into()
    })?;
    keys.iter().try_for_each(|key| check(&key.1))
}

impl Effect {
    /// Checks every value against its limits. [`Effect::from_toml`] and
    /// [`Player::new`](crate::Player::new) call this.
    ///
    /// # Errors
    ///
    /// The first value that is not allowed.
    pub fn check(&self) -> Result<(), EffectError> {
        numbers("budget", &[self.budget as f32], 1.0..=MOST_PARTICLES)?;
        numbers("steps_per_second", &[self.steps_per_second as f32], 10.0..=1000.0)?;
        numbers("warm_up", &[self.warm_up], 0.0..=60.0)?;
        numbers("repeat", self.repeat.as_slice(), 0.1..=600.0)?;
        numbers("position", &self.position, PLACE)?;
        list("ground", &self.ground, 1000, |_| Ok(()))?;
        numbers("ground", self.ground.as_flattened(), PLACE)?;
        ensure(self.ground.len() != 1, "ground", || "needs at least two points".into())?;
        ensure(self.ground.len() < 2 || !self.is_ground_backwards(), "ground", || {
            "must go from left to right".into()
        })?;
        ensure(!self.layers.is_empty(), "layer", || {
            "is missing: an effect needs at least one [[layer]]".into()
        })?;
        list("layer", &self.layers, 16, |layer| self.check_layer(layer))?;

        let most = MOST_RESERVED / self.layers.len() as u64;
        ensure(u64::from(self.budget) <= most, "budget", || {
            format!("may be {most} at most, with {} layers", self.layers.len())
        })?;
        let most = MOST_WARM_UP / f64::from(self.budget) / f64::from(self.steps_per_second);
        ensure(f64::from(self.warm_up) <= most, "warm_up", || {
            format!("may be {most:.2} at most, with this `budget` and `steps_per_second`")
        })
    }

    fn is_ground_backwards(&self) -> bool {
        self.ground[self.ground.len() - 1][0] < self.ground[0][0]
    }

    fn check_layer(&self, layer: &Layer) -> Checked {
        let is_first = |first: &Layer| std::ptr::eq(first, layer);
        let is_unique = layer.name.is_empty() || self.layer(&layer.name).is_some_and(is_first);
        ensure(is_unique, "name", || "is already the name of an earlier layer".into())?;
        layer.check_births()?;
        layer.check_motion()?;
        layer.check_look()?;
        list("chains", &layer.chains, 8, |chain| self.check_chain(layer, chain))
    }

    fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    fn check_chain(&self, parent: &Layer, chain: &Chain) -> Checked {
        numbers("count", &[chain.count as f32], 1.0..=MOST_PARTICLES)?;
        numbers("chance", &[chain.chance], FRACTION)?;
        ensure(chain.on != Event::Landing || parent.landing != Landing::Pass, "on", || {
            "is \"landing\", but this layer ignores the ground. Set its `landing`".into()
        })?;
        let child = self.layer(&chain.layer).filter(|_| !chain.layer.is_empty());
        ensure(child.is_some(), "layer", || {
            format!("must be the `name` of a layer, and no layer is called {:?}", chain.layer)
        })?;
        ensure(child.is_some_and(|child| child.space == Space::World), "layer", || {
            "must be a layer in world space".into()
        })
    }
}

impl Layer {
    fn check_births(&self) -> Checked {
        numbers("rate", &[self.rate], 0.0..=1e7)?;
        list("bursts", &self.bursts, 64, |&Burst { at, count }| {
            numbers("at", &[at], 0.0..=60.0)?;
            numbers("count", &[count as f32], 1.0..=MOST_PARTICLES)
        })?;
        match self.shape {
            Shape::Point => {}
            Shape::Disc(size) | Shape::Cone(size) | Shape::Bell(size) => {
                numbers("shape", &[size], LENGTH)?;
            }
            Shape::Ring(radii) => span("shape", radii.into(), LENGTH)?,
            Shape::Rectangle(size) => numbers("shape", &size, LENGTH)?,
        }
        numbers("offset", &self.offset, PLACE)?;
        span("life", self.life, 0.001..=600.0)
    }

    fn check_motion(&self) -> Checked {
        numbers("direction", &[self.direction], -360.0..=360.0)?;
        numbers("spread", &[self.spread], 0.0..=180.0)?;
        span("speed", self.speed, LENGTH)?;
        span("outward", self.outward, PLACE)?;
        numbers("inherit", &[self.inherit], FRACTION)?;
        numbers("gravity", &self.gravity, PLACE)?;
        numbers("drag", &[self.drag], 0.0..=1000.0)?;
        list("swirl", self.swirl.as_slice(), 1, |swirl| {
            numbers("strength", &[swirl.strength], LENGTH)?;
            numbers("size", &[swirl.size], 1.0..=1e5)?;
            numbers("change", &[swirl.change], 0.0..=100.0)
        })?;
        numbers("restitution", &[self.restitution], FRACTION)?;
        numbers("friction", &[self.friction], 0.0..=100.0)?;
        ensure(self.landing == Landing::Pass || self.space == Space::World, "landing", || {
            "needs a layer in world space".into()
        })
    }

    fn check_look(&self) -> Checked {
        numbers("cycles", &[self.cycles], 0.0..=16.0)?;
        span("size", self.size, 0.0..=1e4)?;
        curve("scale", &self.scale, |&scale| numbers("scale", &[scale], 0.0..=100.0))?;
        curve("color", &self.color, |color| numbers("color", &color.0, FRACTION))?;
        list("tints", &self.tints, 16, |tint| numbers("tints", &tint.0, FRACTION))?;
        curve("glow", &self.glow, |&glow| numbers("glow", &[glow], FRACTION))?;
        span("angle", self.angle, -360.0..=360.0)?;
        span("spin", self.spin, PLACE)?;
        numbers("stretch", &[self.stretch], 0.0..=10.0)?;
        let turns = self.angle != Span::default() || self.spin != Span::default();
        ensure(self.stretch == 0.0 || !turns, "stretch", || {
            "turns a particle along its velocity, so the layer cannot have `angle` or `spin`".into()
        })
    }
}
