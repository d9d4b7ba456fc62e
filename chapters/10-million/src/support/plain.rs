//! The plain version, which every fast one must agree with: chapter 3's struct, one at a time.

use particle_model::{Vec2, vec2};

use crate::types::{Columns, Motion};

/// Laid out as in chapter 3. A step does not use its size and colour, but they fill the cache too.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: f32,
    pub lifetime: f32,
    pub size: f32,
    pub color: [f32; 4],
}

const _: () = assert!(size_of::<Particle>() == 44);

impl Particle {
    pub fn from_fields([x, y, vx, vy, age, lifetime]: [f32; 6]) -> Self {
        Self {
            position: vec2(x, y),
            velocity: vec2(vx, vy),
            age,
            lifetime,
            size: 1.0,
            color: [1.0; 4],
        }
    }

    pub fn fields(&self) -> [f32; 6] {
        [
            self.position.x,
            self.position.y,
            self.velocity.x,
            self.velocity.y,
            self.age,
            self.lifetime,
        ]
    }

    #[inline]
    pub fn advance(&mut self, motion: Motion) {
        self.velocity = (self.velocity + motion.kick) * motion.damping;
        self.position += self.velocity * motion.dt;
        self.age += motion.dt;
    }

    #[inline]
    pub fn is_alive(&self) -> bool {
        self.age < self.lifetime
    }
}

impl Columns {
    pub(crate) fn push(&mut self, serial: u32, particle: &Particle) {
        let Self { x, y, vx, vy, age, lifetime, .. } = self;
        for (column, value) in [x, y, vx, vy, age, lifetime].iter_mut().zip(particle.fields()) {
            column.push(value);
        }
        self.serial.push(serial);
    }

    fn floats(&self) -> [&[f32]; 6] {
        [&self.x, &self.y, &self.vx, &self.vy, &self.age, &self.lifetime]
    }

    /// The lengths of the six columns of floats, and of `serial`.
    pub(crate) fn lengths(&self) -> [usize; 7] {
        let [x, y, vx, vy, age, lifetime] = self.floats().map(<[f32]>::len);
        [x, y, vx, vy, age, lifetime, self.serial.len()]
    }

    /// Each particle's serial number and fields, up to the length of the shortest column.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u32, [f32; 6])> {
        let count = self.lengths().into_iter().min().unwrap_or(0);
        let [x, y, vx, vy, age, lifetime] = self.floats();
        (0..count)
            .map(|at| (self.serial[at], [x[at], y[at], vx[at], vy[at], age[at], lifetime[at]]))
    }
}
