//! The studio's effect, or a ready one, played by the library `particle_effects`.

use particle_draw::{Canvas, Color};
use particle_effects::{Effect, Player};
use particle_model::Vec2;
use particle_sketch::{Context, NIGHT, View};

use crate::{
    sections::showpiece::Showpiece,
    sketch::{
        atlas::LIBRARY,
        demo::{Demo, FAINT, Gauge, Numbers, PAGE, World},
        painter::Painter,
        scene::Scene,
    },
};

const DAY: Color = Color::hex(0xE9EEF5);
/// The library treats a longer frame as a stall.
const LONGEST_UPDATE: f32 = 0.1;

pub struct Show {
    playing: Result<Playing, Option<String>>,
}

struct Playing {
    player: Player,
    /// The length of the effect's own step, in seconds.
    dt: f32,
    is_steered: bool,
}

impl Playing {
    /// Then each of the shell's steps is one of the effect's, and the shell's clock can lie between them.
    fn is_in_step_with(&self, world: &World<'_>) -> bool {
        (self.dt - world.dt).abs() < 1e-6
    }
}

impl Show {
    pub fn new(context: &Context<Scene>) -> Self {
        let own = context.cast.answer::<Showpiece>().map(|file| file.0);
        let Some(file) = context.scene.ready.map(|ready| ready.toml().as_bytes()).or(own) else {
            // The shell's own note says why it is missing.
            return Self { playing: Err(None) };
        };
        let playing = Effect::from_toml(file).and_then(|effect| {
            let dt = 1.0 / effect.steps_per_second as f32;
            Ok(Playing { player: Player::new(&effect, context.seed)?, dt, is_steered: false })
        });
        Self { playing: playing.map_err(|error| Some(format!("showpiece.toml: {error}"))) }
    }

    fn player(&self) -> Option<&Player> {
        self.playing.as_ref().ok().map(|playing| &playing.player)
    }
}

impl Demo for Show {
    fn step(&mut self, world: &World<'_>) {
        let Ok(playing) = &mut self.playing else { return };
        if let Some(pointer) = world.pointer {
            match std::mem::replace(&mut playing.is_steered, true) {
                true => playing.player.move_to(pointer),
                false => playing.player.jump_to(pointer),
            }
        }
        if playing.is_in_step_with(world) {
            return playing.player.step();
        }
        let parts = (world.dt / LONGEST_UPDATE).ceil();
        (0..parts as u32).for_each(|_| playing.player.update(world.dt / parts));
    }

    fn click(&mut self, _: &World<'_>, point: Vec2) {
        self.playing.iter_mut().for_each(|playing| playing.player.burst_at(point));
    }

    fn origin(&self) -> Option<Vec2> {
        self.player().map(|player| player.position().clamp(Vec2::ZERO, PAGE))
    }

    fn draw(&self, world: &World<'_>, view: View, canvas: &mut Canvas) {
        canvas.rectangle(Vec2::ZERO, PAGE, if world.scene.is_light { DAY } else { NIGHT });
        let Ok(playing @ Playing { player, .. }) = &self.playing else { return };
        for [start, end] in player.ground().segments() {
            canvas.line(start, end, 2.5, FAINT);
        }
        let (mut sprites, mut painter) = (Vec::new(), Painter::new(PAGE));
        match playing.is_in_step_with(world) {
            true => player.sprites_between(world.fraction(view), &mut sprites),
            false => player.sprites(&mut sprites),
        }
        for sprite in sprites {
            let [top_left, _, bottom_right, _] = sprite.uvs(LIBRARY.size());
            let color = sprite.color.map(|byte| f32::from(byte) / 255.0);
            painter.quad(sprite.corners(), [top_left, bottom_right], color.into());
        }
        painter.paint_with(canvas, &LIBRARY);
    }

    fn numbers(&self, _: &World<'_>) -> Vec<Numbers> {
        let particles = self.player().into_iter().flat_map(Player::particles);
        particles.map(|(_, body)| Numbers { body, ..Numbers::default() }).collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        self.player().map(|player| Gauge {
            what: "dropped",
            value: player.dropped() as f32,
            unit: "",
        })
    }

    fn head_start(&self) -> f32 {
        0.3
    }

    fn note(&self) -> Option<String> {
        self.playing.as_ref().err()?.clone()
    }
}
