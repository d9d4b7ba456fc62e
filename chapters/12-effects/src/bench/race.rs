//! The work that both libraries do, and how it is timed and compared.

use particle_model::{Vec2, vec2};
use particle_sketch::{
    Contender,
    surface::{FIRST_FRAME, Surface},
};

pub const DT: f32 = FIRST_FRAME;
/// The particles are born in this area, and never leave the picture.
pub const AREA: Vec2 = vec2(700.0, 340.0);
pub const CENTRE: Vec2 = vec2(480.0, 280.0);
pub const LIFE: [f32; 2] = [1.5, 2.5];
pub const SPEED: [f32; 2] = [20.0, 40.0];
pub const GRAVITY: f32 = 12.0;
pub const WIDTH: f32 = 2.0;
pub const SCALE: [(f32, f32); 3] = [(0.0, 0.5), (0.3, 1.0), (1.0, 0.5)];
/// At birth, in the middle and at death. They are dim, so that no pixel's sum is cut off.
pub const COLORS: [[f32; 3]; 3] = [[0.2, 0.2, 0.1], [0.2, 0.1, 0.05], [0.1, 0.0, 0.05]];
const SIZE: Vec2 = vec2(960.0, 600.0);

/// How far a frame goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Until the graphics driver has the particles.
    Upload,
    /// Until they are drawn, and the picture has been read back.
    Pixels,
}

pub trait Library {
    /// Additive squares, so many per second.
    fn new(rate: f32) -> Self;

    /// Chooses how far the next frames go. It is not timed.
    fn set_reach(&mut self, reach: Reach);

    fn frame(&mut self);

    /// The number of live particles. If it has to draw to find out, `light` gives the picture's sum.
    fn live(&mut self, light: impl FnOnce() -> f64) -> f64;
}

pub struct Runner<L> {
    name: &'static str,
    library: L,
    count: usize,
    reach: Reach,
    surface: Surface,
    pixels: Vec<u8>,
    measures: Vec<(&'static str, f64)>,
}

impl<L: Library + 'static> Runner<L> {
    pub fn boxed(name: &'static str, count: usize, reach: Reach) -> Box<dyn Contender> {
        let (surface, mut library) =
            (Surface::new(SIZE), L::new(count as f32 * 2.0 / (LIFE[0] + LIFE[1])));
        surface.begin();
        library.set_reach(Reach::Upload);
        (0..(LIFE[1] / DT) as usize + 10).for_each(|_| library.frame());
        Box::new(Self {
            name,
            library,
            count,
            reach,
            surface,
            pixels: Vec::new(),
            measures: Vec::new(),
        })
    }
}

impl<L: Library> Contender for Runner<L> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn prepare(&mut self) {
        self.library.set_reach(self.reach);
        self.surface.begin();
        self.library.frame();
        self.surface.read(&mut self.pixels);
    }

    fn round(&mut self) -> u64 {
        // Our library removes its dead in one pass, about every 25 frames. A round must include that.
        let frames = if self.reach == Reach::Upload { 50 } else { 1 };
        for _ in 0..frames {
            self.library.frame();
        }
        if self.reach == Reach::Pixels {
            self.surface.read(&mut self.pixels);
        }
        frames * self.count as u64
    }

    fn finish(&mut self) {
        self.library.set_reach(Reach::Pixels);
        self.surface.begin();
        self.library.frame();
        self.surface.read(&mut self.pixels);
        let of_picture = Surface::measures(&self.pixels);
        self.surface.begin();
        let live = self.library.live(|| {
            self.surface.read(&mut self.pixels);
            Surface::light(&self.pixels)
        });
        self.measures = [("the number of live particles", live)].into();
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
