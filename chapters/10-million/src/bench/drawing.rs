//! Squares of two pixels, drawn off the screen. They lie on whole pixels, so that every way of drawing
//! them must give exactly the same picture.

use particle_draw::{Color, Instance};
use particle_model::vec2;
use particle_sketch::{Contender, Random, surface::Surface};

use crate::{
    sketch::{
        picture::{PAGE, look},
        scene::{Method, Scene},
        store::{Store, Usable},
    },
    support::plain::Particle,
    types::Look,
};

/// How much older a particle is for each place further on in the palette.
const AGE_A_SHADE: f32 = 1024.0;

/// What a contender has to draw, and what it draws on.
struct Drawing {
    store: Store,
    look: Look,
    instances: Vec<Instance>,
    surface: Surface,
    pixels: Vec<u8>,
}

type Work = Box<dyn FnMut(&mut Drawing)>;

struct Runner {
    name: &'static str,
    sections: &'static [&'static str],
    drawing: Drawing,
    measured: Work,
    afterwards: fn(&mut Drawing),
}

impl Drawing {
    /// They are at rest, and far too long-lived to die.
    fn new(count: usize) -> Self {
        let (mut store, mut random) = (Store::default(), Random::new(1));
        store.fill_up(Method::Columns, count, || {
            let at = (vec2(random.unit(), random.unit()) * PAGE).round();
            let age = ((random.unit() * 200.0).floor() + 0.5) * AGE_A_SHADE;
            (0, Particle::from_fields([at.x, at.y, 0.0, 0.0, age, 256.0 * AGE_A_SHADE]))
        });
        let look = look(&Scene { sizes: [1.0; 2], ..Scene::with_count(count) }, Color::to_bytes);
        Self { store, look, instances: Vec::new(), surface: Surface::new(PAGE), pixels: Vec::new() }
    }

    fn upload(&mut self, usable: Usable) {
        usable
            .instances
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
pub fn up_to_submission(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let rectangles = Runner {
        name: "rectangles",
        sections: &[],
        drawing: Drawing::new(count),
        measured: Box::new(Drawing::draw_rectangles),
        afterwards: Drawing::read,
    };
    let instances = usable.instances.map(|_| Runner {
        name: "instances",
        sections: &["instances"],
        drawing: Drawing::new(count),
        measured: Box::new(move |drawing| drawing.upload(usable)),
        afterwards: Drawing::draw_and_read,
    });
    [rectangles].into_iter().chain(instances).map(|runner| Box::new(runner) as _).collect()
}

/// From the step until the last pixel is drawn.
#[cfg(feature = "bench")]
pub fn whole_frames(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    const COLOR: [u8; 4] = [255, 51, 0, 255];
    let drawing = || {
        let drawing = Drawing::new(count);
        Drawing { look: Look { palette: [COLOR; 256], ..drawing.look }, ..drawing }
    };
    let theirs = drawing();
    let squares: Vec<_> = theirs
        .store
        .positions()
        .map(|position| Instance { position, size: 1.0, color: COLOR })
        .collect();
    let mut particles = particle_sketch::surface::LibraryParticles::new(&squares);
    let measured = Box::new(move |drawing: &mut Drawing| {
        particles.step_and_draw();
        drawing.read();
    });
    let library = Runner {
        name: "macroquad-particles",
        sections: &[],
        drawing: theirs,
        measured,
        afterwards: |_| (),
    };

    let motion = crate::types::Motion { kick: vec2(0.0, 0.0), ..Scene::with_count(count).motion() };
    let measured = Box::new(move |drawing: &mut Drawing| {
        drawing.store.step(&usable, Method::Lanes, motion);
        drawing.upload(usable);
        drawing.draw_and_read();
    });
    let ours = (usable.has(Method::Lanes) && usable.instances.is_some()).then(|| Runner {
        name: "frame",
        sections: &["columns", "lanes", "instances"],
        drawing: drawing(),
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
        self.drawing.surface.begin();
    }

    fn round(&mut self) -> u64 {
        (self.measured)(&mut self.drawing);
        self.drawing.store.len() as u64
    }

    fn finish(&mut self) {
        (self.afterwards)(&mut self.drawing);
    }

    fn fingerprints(&self) -> Vec<u64> {
        vec![Surface::fingerprint(&self.drawing.pixels)]
    }
}
