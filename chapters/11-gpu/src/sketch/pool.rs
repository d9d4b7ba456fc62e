//! The buffers, and the kernels of one step and of one picture. No particle leaves the machine for these.

use particle_draw::Color;
use particle_model::{Vec2, pow};

use super::{
    kernels::Kernels,
    machine::{Bindings, Buffer, Draw, Drawn, Machine},
    scene::Scene,
};
use crate::types::{EMPTY_DRAW, Emitter, GROUP, Motion, Particle, View, words_of};

const FRAME: Buffer = 0;
const EMITTER: Buffer = 1;
const BIRTHS: Buffer = 2;
const MOTION: Buffer = 3;
const LOOK: Buffer = 4;
const VIEW: Buffer = 5;
const DRAW: Buffer = 6;
/// Compacting copies from one of each pair into the other.
const COUNTS: [Buffer; 2] = [7, 8];
const POOLS: [Buffer; 2] = [9, 10];
const RANKS: Buffer = 11;
const TOTALS: Buffer = 12;
const STARTS: Buffer = 13;
const VISIBLE: Buffer = 14;
const LAUNCHES: Buffer = 15;
const NEWBORNS: Buffer = 16;
/// Enough for each buffer before [`POOLS`].
const SMALL_WORDS: usize = 16;

pub struct Pool {
    pub machine: Box<dyn Machine>,
    pub kernels: Kernels,
    cap: u32,
    /// Which of each pair holds the particles.
    side: usize,
    /// All the births that have been due. It also limits how many particles there can be.
    pub due: u64,
    /// Those that were more than the cap in one step, and so never reached the machine.
    excess: u64,
    newborn_slots: u32,
}

impl Pool {
    pub fn new(machine: Box<dyn Machine>, kernels: Kernels, cap: u32) -> Self {
        let mut pool = Self { machine, kernels, cap, side: 0, due: 0, excess: 0, newborn_slots: 0 };
        pool.empty(cap);
        pool
    }

    pub fn empty(&mut self, cap: u32) {
        (self.cap, self.due, self.excess, self.newborn_slots) = (cap, 0, 0, 0);
        let (slots, groups) = (cap.max(1) as usize, cap.max(1).div_ceil(GROUP) as usize);
        let small = (0..POOLS[0]).map(|buffer| (buffer, SMALL_WORDS));
        let pools = POOLS.map(|buffer| (buffer, Particle::WORDS * slots));
        let lists = [(RANKS, slots), (VISIBLE, slots), (TOTALS, groups), (STARTS, groups)];
        small
            .chain(pools)
            .chain(lists)
            .for_each(|(buffer, words)| self.machine.make(buffer, words));
    }

    /// Only the machine knows the real number. The kernels' guards stop the other invocations.
    fn most_live(&self) -> usize {
        let known = self.machine.peek(COUNTS[self.side]).map_or(self.due, u64::from);
        known.min(self.cap.into()) as usize
    }

    fn answer(&mut self, name: &str, invocations: usize, buffers: Bindings<'_>) -> bool {
        self.kernels
            .run(name, |kernel| self.machine.dispatch(kernel, invocations, buffers))
            .is_some()
    }

    fn own(&mut self, name: &'static str, invocations: usize, buffers: Bindings<'_>) {
        let result = self.machine.dispatch(&self.kernels.own(name), invocations, buffers);
        result.expect("the workbook's own kernels fit their buffers");
    }

    /// Chapter 3's stages, in its order.
    pub fn step(&mut self, scene: &Scene, (origin, seed): (Vec2, u32), due: u64, dt: f32) {
        let emitter = Emitter {
            position: origin,
            position_jitter: scene.position_jitter,
            velocity: scene.initial_velocity,
            velocity_jitter: scene.velocity_jitter,
            seed,
            first_serial: self.due as u32,
            due: due.min(self.cap.into()) as u32,
        };
        let motion = Motion { gravity: scene.gravity, damping: pow(1.0 - scene.drag, dt), dt };
        let vectors = [origin, emitter.velocity, emitter.velocity_jitter].map(|one| one.to_array());
        let floats =
            [&scene.look.colors[0], vectors.as_flattened(), &[scene.lifetime, scene.look.sizes[0]]];
        let groups = (self.most_live() as u32).div_ceil(GROUP);
        let frame =
            [words_of(&floats.concat()), vec![emitter.first_serial, emitter.due, self.cap, groups]];
        for (buffer, words) in [
            (FRAME, frame.concat()),
            (EMITTER, emitter.words()),
            (BIRTHS, vec![emitter.due, self.cap]),
            (MOTION, motion.words()),
            (LOOK, scene.look.words()),
        ] {
            self.machine.write(buffer, &words);
        }

        self.remove_the_dead();
        (self.due, self.excess) = (self.due + due, self.excess + due - u64::from(emitter.due));
        if emitter.due > 0 {
            self.spawn(emitter.due);
        }
        let (live, counts, pool) =
            (self.most_live(), (1, COUNTS[self.side]), (2, POOLS[self.side]));
        self.answer("advance", live, &[(0, MOTION), counts, pool]);
        self.answer("fade", live, &[(0, LOOK), counts, pool]);
    }

