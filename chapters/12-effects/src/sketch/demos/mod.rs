//! The simulation of each mode.

mod between;
mod chains;
mod curves;
mod ground;
mod moving;
mod rocket;
mod shapes;
mod showpiece;
mod sprites;

use particle_sketch::{Context, Random};

use super::{
    demo::Demo,
    scene::{Mode, Scene},
};

pub fn start(mode: Mode, context: &Context<Scene>, random: Random) -> Box<dyn Demo> {
    let is_scripted = context.cast.is_scripted();
    match mode {
        Mode::Rocket => Box::new(rocket::Flight::new(random)),
        Mode::Between => Box::new(between::Juggling::new(&context.scene, random)),
        Mode::Moving => Box::new(moving::Spray::new(random)),
        Mode::Shapes => Box::new(shapes::Scatter::new(random)),
        Mode::Curves => Box::new(curves::Flame::new(random, is_scripted)),
        Mode::Sprites => Box::new(sprites::Campfire::new(random, is_scripted)),
        Mode::Ground => Box::new(ground::Valley::new(random)),
        Mode::Chains => Box::new(chains::Fireworks::new(random)),
        Mode::Showpiece => Box::new(showpiece::Show::new(context)),
    }
}
