//! Squares of two pixels, drawn off the screen. They lie on whole pixels, so that every way of drawing
//! them must give exactly the same picture.

use particle_check::unit;
use particle_draw::{Color, Instance};
use particle_model::vec2;
use particle_sketch::{Contender, surface::Surface};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::{
    Look,
    plain::Particle,
    sketch::{
        picture::{PAGE, look},
        scene::{Method, Scene},
        store::{Kit, Store},
    },
};

/// How much older a particle is for each place further on in the palette.
const AGE_A_SHADE: f32 = 1024.0;

/// What a contender has to draw, and what it draws on.
struct Easel {
    store: Store,
    look: Look,
    instances: Vec<Instance>,
    surface: Surface,
    pixels: Vec<u8>,
}

type Work = Box<dyn FnMut(&mut Easel)>;

struct Runner {
    name: &'static str,
    sections: &'static [&'static str],
    easel: Easel,
    measured: Work,
    afterwards: fn(&mut Easel),
}

impl Easel {
    /// They are at rest, and far too long-lived to die.
    fn new(count: usize) -> Self {
        let (mut store, mut rng) = (Store::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        store.fill_up(Method::Columns, count, || {
            let at = (vec2(unit(&mut rng), unit(&mut rng)) * PAGE).round();
            (
                0,
                Particle::from_fields([
                    at.x,
                    at.y,
                    0.0,
                    0.0,
                    ((unit(&mut rng) * 200.0).floor() + 0.5) * AGE_A_SHADE,
                    256.0 * AGE_A_SHADE,
                ]),
            )
        });
        let look = look(&Scene { sizes: [1.0; 2], ..Scene::with_count(count) }, Color::to_bytes);
        Self { store, look, instances: Vec::new(), surface: Surface::new(PAGE), pixels: Vec::new() }
    }

    fn upload(&mut self, kit: Kit) {
        kit.instances
            .inspect(|answer| (answer.fill)(&mut self.instances, &self.store.columns, &self.look));
        self.surface.upload(&self.instances);
    }

    /// Here all squares have one size and one lifetime, so the peer need not work out a share.
    fn draw_rectangles(&mut self) {
        let (columns, size) = (&self.store.columns, self.look.start_size);
        for (index, age) in columns.age.iter().enumerate() {
            let position = vec2(columns.x[index], columns.y[index]);
            let color = self.look.palette[(age / AGE_A_SHADE) as usize];
            Surface::rectangle(Instance { position, size, color });
        }
    }

    fn read(&mut self) {
        self.surface.read(&mut self.pixels);
    }

    fn draw_and_read(&mut self) {
        self.surface.draw_uploaded();
        self.read();
    }
}

/// From the columns until the library has the squares. Neither side's draw calls are measured.
pub fn submitters(count: usize, kit: Kit) -> Vec<Box<dyn Contender>> {
    let rectangles = Runner {
        name: "rectangles",
        sections: &[],
        easel: Easel::new(count),
        measured: Box::new(Easel::draw_rectangles),
        afterwards: Easel::read,
    };
    let instances = kit.instances.map(|_| Runner {
        name: "instances",
        sections: &["instances"],
        easel: Easel::new(count),
        measured: Box::new(move |easel| easel.upload(kit)),
        afterwards: Easel::draw_and_read,
    });
    [rectangles].into_iter().chain(instances).map(|runner| Box::new(runner) as _).collect()
}

/// From the step until the last pixel is drawn.
#[cfg(feature = "bench")]
pub fn whole_frames(count: usize, kit: Kit) -> Vec<Box<dyn Contender>> {
    const COLOR: [u8; 4] = [255, 51, 0, 255];
    let easel = || {
        let easel = Easel::new(count);
        Easel { look: Look { palette: [COLOR; 256], ..easel.look }, ..easel }
    };
    let theirs = easel();
    let squares: Vec<_> = theirs
        .store
        .positions()
        .map(|position| Instance { position, size: 1.0, color: COLOR })
        .collect();
    let mut particles = particle_sketch::surface::LibraryParticles::new(&squares);
    let measured = Box::new(move |easel: &mut Easel| {
        particles.step_and_draw();
        easel.read();
    });
    let library = Runner {
        name: "macroquad-particles",
        sections: &[],
        easel: theirs,
        measured,
        afterwards: |_| (),
    };

    let motion = crate::Motion { kick: vec2(0.0, 0.0), ..Scene::with_count(count).motion() };
    let measured = Box::new(move |easel: &mut Easel| {
        easel.store.step(&kit, Method::Lanes, motion);
        easel.upload(kit);
        easel.draw_and_read();
    });
    let ours = (kit.has(Method::Lanes) && kit.instances.is_some()).then(|| Runner {
        name: "frame",
        sections: &["columns", "lanes", "instances"],
        easel: easel(),
        measured,
        afterwards: |_| (),
    });
    [library].into_iter().chain(ours).map(|runner| Box::new(runner) as _).collect()
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        self.sections
    }

    fn prepare(&mut self) {
        self.easel.surface.begin();
    }

    fn round(&mut self) -> u64 {
        (self.measured)(&mut self.easel);
        self.easel.store.len() as u64
    }

    fn finish(&mut self) {
        (self.afterwards)(&mut self.easel);
    }

    fn fingerprints(&self) -> Vec<u64> {
        vec![Surface::fingerprint(&self.easel.pixels)]
    }
}
