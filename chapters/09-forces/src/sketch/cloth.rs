//! A cloth in gusts, a slack line with a box on it, and a rope whose end follows the pointer.

use particle_draw::{Canvas, Color};
use particle_model::{Body, Vec2, pow, vec2};
use particle_sketch::{Context, INK, SKY, View};

use super::{
    demo::{Demo, EMBER, GOLD},
    scene::{Mode, Scene},
};
use crate::{
    sections::rope::Rope,
    types::{Link, Point},
};

const CLOTH_CORNER: Vec2 = vec2(70.0, 130.0);
const CLOTH_WIDTH: f32 = 405.0;
const HAND: Vec2 = vec2(830.0, 130.0);
/// In pixels a second, so that a jump of the pointer does not crack the rope like a whip.
const HAND_SPEED: f32 = 900.0;
/// The share of its speed that a point keeps after a second.
const KEPT: f32 = 0.6;

pub struct Cloth {
    points: Vec<Point>,
    links: Vec<Link>,
    /// The cloth's points come first.
    columns: usize,
    rows: usize,
    /// The first link that is not the cloth's.
    first_rope_link: usize,
    hand: usize,
    dt: f32,
    seconds: f32,
}

impl Cloth {
    pub fn new(context: &Context<Scene>) -> Self {
        let columns = context.scene.count(Mode::Rope);
        let (rows, spacing) = ((columns * 3 / 4).max(2), CLOTH_WIDTH / (columns - 1) as f32);
        let mut cloth = Self {
            points: Vec::new(),
            links: Vec::new(),
            columns,
            rows,
            first_rope_link: 0,
            hand: 0,
            dt: context.dt(),
            seconds: 0.0,
        };
        for (row, column) in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            let is_pinned = row == 0 && (column % 3 == 0 || column == columns - 1);
            let index =
                cloth.add(CLOTH_CORNER + vec2(column as f32, row as f32) * spacing, is_pinned);
            (column > 0).then(|| cloth.join(index - 1, index));
            (row > 0).then(|| cloth.join(index - columns, index));
        }
        cloth.first_rope_link = cloth.links.len();
        let pieces = columns.div_ceil(4);
        let left = cloth.add(vec2(540.0, 150.0), true);
        let middle = cloth.rope(left, vec2(650.0, 230.0), pieces);
        let right = cloth.rope(middle, vec2(760.0, 150.0), pieces);
        cloth.points[right].is_pinned = true;
        let hook = cloth.rope(middle, vec2(740.0, 300.0), pieces);
        cloth.hang_box(hook);
        cloth.hand = cloth.add(HAND, true);
        cloth.rope(cloth.hand, vec2(780.0, 490.0), 2 * pieces);
        cloth
    }

    fn add(&mut self, position: Vec2, is_pinned: bool) -> usize {
        self.points.push(Point { is_pinned, ..Point::at(position) });
        self.points.len() - 1
    }

    fn join(&mut self, one: usize, other: usize) {
        let length = self.points[one].position.distance(self.points[other].position);
        self.links.push(Link { one, other, length });
    }

    /// Gives the index of its end.
    fn rope(&mut self, from: usize, to: Vec2, pieces: usize) -> usize {
        let start = self.points[from].position;
        (1..=pieces).fold(from, |last, piece| {
            let next = self.add(start.lerp(to, piece as f32 / pieces as f32), false);
            self.join(last, next);
            next
        })
    }

    /// Six links make four points rigid.
    fn hang_box(&mut self, hook: usize) {
        let at = self.points[hook].position;
        let [a, b, c] =
            [Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| self.add(at + corner * 54.0, false));
        for (one, other) in [(hook, a), (a, b), (b, c), (c, hook), (hook, b), (a, c)] {
            self.join(one, other);
        }
    }

    fn stretch(&self, link: &Link) -> f32 {
        (self.points[link.one].position.distance(self.points[link.other].position) / link.length
            - 1.0)
            .abs()
    }
}

impl Demo for Cloth {
    fn step(&mut self, context: &Context<Scene>) {
        self.seconds += context.dt();
        let (scene, time, dt) = (&context.scene, self.seconds, context.dt());
        // A point's speed is in its last move, which a new length of step must scale too.
        let kept = pow(KEPT, dt) * dt / std::mem::replace(&mut self.dt, dt);
        let wave = |phase: f32| Vec2::from_angle(phase).y;
        for (index, point) in
            self.points.iter_mut().enumerate().filter(|(_, point)| !point.is_pinned)
        {
            let Vec2 { x, y } = point.position;
            let gust = 0.35 * wave(0.9 * time) + 0.65 * wave(2.3 * time - x / 60.0 - y / 90.0);
            let push = if index < self.rows * self.columns {
                vec2(gust * scene.gusts, 0.0)
            } else {
                Vec2::ZERO
            };
            point.previous =
                point.position - (point.position - point.previous) * kept - push * dt * dt;
        }
        let target = context.pointer.unwrap_or(HAND + vec2(40.0 * wave(2.0 * time), 0.0));
        let hand = &mut self.points[self.hand];
        *hand = Point {
            is_pinned: true,
            ..Point::at(hand.position.move_towards(target, HAND_SPEED * dt))
        };
        let mut points = self.points.clone();
        let step = |answer: &Rope| {
            (answer.step)(&mut points, &self.links, scene.gravity, dt, scene.passes)
        };
        if context.cast.call(step).is_some() {
            self.points = points;
        }
    }

    fn bodies(&self) -> Vec<Body> {
        self.points
            .iter()
            .map(|point| Body::new(point.position, (point.position - point.previous) / self.dt))
            .collect()
    }

    fn gauge(&self, context: &Context<Scene>) -> Option<(&'static str, f32)> {
        context.cast.call(|answer: &Rope| (answer.step)(&mut [], &[], Vec2::ZERO, 0.0, 0))?;
        let sum: f32 = self.links.iter().map(|link| self.stretch(link)).sum();
        Some(("mean error in link length:", sum / self.links.len() as f32))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context<Scene>, _: View) {
        let at = |index: usize| self.points[index].position;
        for index in (0..(self.rows - 1) * self.columns)
            .filter(|index| index % self.columns != self.columns - 1)
        {
            let [a, b, c, d] =
                [index, index + 1, index + self.columns + 1, index + self.columns].map(at);
            // A square that leans is lit or shaded, which shows the folds.
            let lean = (d - a).normalize_or_zero().x - (b - a).normalize_or_zero().y;
            let color = Color::hex(0x10284F).mix(Color::hex(0x3C8CD8), 0.4 + 1.2 * lean);
            canvas.triangle([a, b, c], color);
            canvas.triangle([a, c, d], color);
        }
        for (index, link) in self.links.iter().enumerate() {
            let (color, width) =
                if index < self.first_rope_link { (SKY.with_alpha(0.7), 1.0) } else { (GOLD, 3.0) };
            let strain = (self.stretch(link) * 8.0).min(1.0);
            canvas.line(at(link.one), at(link.other), width + strain, color.mix(EMBER, strain));
        }
        for (index, point) in self.points.iter().enumerate() {
            if point.is_pinned {
                canvas.rectangle(point.position - 4.0, point.position + 4.0, INK);
            } else if index >= self.rows * self.columns {
                canvas.disc(point.position, 3.5, GOLD);
            }
        }
    }

    fn head_start(&self) -> f32 {
        1.6
    }
}
