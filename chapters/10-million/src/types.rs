//! What the chapter's exercises are given. Lengths are in pixels, and times in seconds.

use particle_model::Vec2;

/// What one step does to every particle, worked out once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// The velocity that gravity adds in the step.
    pub kick: Vec2,
    /// The share of a velocity that drag leaves.
    pub damping: f32,
    /// The step's length.
    pub dt: f32,
}

/// A list for each field. A particle is what lies at one index of them all.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Columns {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub age: Vec<f32>,
    pub lifetime: Vec<f32>,
    /// Its number, in the order of birth. A step never reads it.
    pub serial: Vec<u32>,
}

impl Columns {
    /// All the particles, to be stepped.
    pub fn span(&mut self) -> Span<'_> {
        let Self { x, y, vx, vy, age, lifetime, .. } = self;
        Span { x, y, vx, vy, age, lifetime }
    }
}

/// The same stretch of each column that a step needs.
#[allow(missing_docs)]
pub struct Span<'a> {
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub vx: &'a mut [f32],
    pub vy: &'a mut [f32],
    pub age: &'a mut [f32],
    pub lifetime: &'a [f32],
}

impl Span<'_> {
    /// Cuts it into spans of `length`, which is at least 1, and a shorter one if any is left.
    #[must_use]
    pub fn blocks(self, length: usize) -> Vec<Self> {
        let mut written =
            [self.x, self.y, self.vx, self.vy, self.age].map(|column| column.chunks_mut(length));
        let block = |lifetime| {
            let [x, y, vx, vy, age] =
                written.each_mut().map(|pieces| pieces.next().unwrap_or_default());
            Self { x, y, vx, vy, age, lifetime }
        };
        self.lifetime.chunks(length).map(block).collect()
    }
}

/// Steps a span, and pushes the indices of its dead. `Sync` lets many threads call it at once.
pub type Kernel<'a> = &'a (dyn Fn(Span<'_>, &mut Vec<usize>) + Sync);

/// How a particle looks at each moment of its life.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Half its width at birth.
    pub start_size: f32,
    /// And at death.
    pub end_size: f32,
    /// Its colours from birth to death, ready packed.
    pub palette: [[u8; 4]; 256],
}
