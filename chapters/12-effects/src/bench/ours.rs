//! The work, done by `particle_effects`.

use particle_effects::{Curve, Effect, Layer, Painter, Player, Rgba, Shape, Texture};
use particle_sketch::abandon_benchmark;

use super::race::{AREA, CENTRE, COLORS, DT, GRAVITY, LIFE, Library, Reach, SCALE, SPEED, WIDTH};

pub struct Ours {
    player: Player,
    painter: Painter,
    reach: Reach,
}

impl Library for Ours {
    fn new(rate: f32) -> Self {
        let colors = COLORS.map(|[r, g, b]| Rgba([r, g, b, 1.0]));
        let layer = Layer {
            rate,
            shape: Shape::Rectangle(AREA.into()),
            life: LIFE.into(),
            speed: SPEED.into(),
            gravity: [0.0, GRAVITY],
            texture: Texture::Square,
            size: WIDTH.into(),
            scale: Curve(SCALE.into()),
            color: Curve([0.0, 0.5, 1.0].into_iter().zip(colors).collect()),
            glow: 1.0.into(),
            ..Layer::default()
        };
        let budget = (rate * LIFE[1]).clamp(1.0, 1e6) as u32;
        let effect =
            Effect { budget, position: CENTRE.into(), layers: vec![layer], ..Effect::default() };
        let player = Player::new(&effect, 1).unwrap_or_else(|error| abandon_benchmark(error));
        Self { player, painter: Painter::default(), reach: Reach::Upload }
    }

    fn set_reach(&mut self, reach: Reach) {
        self.reach = reach;
    }

    fn frame(&mut self) {
        self.player.update(DT);
        self.painter.upload(&self.player);
        if self.reach == Reach::Pixels {
            self.painter.draw_uploaded();
        }
    }

    fn live(&mut self, _: impl FnOnce() -> f64) -> f64 {
        self.player.live() as f64
    }
}
