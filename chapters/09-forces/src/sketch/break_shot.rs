//! A heavy disc ploughs into a pack of light ones, again and again. The pointer aims it.

use std::f32::consts::PI;

use particle_draw::{Canvas, Color, text_width};
use particle_model::{
    Body, Vec2, Walls, bounce,
    mesh::{Grid, Mesh, nearby, place},
    vec2,
};
use particle_sketch::{Context, INK, MUTED, Random, SKY, View, panel};

use super::{
    demo::{Demo, EMBER, GOLD, PAGE},
    scene::{Mode, Scene},
};
use crate::{sections::collide::Collide, types::Disc};

const TEE: Vec2 = vec2(130.0, 350.0);
const PACK: Vec2 = vec2(570.0, 320.0);
const HEAVY_RADIUS: f32 = 38.0;
const LARGEST_SMALL: f32 = 8.0;
const SPEED: f32 = 420.0;
const SHOT_SECONDS: f32 = 12.0;
/// A fast disc must not pass through another between two looks.
const LOOKS_A_STEP: u8 = 4;

pub struct BreakShot {
    /// The heavy one is first.
    discs: Vec<Disc>,
    age: f32,
    /// What this shot's collisions have added to the momentum, which leaves out the walls.
    momentum_gained: Option<Vec2>,
    first_energy: f32,
    random: Random,
}

fn energy(discs: &[Disc]) -> f32 {
    discs.iter().map(|disc| disc.mass * disc.velocity.length_squared() / 2.0).sum()
}

fn aim(context: &Context<Scene>) -> Vec2 {
    (context.pointer.unwrap_or(PACK) - TEE).normalize_or(Vec2::X)
}

impl BreakShot {
    pub fn new(context: &Context<Scene>, mut random: Random) -> Self {
        let heavy = Disc {
            position: TEE,
            velocity: aim(context) * SPEED,
            radius: HEAVY_RADIUS,
            mass: context.scene.heavy_mass,
        };
        // A sunflower's spiral packs any number evenly.
        let small = (0..context.scene.count(Mode::Collide)).map(|index| {
            let position = PACK
                + Vec2::from_angle(index as f32 * PI * (3.0 - 5_f32.sqrt()))
                    * 8.8
                    * (index as f32 + 0.5).sqrt();
            let radius = random.between(4.0, LARGEST_SMALL - 1.2);
            Disc { position, velocity: Vec2::ZERO, radius, mass: radius * radius / 30.0 }
        });
        let discs: Vec<_> = [heavy].into_iter().chain(small).collect();
        Self { first_energy: energy(&discs), discs, age: 0.0, momentum_gained: None, random }
    }

    fn collide(&mut self, answer: &Collide, restitution: f32) {
        let grid = Grid::covering(Vec2::ZERO, PAGE, 4.0 * LARGEST_SMALL).expect("it is small");
        let mut mesh = Mesh::new(grid, self.discs.len());
        self.discs.iter().enumerate().for_each(|(id, disc)| place(&mut mesh, id, disc.position));
        let mut gained = Vec2::ZERO;
        for id in 0..self.discs.len() {
            let Disc { position, radius, .. } = self.discs[id];
            for other in nearby(&mesh, position, radius + LARGEST_SMALL).filter(|&other| other > id)
            {
                let [one, other] =
                    self.discs.get_disjoint_mut([id, other]).expect("the ids differ");
                let Some(normal) = (answer.normal)(one, other) else { continue };
                let before = one.velocity * one.mass + other.velocity * other.mass;
                (answer.bounce)(one, other, normal, restitution);
                (answer.separate)(one, other, normal);
                gained += one.velocity * one.mass + other.velocity * other.mass - before;
            }
        }
        *self.momentum_gained.get_or_insert_default() += gained;
    }
}

impl Demo for BreakShot {
    fn step(&mut self, context: &Context<Scene>) {
        let dt = context.dt();
        self.age += dt;
        if self.age > SHOT_SECONDS {
            *self = Self::new(context, self.random.clone());
        }
        for _ in 0..LOOKS_A_STEP {
            for disc in &mut self.discs {
                let moved = disc.position + disc.velocity * dt / f32::from(LOOKS_A_STEP);
                let mut body = Body::new(moved, disc.velocity);
                Walls::inside(PAGE, disc.radius).inspect(|&walls| bounce(&mut body, walls, 1.0));
                (disc.position, disc.velocity) = (body.position, body.velocity);
            }
            let collide = |answer: &Collide| self.collide(answer, context.scene.restitution);
            if context.cast.call(collide).is_none() {
                self.momentum_gained = None;
            }
        }
    }

    fn bodies(&self) -> Vec<Body> {
        self.discs.iter().map(|disc| Body::new(disc.position, disc.velocity)).collect()
    }

    fn gauge(&self, _: &Context<Scene>) -> Option<(&'static str, f32)> {
        let off = self.momentum_gained?.length() / (self.discs[0].mass * SPEED);
        Some(("change in total momentum:", off))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context<Scene>, view: View) {
        canvas.arrow(TEE, TEE + aim(context) * 70.0, 2.0, MUTED.with_alpha(0.5));
        for disc in &self.discs[1..] {
            let heat = disc.velocity.length() / SPEED;
            let color = Color::hex(0x2F5FA8)
                .mix(SKY, 4.0 * heat)
                .mix(GOLD, 2.5 * heat - 0.6)
                .mix(EMBER, 1.5 * heat - 1.0);
            let tail = disc.position - disc.velocity * 0.05;
            canvas.line(disc.position, tail, disc.radius, color.with_alpha(0.25));
            canvas.disc(disc.position, disc.radius, color);
        }
        canvas.disc(self.discs[0].position, self.discs[0].radius, INK);
        let left = format!(
            "{:.0}% of the kinetic energy is left",
            100.0 * energy(&self.discs) / self.first_energy
        );
        let text = view.text(15.0);
        let (corner, width) = (PAGE - vec2(22.0, 19.0 + 1.4 * text), text_width(&left, text));
        panel(canvas, corner - vec2(width + 10.0, 6.0), corner + vec2(10.0, 6.0 + 1.4 * text));
        canvas.text_ending(corner, text, &left, GOLD);
    }

    fn head_start(&self) -> f32 {
        0.5
    }
}
