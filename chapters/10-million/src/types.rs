//! The types that the chapter's exercises use. Lengths are in pixels, and times are in seconds.

use particle_model::Vec2;

/// The numbers that are the same for every particle in a step. They are computed once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// The velocity that gravity adds in one step, in pixels/s. It is already multiplied by `dt`.
    pub kick: Vec2,
    /// The damping factor: the fraction of the velocity that is kept in one step.
    pub damping: f32,
    /// The length of the step, in seconds.
    pub dt: f32,
}

/// One list for each field. The values at the same index of all the lists are one particle.
///
/// `x` and `y` are in pixels, `vx` and `vy` in pixels/s, and `age` and `lifetime` in seconds.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Columns {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub age: Vec<f32>,
    pub lifetime: Vec<f32>,
    /// Each particle's serial number, which counts the particles as they are born. A step never
    /// reads it.
    pub serial: Vec<u32>,
}

impl Columns {
    /// A span that holds all the particles.
    pub fn span(&mut self) -> Span<'_> {
        let Self { x, y, vx, vy, age, lifetime, .. } = self;
        Span { x, y, vx, vy, age, lifetime }
    }
}

/// A slice of each column that a step needs. All six slices belong to the same particles.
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
    /// Cuts the span into chunks of `length` particles. The last chunk may be shorter. `length`
    /// must be at least 1.
    #[must_use]
    pub fn blocks(self, length: usize) -> Vec<Self> {
        let mut written =
            [self.x, self.y, self.vx, self.vy, self.age].map(|column| column.chunks_mut(length));
        let chunk = |lifetime| {
            let [x, y, vx, vy, age] =
                written.each_mut().map(|chunks| chunks.next().unwrap_or_default());
            Self { x, y, vx, vy, age, lifetime }
        };
        self.lifetime.chunks(length).map(chunk).collect()
    }
}

/// A function that steps a span, and pushes the indices of its dead particles onto a list. `Sync`
/// means that many threads may call it at the same time.
pub type Kernel<'a> = &'a (dyn Fn(Span<'_>, &mut Vec<usize>) + Sync);

/// How a particle looks at each moment of its life.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Half the width of its square when it is born, in pixels.
    pub start_size: f32,
    /// Half the width of its square when it dies, in pixels.
    pub end_size: f32,
    /// Its colours from birth to death. Each is already packed into four bytes.
    pub palette: [[u8; 4]; 256],
}