    fn remove_the_dead(&mut self) {
        let (live, old, new) = (self.most_live(), self.side, 1 - self.side);
        let buffers = [
            (1, COUNTS[old]),
            (2, POOLS[old]),
            (3, RANKS),
            (4, TOTALS),
            (5, STARTS),
            (6, POOLS[new]),
        ];
        if self.answer("count", live, &buffers) {
            self.own(
                "add_totals",
                1,
                &[(0, FRAME), (1, COUNTS[new]), (4, TOTALS), (5, STARTS), (6, COUNTS[old])],
            );
            if self.answer("scatter", live, &buffers) {
                self.side = new;
                return;
            }
        }
        self.own("empty_if_full", 1, &[(0, FRAME), (1, COUNTS[old])]);
    }

    fn spawn(&mut self, due: u32) {
        if due > self.newborn_slots {
            self.newborn_slots = due.next_power_of_two().min(self.cap);
            self.machine.make(LAUNCHES, 4 * self.newborn_slots as usize);
            self.machine.make(NEWBORNS, Particle::WORDS * self.newborn_slots as usize);
        }
        let (due, counts, pool) = (due as usize, (1, COUNTS[self.side]), (2, POOLS[self.side]));
        if !self.answer("jitter", due, &[(0, EMITTER), (1, LAUNCHES)]) {
            self.own("swing", due, &[(0, FRAME), (3, LAUNCHES)]);
        }
        self.own("make_newborns", due, &[(0, FRAME), (2, NEWBORNS), (3, LAUNCHES)]);
        if !self.answer("spawn", due, &[(0, BIRTHS), counts, pool, (3, NEWBORNS)]) {
            self.own("spawn_one", 1, &[(0, FRAME), counts, pool, (7, NEWBORNS)]);
        }
    }

    /// Lists what overlaps `kept`, and draws it as `window` sees it.
    pub fn draw(&mut self, kept: View, window: View, background: Color) -> Option<Drawn> {
        let (live, counts, pool) = (self.most_live(), COUNTS[self.side], POOLS[self.side]);
        self.machine.write(DRAW, &EMPTY_DRAW);
        self.machine.write(VIEW, &kept.words());
        if !self.answer("cull", live, &[(0, VIEW), (1, counts), (2, pool), (3, VISIBLE), (4, DRAW)])
        {
            self.own("list_all", live, &[(1, counts), (8, DRAW), (9, VISIBLE)]);
        }
        self.machine.write(VIEW, &window.words());
        let (vertex, fragment) = (&self.kernels.own("faint"), &self.kernels.own("paint"));
        let size =
            (window.bottom_right - window.top_left).to_array().map(|side| (side as u16).max(1));
        let (buffers, most_instances) = (&[(7, pool), (10, VISIBLE), (11, VIEW)][..], self.cap);
        let own = Draw {
            vertex,
            fragment,
            buffers,
            arguments: DRAW,
            counts,
            most_instances,
            size,
            background,
        };
        let buffers = &[(0, VIEW), (1, counts), (2, pool), (5, VISIBLE)];
        let drawn = self
            .kernels
            .run("corner", |vertex| self.machine.draw(&Draw { vertex, buffers, ..own }));
        drawn.or_else(|| self.machine.draw(&own).ok())?
    }

    /// The live particles and the dropped births, unless the machine cannot be waited for.
    pub fn counts(&mut self) -> Option<(u64, u64)> {
        let words = self.machine.read(COUNTS[self.side], 2)?;
        Some((words[0].into(), u64::from(words[1]) + self.excess))
    }

    /// Only for tables and comparisons.
    pub fn particles(&mut self) -> Vec<Particle> {
        let live = self.counts().map_or(0, |(live, _)| live.min(self.cap.into())) as usize;
        Particle::read(
            &self.machine.read(POOLS[self.side], Particle::WORDS * live).unwrap_or_default(),
        )
    }
}
