//! Squares of two pixels, drawn off the screen. They lie on whole pixels, so that every way of drawing
//! them must give exactly the same picture.

use particle_draw::{Color, Instance};
use particle_model::vec2;
use particle_sketch::{
    Contender, Random,
    surface::{Meshes, Surface},
};

use crate::{
    sections::instances::Instances,
    sketch::{
        picture::{PAGE, look},
        scene::{Method, Scene},
        store::{Store, Usable},
    },
    support::plain::Particle,
    types::{Columns, Look},
};

enum Way {
    Rectangles,
    Meshes(Meshes),
    Instances(Instances, Vec<Instance>),
}

struct Runner {
    name: &'static str,
    way: Way,
    /// Whether the upload and the drawing are timed too.
    is_whole_frame: bool,
    columns: Columns,
    look: Look,
    surface: Surface,
    pixels: Vec<u8>,
}

pub fn contenders(count: usize, usable: Usable) -> Vec<Box<dyn Contender>> {
    let (mut store, mut random) = (Store::default(), Random::new(1));
    store.fill_up(Method::Columns, count, || {
        let at = (vec2(random.unit(), random.unit()) * PAGE).round();
        (0, Particle::from_fields([at.x, at.y, 0.0, 0.0, random.between(0.0, 2.0), 3.0]))
    });
    let look = look(&Scene { sizes: [1.0; 2], ..Scene::with_count(count) }, Color::to_bytes);
    let instances = || usable.instances.map(|answer| Way::Instances(answer, Vec::new()));
    let all = [
        ("rectangles", Some(Way::Rectangles), false),
        ("meshes", Some(Way::Meshes(Meshes::default())), false),
        ("instances", instances(), false),
        ("meshes-frame", Some(Way::Meshes(Meshes::default())), true),
        ("instances-frame", instances(), true),
    ];
    let runner = |(name, way, is_whole_frame): (_, Option<Way>, _)| {
        let (columns, look, surface) = (store.columns.clone(), look.clone(), Surface::new(PAGE));
        let pixels = Vec::new();
        Some(Box::new(Runner { name, way: way?, is_whole_frame, columns, look, surface, pixels })
            as _)
    };
    all.into_iter().filter_map(runner).collect()
}

/// The same that `fill` makes, for the peers.
fn squares<'a>(columns: &'a Columns, look: &'a Look) -> impl Iterator<Item = Instance> + 'a {
    let Columns { x, y, age, lifetime, .. } = columns;
    x.iter().zip(y).zip(age.iter().zip(lifetime)).map(|((&x, &y), (age, lifetime))| {
        let fraction = age / lifetime;
        let size = look.start_size + (look.end_size - look.start_size) * fraction;
        Instance {
            position: vec2(x, y),
            size,
            color: look.palette[usize::from((256.0 * fraction) as u8)],
        }
    })
}

impl Runner {
    fn upload_and_draw(&mut self) {
        if let Way::Instances(_, instances) = &self.way {
            self.surface.draw(instances);
        }
        // macroquad uploads and draws what it has collected when the picture is needed.
        self.surface.read(&mut self.pixels);
    }
}

impl Contender for Runner {
    fn name(&self) -> &'static str {
        self.name
    }

    fn sections(&self) -> &'static [&'static str] {
        if matches!(self.way, Way::Instances(..)) { &["instances"] } else { &[] }
    }

    fn prepare(&mut self) {
        self.surface.begin();
    }

    fn round(&mut self) -> u64 {
        let (columns, look) = (&self.columns, &self.look);
        match &mut self.way {
            Way::Rectangles => squares(columns, look).for_each(Surface::rectangle),
            Way::Meshes(meshes) => meshes.draw(squares(columns, look)),
            Way::Instances(answer, instances) => (answer.fill)(instances, columns, look),
        }
        if self.is_whole_frame {
            self.upload_and_draw();
        }
        self.columns.x.len() as u64
    }

    fn finish(&mut self) {
        if !self.is_whole_frame {
            self.upload_and_draw();
        }
    }

    fn fingerprints(&self) -> Vec<u64> {
        vec![Surface::fingerprint(&self.pixels)]
    }
}
