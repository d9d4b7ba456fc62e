//! A flame, above a chart of the size and the colour that its particles have during their lives.

use particle_draw::Canvas;
use particle_model::{Body, Vec2, step, vec2};
use particle_sketch::{INK, MUTED, Random, View};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{
            Cadence, Demo, FAINT, Gauge, Numbers, PANEL, World, forces, particle, remove_dead,
            time_of,
        },
        naive::covering,
        painter::{Painter, light},
        style::key,
    },
    types::{Key, Look, Particle},
};

/// A blue base, a wide yellow body and red tips. Then each particle suddenly becomes a small spark.
const KEYS: [Key; 6] = [
    key(0.04, 26.0, 0x4A78FF, 0.3),
    key(0.2, 44.0, 0xFFA038, 0.24),
    key(0.42, 38.0, 0xFF6A1A, 0.3),
    key(0.7, 18.0, 0xC8240C, 0.2),
    key(0.7, 5.0, 0xFFE9A0, 1.0),
    key(0.96, 3.0, 0xFF5A1F, 0.2),
];
const BURNER: Vec2 = vec2(230.0, 322.0);
/// The top left and the bottom right of the chart.
const CHART: [Vec2; 2] = [vec2(20.0, 362.0), vec2(440.0, 422.0)];
const CHART_BARS: usize = 140;

pub struct Flame {
    random: Random,
    cadence: Cadence,
    particles: Vec<Particle>,
    /// Counted only in a comparison.
    steps: Option<u16>,
}

impl Flame {
    pub fn new(random: Random, is_scripted: bool) -> Self {
        Self {
            random,
            cadence: Cadence::default(),
            particles: Vec::new(),
            steps: is_scripted.then_some(0),
        }
    }

    fn looks(&self, world: &World<'_>) -> Vec<Look> {
        let times: Vec<_> = self.particles.iter().map(time_of).collect();
        world.methods.looks(&KEYS, world.scene.curves.entries, &times)
    }
}

/// The point of the chart for a size at a time.
fn place(time: f32, size: f32) -> Vec2 {
    let [min, max] = CHART;
    vec2(min.x + (max.x - min.x) * time, (max.y - 1.3 * size).clamp(min.y - 8.0, max.y))
}

/// For a comparison: two marks that cross the chart, from before birth until after death. The first
/// is from `sample`, and the second is from the table.
fn marks(world: &World<'_>, steps: u16) -> Vec<Numbers> {
    let (methods, time) = (world.methods, (f32::from(steps) - 4.0) / 20.0);
    let looks = [
        methods.sampled(&KEYS, &[time]),
        methods.looks(&KEYS, world.scene.curves.entries, &[time]),
    ];
    let mark = |Look { size, color }| {
        let body = Body { age: time, ..Body::new(place(time.clamp(0.0, 1.0), size), Vec2::ZERO) };
        Numbers { body, size, color: color.to_array(), ..Numbers::default() }
    };
    looks.into_iter().flatten().map(mark).collect()
}

/// The bars are from the table, and the line is from `sample`.
fn chart(world: &World<'_>, view: View, canvas: &mut Canvas) {
    let [min, max] = CHART;
    let times: Vec<_> = (0..=CHART_BARS).map(|bar| bar as f32 / CHART_BARS as f32).collect();
    let half = (max.x - min.x) / CHART_BARS as f32 / 2.0;
    let mut painter = Painter::new(PANEL);
    for (&time, look) in
        times.iter().zip(world.methods.looks(&KEYS, world.scene.curves.entries, &times))
    {
        let Vec2 { x, y } = place(time, look.size);
        let corners =
            [vec2(x - half, y), vec2(x + half, y), vec2(x + half, max.y), vec2(x - half, max.y)];
        let solid = Picture::Dot.region().into_iter().sum::<Vec2>() / 2.0;
        painter.quad(corners, [solid; 2], covering(look.color.with_alpha(look.color.a.sqrt())));
    }
    painter.paint(canvas);
    let sampled = times.iter().zip(world.methods.sampled(&KEYS, &times));
    let line: Vec<_> = sampled.map(|(&time, look)| place(time, look.size)).collect();
    line.windows(2).for_each(|ends| canvas.line(ends[0], ends[1], 1.5, INK));
    canvas.line(min.with_y(max.y), max, 1.5, FAINT);
    KEYS.iter().for_each(|key| canvas.ring(place(key.time, key.look.size), 4.5, 1.5, INK));
    if !view.is_compact {
        canvas.text(vec2(min.x, max.y + 8.0), 16.0, "birth", MUTED);
        canvas.text(vec2(min.x + 130.0, max.y + 8.0), 16.0, "size and colour", MUTED);
        canvas.text_ending(max + vec2(0.0, 8.0), 16.0, "death", MUTED);
    }
}

impl Demo for Flame {
    fn step(&mut self, world: &World<'_>) {
        self.particles
            .iter_mut()
            .for_each(|one| step(&mut one.body, forces(-200.0, 0.5), world.dt));
        self.steps.iter_mut().for_each(|steps| *steps += 1);
        remove_dead(&mut self.particles);
        let burner = world.pointer.map_or(BURNER, |pointer| BURNER.with_x(pointer.x));
        for _ in 0..self.cadence.births(world.scene.curves.rate, world.dt) {
            let random = &mut self.random;
            let across = random.between(-1.0, 1.0);
            let velocity =
                vec2(random.between(-24.0, 24.0) - 22.0 * across, random.between(-150.0, -100.0));
            let body = Body::new(burner + vec2(46.0 * across, random.between(-4.0, 4.0)), velocity);
            self.particles.push(particle(0, body, random.between(1.0, 1.45), 0.0));
        }
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas) {
        let mut painter = Painter::new(PANEL);
        for (one, look) in self.particles.iter().zip(self.looks(world)) {
            painter.square(Picture::Soft, one.body.position, look.size, light(look.color));
        }
        painter.paint(canvas);
        chart(world, view, canvas);
    }

    fn numbers(&self, world: &World<'_>) -> Vec<Numbers> {
        if let Some(steps) = self.steps {
            return marks(world, steps);
        }
        let both = self.particles.iter().zip(self.looks(world));
        both.map(|(one, Look { size, color })| Numbers {
            size,
            color: color.to_array(),
            ..Numbers::of(one)
        })
        .collect()
    }

    fn gauge(&self, world: &World<'_>) -> Option<Gauge> {
        let largest = self.looks(world).iter().map(|look| look.size).fold(0.0, f32::max);
        Some(Gauge { what: "largest size", value: largest, unit: " pixels" })
    }

    fn head_start(&self) -> f32 {
        1.5
    }
}
