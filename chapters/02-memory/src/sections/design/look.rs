//! A design's functions, and the sample pictures by which it is judged.

use particle_draw::Canvas;
use particle_model::{Body, Vec2, vec2};

use super::sight::Sight;
use crate::{
    support::{lesson, ribbons},
    types::{Design, Particle},
};

pub(crate) type Draw = fn(&mut Canvas, &Particle, f32);

#[derive(Clone, Copy)]
pub struct Look {
    pub design: fn() -> Design,
    pub draw_trail: Draw,
    pub draw_head: Draw,
}

/// The fractions of a life at which a head is examined. After the last it may fade away.
pub const AGES: [f32; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
pub const RADIUS: f32 = 16.0;
pub const CENTRE: Vec2 = vec2(400.0, 300.0);

impl Look {
    pub const RIBBONS: Self = Self {
        design: ribbons::design,
        draw_trail: ribbons::draw_trail,
        draw_head: ribbons::draw_head,
    };
    pub const LESSON: Self = Self {
        design: lesson::design,
        draw_trail: lesson::draw_trail,
        draw_head: lesson::draw_head,
    };

    pub(super) fn canvas(self, draw: Draw, particle: &Particle, radius: f32) -> Canvas {
        let mut canvas = Canvas::new((self.design)().background);
        draw(&mut canvas, particle, radius);
        canvas
    }

    /// One particle on one path, at a fraction of its life.
    pub(super) fn sample(self, life_used: f32) -> Particle {
        let lifetime = (self.design)().lifetime;
        let history = (0..12).rev().map(|back| CENTRE - vec2(4.0, 1.0) * back as f32).collect();
        let body =
            Body { position: CENTRE, velocity: vec2(240.0, 60.0), age: life_used * lifetime };
        Particle { id: 1, body, lifetime, history }
    }

    pub(super) fn head(self, life_used: f32) -> Canvas {
        self.canvas(self.draw_head, &self.sample(life_used), RADIUS)
    }

    pub(super) fn head_sight(self, life_used: f32) -> Sight {
        Sight::of(&self.head(life_used), CENTRE, RADIUS)
    }

    pub(super) fn trail(self) -> Canvas {
        self.canvas(self.draw_trail, &self.sample(0.5), RADIUS)
    }

    /// The two texts do not count, so that they can be reworded in a later starter.
    pub(crate) fn is_the_starter(self) -> bool {
        let numbers = |look: Self| Design { alt_text: "", credit: "", ..(look.design)() };
        let pictures = |look: Self| (AGES.map(|age| look.head(age)), look.trail());
        numbers(self) == numbers(Self::RIBBONS) && pictures(self) == pictures(Self::RIBBONS)
    }
}
