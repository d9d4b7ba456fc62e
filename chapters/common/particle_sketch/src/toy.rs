//! The smallest sketch, for the shell's own tests: one disc that moves right for three steps.

use particle_draw::{Canvas, Color};
use particle_formats::InputError;
use particle_model::vec2;
use particle_toml::Settings;

use crate::{
    cast::Cast,
    config::Config,
    context::{Context, View},
    player::Player,
    sketch::{Extras, Sketch},
    testing::start,
};

pub struct Toy;

pub fn player(flags: &[&str]) -> Player<Toy> {
    start(Vec::new(), "", flags.iter().copied()).unwrap().0
}

impl Sketch for Toy {
    const CONFIG: Config = Config::new("toy", "speed = 10\nsteps_per_second = 100", &["x", "y"]);
    const EXTRAS: Extras<Self> = Extras {
        seed: |&speed| speed as u64,
        fits: |_, size| size.min_element() >= 8.0,
        counters: |_, _| vec![("born", 1)],
        click: Some(("speed up", |_, context, point| context.scene += f64::from(point.x))),
        ..Extras::NONE
    };

    /// The disc's speed.
    type Scene = f64;
    type Flags = ();

    fn read_scene(keys: &mut Settings<'_>, (): &(), _: &Cast) -> Result<f64, InputError> {
        keys.number("speed", 0.0..=99.0)
    }
    fn start(_: &Context<f64>) -> Self {
        Self
    }
    fn step(&mut self, _: &Context<f64>) {}
    fn visit(&self, context: &Context<f64>, visitor: &mut dyn FnMut(u64, &[f64])) {
        if context.tick <= 3 {
            visitor(1, &[context.scene * context.tick as f64, 10.0]);
        }
    }
    fn draw(&self, context: &Context<f64>, _: View, canvas: &mut Canvas) {
        canvas.background = Color::hex(0x102030);
        self.visit(context, &mut |_, at| {
            canvas.disc(vec2(at[0] as f32, at[1] as f32), 4.0, Color::WHITE)
        });
    }
}
