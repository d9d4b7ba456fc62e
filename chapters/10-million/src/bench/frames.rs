//! Whole frames, in which squares are born, fall, change their colour and die. Each side has its own
//! random numbers, so their pictures are only alike.

use std::array::from_fn;

use particle_draw::{Color, Instance};
use particle_model::{Vec2, vec2};
use particle_sketch::{
    Contender, Random,
    surface::{FIRST_FRAME, LibraryParticles, Points, Shower, Surface},
};

use crate::{
    sections::instances::Instances,
    sketch::{
        picture::PAGE,
        scene::Method,
        store::{Store, Usable},
    },
    support::plain::Particle,
    types::{Look, Motion},
};

/// No particle leaves the picture.
const SHOWER: Shower = Shower {
    centre: vec2(480.0, 280.0),
    area: vec2(700.0, 340.0),
    lifetime: [1.5, 2.5],
    speed: [20.0, 40.0],
    gravity: vec2(0.0, 12.0),
    size: 1.0,
    colors: [[1.0, 0.7, 0.0, 0.8], [1.0, 0.3, 0.4, 0.8], [0.7, 0.2, 0.8, 0.7]],
};
/// Adds exactly 1 to the red of each pixel that it covers, so a picture of it counts the particles.
const COUNTING: [[f32; 4]; 3] = [[1.0, 0.0, 0.0, 1.0 / 255.0]; 3];

enum Side {
    Peer(LibraryParticles),
    Ours(Box<Ours>),
}

struct Ours {
    usable: Usable,
    answer: Instances,
    store: Store,
    random: Random,
    look: Look,
    instances: Vec<Instance>,
    /// If it draws with these, and not by instancing.
    points: Option<Points>,
}

struct Runner {
    side: Side,
    count: usize,
    /// The part of a birth that is left from the last frame.
    carried: f32,
    surface: Surface,
    pixels: Vec<u8>,
    measures: Vec<(&'static str, f64)>,
}

pub fn contenders(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let ours = |points| {
        let answer = usable.instances.filter(|_| usable.has(Method::Lanes))?;
        let (store, random, instances) = (Store::default(), Random::new(1), Vec::new());
        Some(Side::Ours(Box::new(Ours {
            usable,
            answer,
            store,
            random,
            look: look(),
            instances,
            points,
        })))
    };
    let runner = |side| {
        let (surface, pixels, measures) = (Surface::new(PAGE), Vec::new(), Vec::new());
        let mut runner = Runner { side, count, carried: 0.0, surface, pixels, measures };
        runner.surface.begin();
        (0..(SHOWER.lifetime[1] / FIRST_FRAME) as usize + 10).for_each(|_| runner.frame(false));
        Box::new(runner) as _
    };
    let peer = Side::Peer(LibraryParticles::new(&SHOWER, count));
    [Some(peer), ours(None), ours(Some(Points::default()))]
        .into_iter()
        .flatten()
        .map(runner)
        .collect()
}

fn look() -> Look {
    let palette = from_fn(|shade| {
        let (half, along) = (shade / 128, (shade % 128) as f32 / 128.0);
        let (from, to) = (SHOWER.colors[half], SHOWER.colors[half + 1]);
        let [r, g, b, a] = from_fn(|channel| from[channel] + (to[channel] - from[channel]) * along);
        Color { r, g, b, a }.to_bytes()
    });
    Look { start_size: SHOWER.size, end_size: SHOWER.size, palette }
}

impl Ours {
    fn step(&mut self, births: usize) {
        let (random, Shower { centre, area, lifetime, speed, gravity, .. }) =
            (&mut self.random, SHOWER);
        self.store.fill_up(Method::Lanes, self.store.len() + births, || {
            let Vec2 { x, y } = centre + (vec2(random.unit(), random.unit()) - 0.5) * area;
            let velocity = random.heading() * random.between(speed[0], speed[1]);
            let lifetime = random.between(lifetime[0], lifetime[1]);
            (0, Particle::from_fields([x, y, velocity.x, velocity.y, 0.0, lifetime]))
        });
        let motion = Motion { kick: gravity * FIRST_FRAME, damping: 1.0, dt: FIRST_FRAME };
        self.store.step(&self.usable, Method::Lanes, motion);
    }
}

impl Runner {
    fn frame(&mut self, is_drawn: bool) {
        let mean_lifetime = SHOWER.lifetime[0].midpoint(SHOWER.lifetime[1]);
        let due = self.carried + self.count as f32 / mean_lifetime * FIRST_FRAME;
        self.carried = due.fract();
        match &mut self.side {
            Side::Peer(particles) => particles.frame(due as usize, is_drawn),
            Side::Ours(ours) => {
                ours.step(due as usize);
                if is_drawn {
                    (ours.answer.fill)(&mut ours.instances, &ours.store.columns, &ours.look);
                    match &mut ours.points {
                        Some(points) => points.draw(&ours.instances),
                        None => self.surface.draw(&ours.instances),
                    }
                }
            }
        }
        if is_drawn {
            self.surface.read(&mut self.pixels);
        }
    }

    /// It takes one more frame, because the peer does not tell its count.
    fn live(&mut self) -> f64 {
        self.surface.begin();
        if let Side::Peer(particles) = &mut self.side {
            particles.set_colors(COUNTING);
        }
        self.frame(matches!(self.side, Side::Peer(_)));
        match &mut self.side {
            Side::Ours(ours) => ours.store.len() as f64,
            Side::Peer(particles) => {
                particles.set_colors(SHOWER.colors);
                Surface::light(&self.pixels) / f64::from(4.0 * SHOWER.size * SHOWER.size)
            }
        }
    }
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        match &self.side {
            Side::Peer(_) => "macroquad-particles",
            Side::Ours(ours) if ours.points.is_some() => "points",
            Side::Ours(_) => "frame",
        }
    }

    fn sections(&self) -> &'static [&'static str] {
        if matches!(self.side, Side::Peer(_)) { &[] } else { &["columns", "lanes", "instances"] }
    }

    /// The driver's first frame after another contender's is slower, so it is not timed for anybody.
    fn prepare(&mut self) {
        self.surface.begin();
        self.frame(true);
        self.surface.begin();
    }

    fn round(&mut self) -> u64 {
        self.frame(true);
        self.count as u64
    }

    fn finish(&mut self) {
        let of_picture = Surface::measures(&self.pixels);
        self.measures = [("the number of live particles", self.live())].into();
        self.measures.extend(of_picture);
    }

    fn fingerprints(&self) -> Vec<u64> {
        Vec::new()
    }

    fn measures(&self) -> Vec<(&'static str, f64)> {
        self.measures.clone()
    }

    fn tolerance(&self) -> f64 {
        Surface::tolerance(self.count)
    }
}
