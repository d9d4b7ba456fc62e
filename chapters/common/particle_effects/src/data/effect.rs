//! The description of an effect. Each field is also a key in TOML.

use serde::Deserialize;

use super::{
    curve::Curve,
    shape::Shape,
    values::{Rgba, Span, pair, pairs, whole},
};

/// Layers of particles that share one emitter, one ground and one budget.
///
/// Units are pixels, seconds and degrees. y points down, so a positive angle turns clockwise.
///
/// ```
/// use particle_effects::{Effect, Layer, Player};
///
/// let drops = Layer { rate: 200.0, speed: [150.0, 250.0].into(), ..Layer::default() };
/// let in_rust = Effect { layers: vec![drops], ..Effect::default() };
/// assert_eq!(in_rust, Effect::from_toml("[[layer]]\nrate = 200\nspeed = [150, 250]")?);
///
/// let mut player = Player::new(&in_rust, 1)?;
/// player.update(0.1);
/// assert!((16..=20).contains(&player.live()));
/// # Ok::<(), particle_effects::EffectError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// The most particles that may be alive, in all layers together. Further births are dropped.
    #[serde(deserialize_with = "whole")]
    pub budget: u32,
    /// The rate of the fixed step.
    #[serde(deserialize_with = "whole")]
    pub steps_per_second: u32,
    /// The time that is simulated before the first frame, so that a fire is already burning.
    pub warm_up: f32,
    /// The time after which all bursts start again. With `None`, they happen once.
    pub repeat: Option<f32>,
    /// Where the emitter is until the game moves it.
    #[serde(deserialize_with = "pair")]
    pub position: [f32; 2],
    /// The corners of the ground, from left to right, in the world's coordinates.
    #[serde(deserialize_with = "pairs")]
    pub ground: Vec<[f32; 2]>,
    /// From back to front. In TOML, each is a `[[layer]]`.
    #[serde(rename = "layer")]
    pub layers: Vec<Layer>,
}

impl Default for Effect {
    fn default() -> Self {
        Self {
            budget: 2000,
            steps_per_second: 60,
            warm_up: 0.0,
            repeat: None,
            position: [0.0; 2],
            ground: Vec::new(),
            layers: Vec::new(),
        }
    }
}

/// One kind of particle: when it is born, how it moves, and how it looks.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    /// The name by which a [`Chain`] finds it.
    pub name: String,
    /// Births per second.
    pub rate: f32,
    /// Many births at one moment.
    pub bursts: Vec<Burst>,
    /// The area of the births.
    pub shape: Shape,
    /// The centre of that area, measured from the emitter.
    #[serde(deserialize_with = "pair")]
    pub offset: [f32; 2],
    /// Whether its particles stay in the world, or move and turn with the emitter.
    pub space: Space,
    /// How long a particle lives.
    pub life: Span,

    /// The direction of the launch. 0 is right, and -90 is up.
    pub direction: f32,
    /// How far the launch may be from `direction`, on each side. 180 is every direction.
    pub spread: f32,
    /// The speed of the launch.
    pub speed: Span,
    /// A further speed, away from the centre of the shape. A negative one goes towards the centre.
    pub outward: Span,
    /// The fraction of the emitter's velocity, or of its parent's, that a newborn gets.
    pub inherit: f32,
    /// A constant acceleration.
    #[serde(deserialize_with = "pair")]
    pub gravity: [f32; 2],
    /// The drag rate, in 1/s.
    pub drag: f32,
    /// A swirling wind.
    pub swirl: Option<Swirl>,

    /// What a particle does when it hits the ground.
    pub landing: Landing,
    /// The fraction of the speed towards the ground that a bounce keeps.
    pub restitution: f32,
    /// The coefficient of friction. A particle stays on a slope whose gradient is less than this.
    pub friction: f32,
    /// What a particle emits when it dies or lands.
    pub chains: Vec<Chain>,

    /// Its picture.
    pub texture: Texture,
    /// How many times a flipbook plays in one life.
    pub cycles: f32,
    /// The whole width of a particle.
    pub size: Span,
    /// A factor for `size`, over the life.
    pub scale: Curve<f32>,
    /// The colour over the life. The texture is multiplied by it.
    pub color: Curve<Rgba>,
    /// If there are any, each particle picks one, and multiplies `color` by it.
    pub tints: Vec<Rgba>,
    /// 0 covers what is behind the particle, and 1 only adds light to it. Over the life.
    pub glow: Curve<f32>,
    /// How far a newborn is turned.
    pub angle: Span,
    /// How fast it turns, until it lands.
    pub spin: Span,
    /// Above 0, a particle faces along its velocity, and is longer by the distance that it moves in
    /// this many seconds.
    pub stretch: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            name: String::new(),
            rate: 0.0,
            bursts: Vec::new(),
            shape: Shape::Point,
            offset: [0.0; 2],
            space: Space::World,
            life: 1.0.into(),
            direction: -90.0,
            spread: 180.0,
            speed: 0.0.into(),
            outward: 0.0.into(),
            inherit: 0.0,
            gravity: [0.0; 2],
            drag: 0.0,
            swirl: None,
            landing: Landing::Pass,
            restitution: 0.4,
            friction: 0.3,
            chains: Vec::new(),
            texture: Texture::Soft,
            cycles: 1.0,
            size: 16.0.into(),
            scale: 1.0.into(),
            color: Rgba::WHITE.into(),
            tints: Vec::new(),
            glow: 0.0.into(),
            angle: 0.0.into(),
            spin: 0.0.into(),
            stretch: 0.0,
        }
    }
}

