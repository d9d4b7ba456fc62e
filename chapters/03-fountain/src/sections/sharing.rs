use std::{mem::offset_of, sync::Arc};

use particle_check::{Answer, InputError, Probes, Suite, Trial, allocations, tuple};
use particle_model::vec2;

use crate::types::{Particle, Pool};

/// Each float of a particle, and where the compiler has put it.
const LAYOUT: [(&str, usize); 11] = [
    ("position.x", offset_of!(Particle, position)),
    ("position.y", offset_of!(Particle, position) + 4),
    ("velocity.x", offset_of!(Particle, velocity)),
    ("velocity.y", offset_of!(Particle, velocity) + 4),
    ("age", offset_of!(Particle, age)),
    ("lifetime", offset_of!(Particle, lifetime)),
    ("size", offset_of!(Particle, size)),
    ("red", offset_of!(Particle, color)),
    ("green", offset_of!(Particle, color) + 4),
    ("blue", offset_of!(Particle, color) + 8),
    ("alpha", offset_of!(Particle, color) + 12),
];

#[derive(Clone, Copy)]
pub struct Sharing {
    pub to_bytes: fn(&Particle) -> [u8; 44],
    pub snapshot: fn(&Pool) -> Pool,
    pub edit: fn(&mut Pool) -> &mut Vec<Particle>,
}

fn particle([x, y, vx, vy, age, lifetime, size, color @ ..]: [f32; 11]) -> Particle {
    Particle { position: vec2(x, y), velocity: vec2(vx, vy), age, lifetime, size, color }
}

fn aged(age: usize) -> Particle {
    Particle { age: age as f32, ..Particle::default() }
}

fn pool(count: usize) -> Pool {
    Arc::new((0..count).map(aged).collect())
}

impl Sharing {
    /// `wanted` gives the four bytes of a float, from its number and its offset.
    fn check_bytes(
        self,
        trial: &mut Trial,
        floats: [f32; 11],
        wanted: impl Fn(usize, usize) -> Vec<u8>,
    ) {
        trial.given(format!("a particle whose floats are {}", tuple(&floats)));
        let got = (self.to_bytes)(&particle(floats));
        for (number, (name, at)) in LAYOUT.into_iter().enumerate() {
            let label = format!("{name}, bytes {at} to {}", at + 3);
            trial.equal(&label, &wanted(number, at)[..], &got[at..at + 4]);
            trial.end_if_failed();
        }
    }
}

impl Answer for Sharing {
    fn section(&self) -> &'static str {
        "sharing"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("to_bytes");
        suite.table("sharing.csv", |row| {
            let (floats, bytes) =
                (row.numbers("floats")?, row.numbers::<44>("want_bytes")?.map(|byte| byte as u8));
            Ok(move |trial: &mut Trial| {
                answer.check_bytes(trial, floats, |_, at| bytes[at..at + 4].to_vec())
            })
        })?;
        suite.generated_few(
            "each float is at the correct position in the bytes",
            30,
            move |trial, inputs| {
                let floats = [(); 11].map(|()| inputs.number(-500.0..=500.0));
                answer
                    .check_bytes(trial, floats, |number, _| floats[number].to_le_bytes().to_vec());
            },
        );

        suite.topic("snapshot");
        suite.single("a snapshot points to the same list", move |trial| {
            let pool = pool(606);
            trial.given("a list of 606 particles");
            let view = trial.without_allocating(|| (answer.snapshot)(&pool));
            trial.equal("same list", true, Arc::ptr_eq(&pool, &view));
        });

        suite.topic("edit");
        suite.single("with no reader, an edit copies nothing", move |trial| {
            let mut pool = pool(606);
            trial.given("a list of 606 particles with no snapshot, and an edit that removes one");
            trial.without_allocating(|| (answer.edit)(&mut pool).pop());
            trial.equal("particles", 605, pool.len());
        });
        let property = "an edit copies a shared list once, and no snapshot changes";
        suite.generated(property, move |trial, inputs| {
            let (mut count, mut so_far) = (inputs.length(8..=20) as usize, Vec::new());
            let (start, mut pool, mut views) = (count, pool(count), Vec::new());
            for _ in 0..inputs.length(2..=7) {
                let events = [
                    ("a snapshot", 1),
                    ("two snapshots", 2),
                    ("every snapshot dropped", 0),
                    ("", 0),
                ];
                let (event, taken) = inputs.pick(&events);
                if event.ends_with("dropped") {
                    views.clear();
                }
                views.extend((0..taken).map(|_| (Arc::clone(&pool), count)));
                so_far.extend([event, "an edit"].into_iter().filter(|event| !event.is_empty()));
                trial.given(format!(
                    "a list of {start} particles, and edits that each remove one\nin order: {}",
                    so_far.join(", ")
                ));
                let (_, heap) = allocations(|| (answer.edit)(&mut pool).pop());
                count -= 1;
                trial.equal("the last edit made a copy", taken > 0, heap.count > 0);
                trial.equal("particles", count, pool.len());
                if views.iter().any(|(view, seen)| !view.iter().copied().eq((0..*seen).map(aged))) {
                    trial.fault("snapshot", "the particles in a snapshot have changed");
                }
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { to_bytes, snapshot, edit } = *self;
        let floats = [1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 0.1, 0.2, 0.3, 0.4];
        probes.add("to_bytes", [floats], move |floats| to_bytes(&particle(floats)));
        probes.add("snapshot", [pool(3)], move |pool| Arc::ptr_eq(&pool, &snapshot(&pool)));
        probes.add("edit", [0, 1, 2], move |readers| {
            let mut pool = pool(3);
            let views: Vec<_> = (0..readers).map(|_| Arc::clone(&pool)).collect();
            let (_, heap) = allocations(|| edit(&mut pool).pop());
            (heap.count > 0, pool.len(), views.first().map(|view| view.len()))
        });
    }
}
