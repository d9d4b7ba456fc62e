//! Points in a disc, a ring, a cone and a bell curve. A few are sampled anew in each step.

use std::{collections::VecDeque, f32::consts::FRAC_PI_2};

use particle_draw::{Canvas, Color};
use particle_model::{Body, Vec2, vec2};
use particle_sketch::{MUTED, Random, SKY, View};

use crate::sketch::{
    atlas::Picture,
    demo::{Cadence, Demo, EMBER, FAINT, GOLD, Gauge, Numbers, PANEL, World},
    methods::Area,
    painter::{Painter, light},
};

const RADIUS: f32 = 92.0;
/// The seconds for which a point stays.
const LIFE: f32 = 2.5;
const PLACES: [(&str, Vec2, Color); 4] = [
    ("disc", vec2(125.0, 125.0), GOLD),
    ("ring", vec2(350.0, 125.0), SKY),
    ("cone", vec2(125.0, 350.0), EMBER),
    ("bell", vec2(350.0, 350.0), Color::hex(0x9BE59B)),
];

pub struct Scatter {
    random: Random,
    cadence: Cadence,
    /// The `u` and `v` of each point, oldest first. All four shapes use the same.
    samples: VecDeque<[f32; 2]>,
}

/// Each with the point of the panel that is its (0, 0).
fn areas(world: &World<'_>) -> [(Area, Vec2); 4] {
    let (scene, [disc, ring, cone, bell]) =
        (&world.scene.shapes, PLACES.map(|(_, middle, _)| middle));
    let direction = world.pointer.map_or(-FRAC_PI_2, |pointer| (pointer - cone).to_angle());
    // A narrow cone has room to be longer, with its tip away from the middle.
    let back = 0.9 * RADIUS * (1.0 - (scene.half_angle - 0.5) / 0.7).clamp(0.0, 1.0);
    let tip = cone - Vec2::from_angle(direction) * back;
    [
        (Area::Disc { radius: RADIUS }, disc),
        (Area::Ring { inner: scene.inner * RADIUS, outer: RADIUS }, ring),
        (Area::Cone { radius: RADIUS + 0.9 * back, direction, half_angle: scene.half_angle }, tip),
        (Area::Bell { deviation: RADIUS / 2.8 }, bell),
    ]
}

impl Scatter {
    pub fn new(random: Random) -> Self {
        Self { random, cadence: Cadence::default(), samples: VecDeque::new() }
    }

    fn points(
        &self,
        world: &World<'_>,
        (area, origin): (Area, Vec2),
    ) -> impl Iterator<Item = Vec2> {
        let samples = Vec::from_iter(self.samples.iter().copied());
        world.methods.points(area, &samples).into_iter().map(move |point| origin + point)
    }
}

fn outline(canvas: &mut Canvas, area: Area, origin: Vec2) {
    let radii = match area {
        Area::Disc { radius } => [radius / 2.0, radius],
        Area::Ring { inner, outer } => [inner, outer],
        Area::Bell { deviation } => [deviation, 2.0 * deviation],
        Area::Cone { radius, direction, half_angle } => {
            let rim = (-12..=12).map(|part| direction + half_angle * part as f32 / 12.0);
            let rim = rim.map(|angle| origin + Vec2::from_angle(angle) * radius);
            return canvas.outline(&Vec::from_iter(rim.chain([origin])), 1.5, FAINT);
        }
    };
    radii.into_iter().for_each(|radius| canvas.ring(origin, radius, 1.5, FAINT));
}

impl Demo for Scatter {
    fn step(&mut self, world: &World<'_>) {
        let count = world.scene.shapes.count;
        let missing = count.saturating_sub(self.samples.len());
        for _ in 0..missing + self.cadence.births(count as f32 / LIFE, world.dt) {
            self.samples.push_back([self.random.unit(), self.random.unit()]);
        }
        self.samples.drain(..self.samples.len() - count);
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas) {
        let mut painter = Painter::new(PANEL);
        for ((area, origin), (name, middle, color)) in areas(world).into_iter().zip(PLACES) {
            outline(canvas, area, origin);
            canvas.text(middle - vec2(115.0, 118.0), view.text(16.0), name, MUTED);
            for point in self.points(world, (area, origin)) {
                painter.square(Picture::Dot, point, 1.8, light(color.with_alpha(0.7)));
            }
        }
        painter.paint(canvas);
    }

    fn numbers(&self, world: &World<'_>) -> Vec<Numbers> {
        let points = areas(world).into_iter().flat_map(|area| self.points(world, area));
        points
            .map(|point| Numbers { body: Body::new(point, Vec2::ZERO), ..Numbers::default() })
            .collect()
    }

    /// The disc's inner circle has a quarter of its area.
    fn gauge(&self, world: &World<'_>) -> Option<Gauge> {
        let disc @ (_, middle) = areas(world)[0];
        let near = self.points(world, disc).filter(|point| point.distance(middle) < RADIUS / 2.0);
        Some(Gauge::percent("in the disc's middle", near.count(), self.samples.len()))
    }

    fn head_start(&self) -> f32 {
        1.0
    }
}
