//! The rivals of the columns: a `Vec` of structs, stepped on one thread.

use particle_model::Vec2;

use crate::{support::plain::Particle, types::Motion};

/// The fields that a step needs, and `UNUSED` more numbers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Spark<const UNUSED: usize> {
    position: Vec2,
    velocity: Vec2,
    age: f32,
    lifetime: f32,
    unused: [u32; UNUSED],
}

/// Chapter 3's particle, with a size and a colour.
pub type Whole = Spark<5>;
/// Only what the columns hold, which is a serial.
pub type Small = Spark<1>;

const _: () = assert!(size_of::<Whole>() == size_of::<Particle>() && size_of::<Small>() == 28);

impl<const UNUSED: usize> Spark<UNUSED> {
    pub fn new(serial: u32, Particle { position, velocity, age, lifetime, .. }: Particle) -> Self {
        Self { position, velocity, age, lifetime, unused: [serial; UNUSED] }
    }

    pub fn fields(&self) -> [f32; 6] {
        let Self { position, velocity, age, lifetime, .. } = *self;
        [position.x, position.y, velocity.x, velocity.y, age, lifetime]
    }

    /// Says whether it is still alive.
    #[inline]
    fn advance(&mut self, motion: Motion) -> bool {
        self.velocity = (self.velocity + motion.kick) * motion.damping;
        self.position += self.velocity * motion.dt;
        self.age += motion.dt;
        self.age < self.lifetime
    }
}

/// Two passes, because the one pass of `retain_mut` is slower. It must copy each particle just after
/// it has written some of its fields, and that makes the processor wait.
pub fn keeping_order<const UNUSED: usize>(sparks: &mut Vec<Spark<UNUSED>>, motion: Motion) {
    sparks.retain(|spark| spark.age + motion.dt < spark.lifetime);
    sparks.iter_mut().for_each(|spark| _ = spark.advance(motion));
}

pub fn swap_removing<const UNUSED: usize>(sparks: &mut Vec<Spark<UNUSED>>, motion: Motion) {
    let mut done = 0;
    // The last one takes the place of each that dies, and is stepped next.
    while let Some(alive) = sparks[done..].iter_mut().position(|spark| !spark.advance(motion)) {
        done += alive;
        sparks.swap_remove(done);
    }
}
