//! A fast spray from an emitter that swings from side to side, and sometimes teleports.

use std::f32::consts::{FRAC_PI_2, PI};

use particle_draw::{Canvas, Color};
use particle_model::{Forces, Vec2, step, vec2};
use particle_sketch::{INK, Random, SKY, View};

use crate::{
    sketch::{
        atlas::Picture,
        demo::{
            Births, Demo, GOLD, Gauge, Numbers, PANEL, World, forces, limit, particle, remove_dead,
            time_of,
        },
        painter::{Painter, light},
    },
    types::{Emitter, Particle},
};

const FORCES: Forces = forces(120.0, 0.0);
const LIFE: f32 = 0.6;
const MIDDLE: Vec2 = vec2(230.0, 50.0);
const SWING: f32 = 130.0;
/// It teleports from one end of its swing to the other, after swinging through this angle.
const ANGLE_BETWEEN_TELEPORTS: f32 = 5.0 * PI;
const MARK_SECONDS: f32 = 0.5;

pub struct Spray {
    random: Random,
    emitter: Emitter,
    /// Where the emitter should be.
    target: Vec2,
    /// 1 or -1: the end of the swing at which it last arrived by a teleport.
    end: f32,
    angle: f32,
    is_teleport_due: bool,
    /// Where it last teleported from, and how many seconds ago.
    left_from: Option<(Vec2, f32)>,
    births: Births,
    drops: Vec<Particle>,
}

impl Spray {
    pub fn new(random: Random) -> Self {
        let target = MIDDLE + Vec2::X * SWING;
        let emitter = Emitter { position: target, previous: target, ..Emitter::default() };
        let (angle, is_teleport_due, left_from, births, drops) = Default::default();
        Self { random, emitter, target, end: 1.0, angle, is_teleport_due, left_from, births, drops }
    }

    fn swing(&mut self, world: &World<'_>) {
        self.angle += world.scene.moving.speed / SWING * world.dt;
        let is_teleport =
            std::mem::take(&mut self.is_teleport_due) || self.angle >= ANGLE_BETWEEN_TELEPORTS;
        self.left_from = self.left_from.map(|(point, seconds)| (point, seconds + world.dt));
        if is_teleport {
            self.left_from = Some((self.target, 0.0));
            (self.angle, self.end) = (0.0, (MIDDLE.x - self.target.x).signum());
        }
        self.target = MIDDLE + Vec2::X * SWING * self.end * self.angle.cos();
        world.methods.move_to(&mut self.emitter, self.target, is_teleport);
    }
}

impl Demo for Spray {
    fn step(&mut self, world: &World<'_>) {
        let (scene, methods, dt) = (&world.scene.moving, world.methods, world.dt);
        self.drops.iter_mut().for_each(|drop| step(&mut drop.body, FORCES, dt));
        remove_dead(&mut self.drops);
        (self.emitter.rate, self.emitter.inherit) = (scene.rate, scene.inherit);
        self.swing(world);
        let aim = world.pointer.map_or(FRAC_PI_2, |pointer| (pointer - MIDDLE).to_angle());
        let mut launch = || Vec2::from_angle(aim + self.random.between(-0.11, 0.11)) * scene.launch;
        let times = methods.birth_times(&mut self.emitter, dt);
        let births: Vec<_> = times.into_iter().map(|time| (time, launch())).collect();
        let bodies = methods.newborns(&self.emitter, &births, FORCES, dt);
        self.drops.extend(
            bodies.into_iter().map(|body| self.births.number(particle(0, body, LIFE, 2.0))),
        );
        limit(&mut self.drops, 8000);
    }

    fn click(&mut self, _: &World<'_>, _: Vec2) {
        self.is_teleport_due = true;
    }

    fn draw(&self, _: &World<'_>, _: View, canvas: &mut Canvas) {
        let mut painter = Painter::new(PANEL);
        for drop in &self.drops {
            let time = time_of(drop);
            let color = INK.mix(SKY, 4.0 * time).mix(Color::hex(0x7A6BFF), time);
            let color = light(color.with_alpha((5.0 * (1.0 - time)).min(0.9)));
            painter.square(Picture::Dot, drop.body.position, drop.size, color);
        }
        painter.paint(canvas);
        if let Some((point, seconds)) =
            self.left_from.filter(|&(_, seconds)| seconds < MARK_SECONDS)
        {
            let time = seconds / MARK_SECONDS;
            canvas.ring(point, 9.0 + 24.0 * time, 2.0, GOLD.with_alpha(1.0 - time));
        }
        canvas.ring(self.target, 9.0, 3.0, GOLD);
    }

    fn numbers(&self, _: &World<'_>) -> Vec<Numbers> {
        self.drops.iter().map(Numbers::of_numbered).collect()
    }

    fn gauge(&self, _: &World<'_>) -> Option<Gauge> {
        let together = self.drops.chunk_by(|one, other| one.body.age == other.body.age);
        let most = together.map(<[_]>::len).max().unwrap_or(0);
        Some(Gauge { what: "born at one moment", value: most as f32, unit: "" })
    }

    fn head_start(&self) -> f32 {
        0.75
    }
}