/// Many births at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    /// The time after the start of the effect. In TOML, the default is 0.
    #[serde(default)]
    pub at: f32,
    /// The number of particles.
    #[serde(deserialize_with = "whole")]
    pub count: u32,
}

/// Births in some layer, at the place where a particle dies or lands.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    /// When they happen.
    pub on: Event,
    /// The name of the new particles' layer. It may be the parent's own layer.
    pub layer: String,
    /// The number of new particles.
    #[serde(deserialize_with = "whole")]
    pub count: u32,
    /// The probability that they happen at all. In TOML, the default is 1.
    #[serde(default = "always")]
    pub chance: f32,
}

fn always() -> f32 {
    1.0
}

/// What can start a [`Chain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The end of a life, from age or on the ground.
    Death,
    /// The first hit on the ground. For the new particles, "up" then points away from the ground.
    Landing,
}

/// What a particle does when it hits the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landing {
    /// It ignores the ground.
    Pass,
    /// It bounces, slides and comes to rest.
    Bounce,
    /// It dies there.
    Die,
}

/// The coordinates in which a layer's particles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Space {
    /// A moving emitter leaves them behind.
    World,
    /// They move and turn with the emitter, and so do their forces.
    Local,
}

/// A wind from curl noise, which makes particles swirl.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swirl {
    /// The typical acceleration.
    pub strength: f32,
    /// The typical width of one eddy.
    pub size: f32,
    /// About how many times per second the pattern changes completely.
    pub change: f32,
}

impl Default for Swirl {
    fn default() -> Self {
        Self { strength: 100.0, size: 80.0, change: 0.5 }
    }
}

/// A particle's picture. The built-in ones are white or grey, so that `color` can colour them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Texture {
    /// A round patch that fades from its centre.
    Soft,
    /// A disc with a smooth edge.
    Dot,
    /// Between `Soft` and `Dot`. Stretched, it is a streak.
    Spark,
    /// A star with four points.
    Star,
    /// A thin circle.
    Ring,
    /// An opaque square.
    Square,
    /// A flipbook of a tongue of fire that tears apart.
    Flame,
    /// A flipbook of a shaded puff that becomes thin.
    Smoke,
    /// A flipbook of a piece of paper that turns over once.
    Paper,
    /// One that the game has added to an [`Atlas`](crate::Atlas). In TOML: `{ own = "coin" }`.
    Own(String),
}
