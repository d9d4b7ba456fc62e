//! The particles, and the batch that the sections that are written make of them.

use std::sync::Arc;

use particle_draw::{Batch, DrawCall, MAX_QUADS_A_CALL};
use particle_sketch::{Cast, Context, Counters};

use super::{
    crowd::Crowd,
    scene::{Mode, Scene},
};
use crate::{
    sections::{batch::Fill, quads::QuadRules},
    types::{Particle, Quads},
};

pub struct State {
    pub crowd: Crowd,
    /// The picture borrows it for a frame, and has let go before it is refilled.
    pub batch: Arc<Batch>,
    pub drawn: Drawn,
}

/// How far the sections that are written have got the drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    AsDots,
    OneByOne,
    InABatch,
}

impl State {
    pub fn restart(&mut self, context: &Context<Scene>, mode: Mode) {
        self.crowd = Crowd::new(context, mode);
        self.refill(&context.cast);
    }

    pub fn refill(&mut self, cast: &Cast) {
        let batch = Arc::make_mut(&mut self.batch);
        let (particles, stretch) = (&self.crowd.particles, self.crowd.mode.stretch());
        let indexed = |rules: &QuadRules| {
            // Tried here, so that a gap in them is not put down to `fill`.
            if let Some(first) = particles.first() {
                (rules.four_vertices)(first, stretch);
                (rules.indices)(0);
            }
            *rules
        };
        let filled = cast.call(indexed).and_then(|rules| {
            let quads = Quads {
                vertices: &|particle| (rules.four_vertices)(particle, stretch),
                indices: &rules.indices,
            };
            cast.call(|Fill(fill)| {
                // However wrong an answer is, the lists must not grow for ever.
                let lengths = [batch.vertices.len(), batch.indices.len(), batch.calls.len()];
                if lengths.iter().any(|&length| length > 12 * particles.len() + 1000) {
                    *batch = Batch::default();
                }
                fill(batch, particles, MAX_QUADS_A_CALL, &quads);
            })
        });
        let mut singly =
            || cast.call(|rules: &QuadRules| one_by_one(batch, particles, rules, stretch));
        self.drawn = match filled {
            Some(()) => Drawn::InABatch,
            None => singly().map_or(Drawn::AsDots, |()| Drawn::OneByOne),
        };
        if self.drawn == Drawn::AsDots {
            *batch = Batch::default();
        }
    }

    pub fn counters(&self) -> Counters {
        let Batch { vertices, indices, calls } = &*self.batch;
        // Vertices that are used in their order need none.
        let indices = if self.drawn == Drawn::InABatch { indices.len() } else { 0 };
        vec![
            ("born", self.crowd.born),
            ("vertices", vertices.len() as u64),
            ("indices", indices as u64),
            ("draw_calls", calls.len() as u64),
        ]
    }
}

/// A draw call for each particle, of six vertices that are used in their order.
fn one_by_one(batch: &mut Batch, particles: &[Particle], rules: &QuadRules, stretch: f32) {
    let vertices =
        particles.iter().flat_map(|particle| (rules.six_vertices)(particle, stretch)).collect();
    let calls = (0..particles.len())
        .map(|quad| DrawCall { vertices: 6 * quad..6 * quad + 6, indices: 0..6 });
    *batch = Batch { vertices, indices: (0..6).collect(), calls: calls.collect() };
}
