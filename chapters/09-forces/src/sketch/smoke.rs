//! Three plumes in a wind that is the curl of noise, painted as light.

use fastnoise_lite::FastNoiseLite;
use particle_draw::{Canvas, Color, Image};
use particle_model::{Body, Vec2, exp, vec2};
use particle_sketch::{Context, MUTED, NIGHT, Quads, Random, View};

use super::{
    demo::{Demo, PAGE},
    scene::{Mode, Scene},
};
use crate::sections::flow::Flow;

const LIFETIME: f32 = 7.0;
const PLUMES: [(f32, u32); 3] = [(400.0, 0xFF5A1F), (480.0, 0x20D890), (560.0, 0x3C6CFF)];
/// The light is painted this many times smaller than the page, and enlarged.
const COARSENESS: f32 = 2.0;
const SOURCE_RADIUS: f32 = 64.0;
const REACH: f32 = 2.0;
const ARROW_SPACING: usize = 40;

pub struct Smoke {
    puffs: Vec<Body>,
    noise: FastNoiseLite,
    random: Random,
    seconds: f32,
}

fn arrow_places() -> impl Iterator<Item = Vec2> {
    let along =
        |side: f32| (ARROW_SPACING / 2..side as usize).step_by(ARROW_SPACING).map(|at| at as f32);
    along(PAGE.y).flat_map(move |y| along(PAGE.x).map(move |x| vec2(x, y)))
}

impl Smoke {
    pub fn new(context: &Context<Scene>, mut random: Random) -> Self {
        let mut noise = FastNoiseLite::with_seed(random.between(0.0, 1e6) as i32);
        noise.set_frequency(Some(1.0));
        let count = context.scene.count(Mode::Flow);
        let mut smoke = Self { puffs: Vec::new(), noise, random, seconds: 0.0 };
        // Each waits its turn, unless a comparison has no time for that.
        let wait = if context.cast.is_scripted() { 0.0 } else { LIFETIME / count.max(1) as f32 };
        smoke.puffs = (0..count)
            .map(|index| Body { age: -wait * index as f32, ..smoke.newborn(index) })
            .collect();
        smoke
    }

    fn newborn(&mut self, index: usize) -> Body {
        let source = vec2(PLUMES[index % PLUMES.len()].0, PAGE.y - 40.0);
        Body::new(
            source + self.random.heading() * SOURCE_RADIUS * self.random.between(0.0, 1.0).sqrt(),
            Vec2::ZERO,
        )
    }

    /// A tilted plane makes the steady wind, noise the eddies, and a hill under the pointer a whirl.
    fn height(&self, context: &Context<Scene>, at: Vec2) -> f32 {
        let (scene, noise) = (&context.scene, &self.noise);
        let scaled = at / (2.0 * scene.eddy) - scene.wind * self.seconds / (5.0 * scene.eddy);
        let hills = noise.get_noise_2d(scaled.x, scaled.y)
            + 0.3 * noise.get_noise_2d(2.3 * scaled.x + 0.2 * self.seconds, 2.3 * scaled.y);
        let whirl = context
            .pointer
            .map_or(0.0, |pointer| 16_000.0 * exp(-at.distance_squared(pointer) / 8000.0));
        scene.wind.perp_dot(at) + 0.6 * scene.swirl * scene.eddy * hills + whirl
    }

    fn wind(&self, context: &Context<Scene>, answer: &Flow, at: Vec2) -> Vec2 {
        (answer.curl)(&|at| self.height(context, at), at, REACH)
    }

    fn arrows(&self, context: &Context<Scene>) -> Option<Vec<(Vec2, Vec2)>> {
        context.cast.call(|answer: &Flow| {
            arrow_places().map(|at| (at, self.wind(context, answer, at))).collect()
        })
    }

    fn alive(&self) -> impl Iterator<Item = (&Body, Color)> {
        let colors = PLUMES.iter().map(|plume| Color::hex(plume.1)).cycle();
        self.puffs
            .iter()
            .zip(colors)
            .filter(|(puff, _)| puff.age >= 0.0 && puff.position.is_finite())
    }

