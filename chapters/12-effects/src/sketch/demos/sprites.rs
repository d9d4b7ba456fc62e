//! A campfire at dusk: smoke that covers, and fire and sparks that add light, all in one batch.

use std::f32::consts::{FRAC_PI_2, PI};

use particle_draw::{Canvas, Color, Image};
use particle_model::{Body, Vec2, step, vec2};
use particle_sketch::{Random, View};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{Cadence, Demo, Gauge, Numbers, PANEL, World, forces, particle, remove_dead},
        painter::uvs,
        style::{Sprites, Style, key},
    },
    types::Particle,
};

const SMOKE: usize = 0;
const FIRE: usize = 1;
const SPARK: usize = 2;
/// The births of each kind, as a multiple of the scene's rate.
const RATES: [f32; 3] = [0.25, 1.0, 1.0];
/// Two keys each, because this mode does not use section 12.4.
const STYLES: [Style; 3] = [
    Style {
        forces: forces(-12.0, 0.1),
        spin: 0.6,
        picture: Picture::Smoke,
        keys: &[key(0.0, 0.6, 0xCFC4BC, 1.0), key(1.0, 1.5, 0xC8CEDC, 0.1)],
        glow: 0.0,
        stretch: None,
    },
    Style {
        forces: forces(-120.0, 0.4),
        spin: 0.5,
        picture: Picture::Flame,
        keys: &[key(0.0, 1.0, 0xFF7A20, 0.5), key(1.0, 0.7, 0xF03A08, 0.45)],
        glow: 1.0,
        stretch: None,
    },
    Style {
        forces: forces(330.0, 0.3),
        spin: 0.0,
        picture: Picture::Spark,
        keys: &[key(0.0, 1.0, 0xFFD070, 1.0), key(1.0, 0.8, 0xFF7A10, 0.8)],
        glow: 1.0,
        stretch: None,
    },
];
const HEARTH: Vec2 = vec2(230.0, 392.0);
const FLOOR: f32 = 424.0;

pub struct Campfire {
    random: Random,
    cadences: [Cadence; 3],
    particles: Vec<Particle>,
    /// A comparison has one particle of each kind, and follows each corner as if it were a particle.
    is_scripted: bool,
}

impl Campfire {
    pub fn new(random: Random, is_scripted: bool) -> Self {
        Self { random, cadences: Default::default(), particles: Vec::new(), is_scripted }
    }

    fn newborn(&mut self, kind: usize, wind: f32) -> Particle {
        let random = &mut self.random;
        let (up, spread, speed, life, size) = match kind {
            SMOKE => (110.0, 0.3, random.between(60.0, 85.0), 2.9, 56.0),
            FIRE => (0.0, 0.3, random.between(70.0, 120.0), 1.0, 48.0),
            _ => (0.0, 0.6, random.between(260.0, 500.0), 1.5, 3.4),
        };
        let way = Vec2::from_angle(random.between(-spread, spread) + wind - FRAC_PI_2);
        let body = Body::new(HEARTH + vec2(random.between(-32.0, 32.0), -up), way * speed);
        // A flame has a top, so it starts nearly upright.
        let angle = random.between(-1.0, 1.0) * if kind == FIRE { 0.3 } else { PI };
        Particle { angle, ..particle(kind, body, life, size) }
    }

    fn sprites(&self, world: &World<'_>) -> Sprites {
        let mut styles = STYLES;
        (styles[FIRE].glow, styles[SPARK].stretch) =
            (world.scene.sprites.glow, Some(world.scene.sprites.stretch));
        // A spark that lies still has no direction to be stretched in.
        let resting = particle(SPARK, Body::new(vec2(330.0, FLOOR), Vec2::ZERO), 1.0, 8.0);
        // An ember that is at the very end of its flipbook.
        let ember = particle(
            FIRE,
            Body { age: 1.0, ..Body::new(vec2(130.0, FLOOR - 6.0), Vec2::ZERO) },
            1.0,
            22.0,
        );
        Sprites::new(world.methods, &[&self.particles[..], &[resting, ember]].concat(), &styles)
    }
}

impl Demo for Campfire {
    fn step(&mut self, world: &World<'_>) {
        self.particles
            .iter_mut()
            .for_each(|one| step(&mut one.body, STYLES[one.kind].forces, world.dt));
        remove_dead(&mut self.particles);
        let wind = world.pointer.map_or(0.0, |pointer| (pointer.x - HEARTH.x) / PANEL.x);
        for (kind, rate) in RATES.into_iter().enumerate() {
            let births = match self.is_scripted {
                true => usize::from(self.particles.iter().all(|one| one.kind != kind)),
                false => self.cadences[kind].births(rate * world.scene.sprites.rate, world.dt),
            };
            for _ in 0..births {
                let newborn = self.newborn(kind, wind);
                self.particles.push(newborn);
            }
        }
    }

    fn draw(&self, world: &World<'_>, _: View, canvas: &mut Canvas) {
        // Dark fringes cannot be seen against a dark sky.
        let sky = [Color::hex(0x6379A8), Color::hex(0x36436C), Color::hex(0x161A32)];
        canvas.image(Vec2::ZERO, PANEL, Image::from_fn(1, 3, |row| sky[row]).smoothed());
        canvas.rectangle(vec2(0.0, FLOOR), PANEL, Color::hex(0x10131F));
        for side in [-1.0, 1.0] {
            let (low, high) = (HEARTH + vec2(62.0 * side, 30.0), HEARTH + vec2(-44.0 * side, 8.0));
            canvas.line(low, high, 15.0, Color::hex(0x4A2E20));
        }
        self.sprites(world).paint(canvas, PANEL);
    }

    fn numbers(&self, world: &World<'_>) -> Vec<Numbers> {
        if !self.is_scripted {
            return self.particles.iter().map(Numbers::of).collect();
        }
        let corners = self.sprites(world).list.into_iter().flat_map(|sprite| {
            sprite.corners.into_iter().zip(uvs(sprite.cell)).map(move |(corner, uv)| Numbers {
                body: Body::new(corner, Vec2::ZERO),
                uv,
                color: sprite.color.to_array(),
                ..Numbers::default()
            })
        });
        corners.collect()
    }

    fn gauge(&self, world: &World<'_>) -> Option<Gauge> {
        let flames =
            self.sprites(world).list.into_iter().filter(|one| one.picture == Picture::Flame);
        let mut cells: Vec<_> =
            flames.map(|one| one.cell[0].to_array().map(f32::to_bits)).collect();
        cells.sort_unstable();
        cells.dedup();
        Some(Gauge { what: "flame cells in use", value: cells.len() as f32, unit: "" })
    }

    fn head_start(&self) -> f32 {
        3.2
    }
}
