//! What the shaders' buffers hold, as Rust sees it. A buffer is a list of 32-bit words.

use particle_model::Vec2;

/// Chapter 3's particle. Lengths are in pixels, and times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: f32,
    pub lifetime: f32,
    pub size: f32,
    pub color: [f32; 4],
}

impl Particle {
    pub const WORDS: usize = 11;

    pub fn numbers(self) -> [f32; Self::WORDS] {
        let Self { position, velocity, age, lifetime, size, color: [r, g, b, a] } = self;
        [position.x, position.y, velocity.x, velocity.y, age, lifetime, size, r, g, b, a]
    }

    pub fn words(all: &[Self]) -> Vec<u32> {
        all.iter().flat_map(|one| one.numbers()).map(f32::to_bits).collect()
    }

    pub fn read(words: &[u32]) -> Vec<Self> {
        let one = |words: &[u32; Self::WORDS]| {
            let [x, y, vx, vy, age, lifetime, size, color @ ..] = words.map(f32::from_bits);
            let (position, velocity) = (Vec2::new(x, y), Vec2::new(vx, vy));
            Self { position, velocity, age, lifetime, size, color }
        };
        words.as_chunks().0.iter().map(one).collect()
    }
}

pub fn words_of(numbers: &[f32]) -> Vec<u32> {
    numbers.iter().map(|number| number.to_bits()).collect()
}

#[derive(Clone, Copy)]
pub struct Motion {
    pub gravity: Vec2,
    pub damping: f32,
    pub dt: f32,
}

impl Motion {
    pub fn words(self) -> Vec<u32> {
        words_of(&[self.gravity.x, self.gravity.y, self.damping, self.dt])
    }
}

/// Each pair is the value at birth and the value at death.
#[derive(Clone, Copy)]
pub struct Look {
    pub colors: [[f32; 4]; 2],
    pub sizes: [f32; 2],
}

impl Look {
    pub fn words(self) -> Vec<u32> {
        // WGSL pads the struct to a multiple of 16 bytes.
        words_of(&[self.colors.as_flattened(), &self.sizes, &[0.0; 2]].concat())
    }
}

#[derive(Clone, Copy)]
pub struct Emitter {
    pub position: Vec2,
    pub position_jitter: Vec2,
    pub velocity: Vec2,
    pub velocity_jitter: Vec2,
    pub seed: u32,
    pub first_serial: u32,
    pub due: u32,
}

impl Emitter {
    pub fn words(self) -> Vec<u32> {
        let vectors = [self.position, self.position_jitter, self.velocity, self.velocity_jitter];
        let mut words = words_of(vectors.map(|vector| vector.to_array()).as_flattened());
        words.extend([self.seed, self.first_serial, self.due, 0]);
        words
    }
}

#[derive(Clone, Copy)]
pub struct View {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

impl View {
    pub fn words(self) -> Vec<u32> {
        words_of([self.top_left.to_array(), self.bottom_right.to_array()].as_flattened())
    }

    /// The point of the world that is at this point of clip space.
    pub fn point_at(self, [x, y]: [f32; 2]) -> Vec2 {
        self.top_left.midpoint(self.bottom_right)
            + Vec2::new(x, -y) * (self.bottom_right - self.top_left) / 2.0
    }
}

/// The arguments of an indirect draw, before any quad is counted.
pub const EMPTY_DRAW: [u32; 4] = [4, 0, 0, 0];

/// The size of a workgroup in section 11.5.
pub const GROUP: u32 = 64;