    fn light(&self, context: &Context<Scene>, answer: &Flow) -> Image {
        let (width, height) = ((PAGE.x / COARSENESS) as usize, (PAGE.y / COARSENESS) as usize);
        let mut light = vec![[NIGHT.r, NIGHT.g, NIGHT.b]; width * height];
        let strength = 1100.0 / (self.puffs.len() as f32).max(1100.0);
        for (puff, color) in self.alive() {
            let share = puff.age / LIFETIME;
            let (centre, radius) = (
                puff.position / COARSENESS,
                context.scene.puff_radius * (1.0 + share) / COARSENESS,
            );
            let opacity = strength * (0.25 + 3.0 * share).min(1.0) * (2.5 * (1.0 - share)).min(1.0);
            let (min, max) = (centre - radius + 0.5, centre + radius + 0.5);
            for y in min.y as usize..(max.y as usize).min(height) {
                for x in min.x as usize..(max.x as usize).min(width) {
                    let softness = (answer.softness)(
                        (vec2(x as f32, y as f32) + 0.5).distance_squared(centre).sqrt() / radius,
                    );
                    let pixel = &mut light[y * width + x];
                    *pixel =
                        (answer.add_light)(*pixel, [color.r, color.g, color.b], opacity * softness);
                }
            }
        }
        Image::from_fn(width as u16, height as u16, |index| light[index].into()).smoothed()
    }
}

impl Demo for Smoke {
    fn step(&mut self, context: &Context<Scene>) {
        let dt = context.dt();
        self.seconds += dt;
        let mut puffs = std::mem::take(&mut self.puffs);
        let blown = context.cast.call(|answer: &Flow| {
            for puff in puffs.iter_mut().filter(|puff| puff.age >= 0.0) {
                // The wind half way along the step keeps a puff on its contour far better.
                puff.velocity =
                    self.wind(context, answer, puff.position + puff.velocity * dt / 2.0);
            }
        });
        self.puffs = puffs;
        for index in 0..self.puffs.len() {
            let puff = &mut self.puffs[index];
            if puff.age >= 0.0 {
                puff.position +=
                    if blown.is_some() { puff.velocity } else { context.scene.wind } * dt;
            }
            puff.age += dt;
            if puff.age >= LIFETIME {
                self.puffs[index] = Body { age: puff.age - LIFETIME, ..self.newborn(index) };
            }
        }
    }

    fn bodies(&self) -> Vec<Body> {
        self.puffs.clone()
    }

    /// What flows out of a small square around each arrow, against all that flows through its sides.
    fn gauge(&self, context: &Context<Scene>) -> Option<(&'static str, f32)> {
        let (mut lost, mut through) = (0.0, f32::MIN_POSITIVE);
        for at in arrow_places().step_by(7) {
            let out = |way: Vec2| {
                context
                    .cast
                    .call(|answer: &Flow| self.wind(context, answer, at + way * REACH).dot(way))
            };
            let sides = [out(Vec2::X)?, out(Vec2::Y)?, out(Vec2::NEG_X)?, out(Vec2::NEG_Y)?];
            lost += sides.iter().sum::<f32>().abs();
            through += sides.iter().map(|side| side.abs()).sum::<f32>();
        }
        Some(("inflow and outflow differ by", lost / through))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context<Scene>, _: View) {
        match context.cast.call(|answer: &Flow| self.light(context, answer)) {
            Some(image) => canvas.image(Vec2::ZERO, PAGE, image),
            None => {
                let mut dots = Quads::default();
                self.alive().for_each(|(puff, color)| dots.square(puff.position, 1.0, color));
                dots.paint(canvas, particle_draw::Sprite::Square);
            }
        }
        for (at, wind) in self.arrows(context).unwrap_or_default() {
            let half = (wind * 0.07).clamp_length_max(16.0);
            canvas.arrow(at - half, at + half, 1.2, MUTED.with_alpha(0.3));
        }
    }

    fn head_start(&self) -> f32 {
        5.0
    }
}
