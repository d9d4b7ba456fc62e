//! A flock that keeps clear of the edges and of a hawk, which follows the pointer.

use particle_draw::{Canvas, Color};
use particle_model::{
    Body, Vec2,
    mesh::{Grid, Mesh, place},
    vec2,
};
use particle_sketch::{Context, INK, Random, SKY, View};

use super::{
    demo::{Demo, EMBER, GOLD, PAGE},
    scene::{Mode, Scene},
};
use crate::{sections::flock::Flock, types::Bird};

const MARGIN: f32 = 70.0;
const FEAR_RADIUS: f32 = 90.0;
/// The acceleration for each pixel that a bird is into the margin.
const TURN_BACK: f32 = 10.0;
/// The acceleration right at the hawk.
const FLEE: f32 = 1400.0;

pub struct Birds {
    birds: Vec<Bird>,
    hawk: Bird,
    seconds: f32,
}

fn mesh_of(birds: &[Bird]) -> Mesh {
    let mut mesh =
        Mesh::new(Grid::covering(Vec2::ZERO, PAGE, 30.0).expect("it is small"), birds.len());
    birds.iter().enumerate().for_each(|(id, bird)| place(&mut mesh, id, bird.position));
    mesh
}

/// `None` while the section is unwritten.
fn stepped(birds: &[Bird], context: &Context<Scene>) -> Option<Vec<Bird>> {
    let (mut after, scene) = (birds.to_vec(), &context.scene);
    context.cast.call(|answer: &Flock| {
        (answer.step)(&mut after, &mesh_of(birds), &scene.habits, context.dt())
    })?;
    Some(after)
}

fn dart(canvas: &mut Canvas, bird: Bird, size: f32, color: Color) {
    let ahead = bird.velocity.normalize_or(Vec2::X) * size;

    let [left, right] = [0.55, -0.55].map(|side| bird.position - ahead * 0.6 + ahead.perp() * side);
    canvas.triangle([bird.position + ahead, left, right], color);
}

impl Birds {
    pub fn new(context: &Context<Scene>, mut random: Random) -> Self {
        let speed = context.scene.habits.slowest.midpoint(context.scene.habits.fastest);
        let bird = |_| {
            let position = vec2(
                random.between(MARGIN, PAGE.x - MARGIN),
                random.between(MARGIN, PAGE.y - MARGIN),
            );
            Bird { position, velocity: random.heading() * speed }
        };
        Self {
            birds: (0..context.scene.count(Mode::Flock)).map(bird).collect(),
            hawk: Bird { position: PAGE / 2.0, velocity: Vec2::X },
            seconds: 0.0,
        }
    }
}

impl Demo for Birds {
    fn step(&mut self, context: &Context<Scene>) {
        let dt = context.dt();
        self.seconds += dt;
        let patrol = PAGE / 2.0
            + vec2(330.0, 170.0)
                * Vec2::from([0.35, 0.7].map(|pace| Vec2::from_angle(pace * self.seconds).y));
        let next = self.hawk.position.move_towards(context.pointer.unwrap_or(patrol), 400.0 * dt);
        self.hawk = Bird {
            position: next,
            velocity: (next - self.hawk.position).normalize_or(self.hawk.velocity),
        };
        for bird in &mut self.birds {
            // The nearest point of a box with round ends, so that the flock wheels and meets no corner.
            let radius = PAGE.y / 2.0 - MARGIN;
            let spine =
                vec2(bird.position.x.clamp(PAGE.y / 2.0, PAGE.x - PAGE.y / 2.0), PAGE.y / 2.0);
            let inside = spine + (bird.position - spine).clamp_length_max(radius);
            let away = bird.position - self.hawk.position;
            let fear = (1.0 - away.length() / FEAR_RADIUS).max(0.0);
            bird.velocity += ((inside - bird.position) * TURN_BACK
                + away.normalize_or_zero() * fear * FLEE)
                * dt;
        }
        match stepped(&self.birds, context) {
            Some(after) => self.birds = after,
            None => self.birds.iter_mut().for_each(|bird| {
                bird.velocity = bird.velocity.clamp_length_max(context.scene.habits.fastest);
                bird.position += bird.velocity * dt;
            }),
        }
    }

    fn bodies(&self) -> Vec<Body> {
        self.birds.iter().map(|bird| Body::new(bird.position, bird.velocity)).collect()
    }

    /// Takes the next step twice, with the list each way round.
    fn gauge(&self, context: &Context<Scene>) -> Option<(&'static str, f32)> {
        let backwards: Vec<_> = self.birds.iter().rev().copied().collect();
        let (one, other) = (stepped(&self.birds, context)?, stepped(&backwards, context)?);
        let pairs = one.iter().zip(other.iter().rev());
        let gaps = pairs.map(|(one, other)| one.velocity.distance(other.velocity));
        let off = gaps.fold(0.0, f32::max) / context.scene.habits.fastest.max(1.0);
        Some(("effect of the list's order:", off))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context<Scene>, _: View) {
        for &bird in &self.birds {
            let heading = bird.velocity.normalize_or_zero();
            let color =
                SKY.mix(GOLD, 0.5 + 0.5 * heading.x).mix(Color::hex(0xD7A6FF), 0.6 * heading.y);
            dart(canvas, bird, 6.0, color);
        }
        if let Some(&first) = self.birds.first() {
            canvas.ring(first.position, context.scene.habits.sight, 1.5, INK.with_alpha(0.8));
            dart(canvas, first, 8.0, INK);
        }
        dart(canvas, self.hawk, 18.0, EMBER);
    }

    fn head_start(&self) -> f32 {
        4.0
    }
}
