use particle_check::{Answer, InputError, Probes, Suite, Trial, allocations};
use particle_draw::{Batch, Color, DrawCall, Vertex};
use particle_model::{Vec2, vec2};

use crate::types::{Particle, Quads};

#[derive(Clone, Copy)]
pub struct Fill(pub fn(&mut Batch, &[Particle], usize, &Quads<'_>));

/// A particle's size is its place in the list.
fn particles(count: usize) -> Vec<Particle> {
    let particle = |place| Particle {
        position: Vec2::ZERO,
        velocity: Vec2::ZERO,
        size: place as f32,
        color: Color::WHITE,
    };
    (0..count).map(particle).collect()
}

/// A stand-in. The x of each vertex identifies its particle, and the y identifies its corner.
fn vertices(particle: &Particle) -> [Vertex; 4] {
    let vertex = |corner| Vertex {
        position: vec2(particle.size, corner),
        uv: Vec2::ZERO,
        color: Color::WHITE,
    };
    [vertex(0.0), vertex(1.0), vertex(2.0), vertex(3.0)]
}

/// A stand-in whose triangles form no quad. It reveals an answer that writes its own indices.
fn indices(first: u16) -> [u16; 6] {
    let at = |offset| first.wrapping_add(offset);
    [at(3), at(2), at(1), first, at(1), at(2)]
}

impl Fill {
    fn fill(self, batch: &mut Batch, particles: &[Particle], limit: usize) {
        (self.0)(batch, particles, limit, &Quads { vertices: &vertices, indices: &indices });
    }
}

/// `wanted` is the number of quads in each call.
fn compare(trial: &mut Trial, batch: &Batch, particles: &[Particle], wanted: &[usize]) {
    let mut end = 0;
    let call = |&quads: &usize| {
        end += quads;
        DrawCall { vertices: 4 * (end - quads)..4 * end, indices: 6 * (end - quads)..6 * end }
    };
    let calls: Vec<_> = wanted.iter().map(call).collect();
    trial.result("vertices.len()", || batch.vertices.len().to_string());
    trial.result("indices.len()", || batch.indices.len().to_string());
    batch.calls.iter().for_each(|call| {
        trial.result("call", || format!("vertices {:?}, indices {:?}", call.vertices, call.indices))
    });
    trial.equal("vertices.len()", 4 * end, batch.vertices.len());
    trial.equal("indices.len()", 6 * end, batch.indices.len());
    trial.equal("calls.len()", calls.len(), batch.calls.len());
    if let Some(at) = calls.iter().zip(&batch.calls).position(|(wanted, got)| wanted != got) {
        let label = format!("vertices of call {at}");
        trial.equal(&label, &calls[at].vertices, &batch.calls[at].vertices);
        trial.equal(&format!("indices of call {at}"), &calls[at].indices, &batch.calls[at].indices);
    }
    trial.end_if_failed();
    let places = wanted
        .iter()
        .enumerate()
        .flat_map(|(call, &quads)| (0..quads).map(move |place| (call, place)));
    let quads = batch.vertices.as_chunks::<4>().0.iter().zip(batch.indices.as_chunks::<6>().0);
    for (((call, place), (corners, got)), particle) in places.zip(quads).zip(particles) {
        let wanted = indices(4 * place as u16);
        if corners[0].position.x != particle.size || corners[3].position != vec2(particle.size, 3.0)
        {
            let label = format!("quad {place} of call {call}");
            return trial.fault(&label, "does not have the vertices of its particle");
        } else if wanted != *got {
            trial.fault(
                &format!("quad {place} of call {call}"),
                format!("wanted quads.indices({}), which in these checks is {wanted:?}", 4 * place),
            );
            return trial.fault("", format!("got {got:?}"));
        }
    }
}

impl Answer for Fill {
    fn section(&self) -> &'static str {
        "batch"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.table("batch.csv", |row| {
            let (count, limit) = (
                row.count("particles", 0..=200_000)? as usize,
                row.count("limit", 1..=10_000)? as usize,
            );
            let wanted: Vec<_> = row
                .counts("want_quads")?
                .into_iter()
                .map(|quads| quads.min(10_000) as usize)
                .collect();
            Ok(move |trial: &mut Trial| {
                trial.given(format!("an empty batch; particles {count}, limit {limit}"));
                let (mut batch, particles) = (Batch::default(), particles(count));
                answer.fill(&mut batch, &particles, limit);
                compare(trial, &batch, &particles, &wanted);
            })
        })?;
        suite.single(
            "the previous frame is removed even if there are no particles",
            move |trial| {
                trial.given("a batch that holds one quad; particles 0, limit 3");
                let mut batch = Batch::default();
                // An answer reuses this crate's optimised `extend`s, which shortens the largest row.
                batch.vertices.extend(vertices(&particles(1)[0]));
                batch.indices.extend(indices(0));
                batch.calls.push(DrawCall { vertices: 0..4, indices: 0..6 });
                answer.fill(&mut batch, &[], 3);
                compare(trial, &batch, &[], &[]);
            },
        );
        let property = "a new frame replaces the previous frame, and uses the same memory";
        suite.generated_few(property, 40, move |trial, inputs| {
            let limit = inputs.length(2..=9) as usize;
            let mut wanted = vec![limit; inputs.length(0..=4) as usize];
            wanted
                .extend(Some(inputs.count(0..=limit as u32 - 1) as usize).filter(|&rest| rest > 0));
            let count: usize = wanted.iter().sum();
            let (mut batch, before) =
                (Batch::default(), particles(count + inputs.count(0..=5) as usize));
            trial.given(format!(
                "a batch that you have filled with {} particles; now particles {count}, limit {limit}",
                before.len()
            ));
            answer.fill(&mut batch, &before, limit);
            let now = &before[before.len() - count..];
            trial.without_allocating(|| answer.fill(&mut batch, now, limit));
            compare(trial, &batch, now, &wanted);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("fill", [5, 4, 0], move |count| {
            let (mut batch, particles) = (Batch::default(), particles(count));
            answer.fill(&mut batch, &particles, 2);
            let first = (batch.indices.clone(), batch.calls.clone());
            let ((), heap) = allocations(|| answer.fill(&mut batch, &particles, 2));
            let lengths = [batch.vertices.len(), batch.indices.len(), batch.calls.len()];
            // Whether lists that grow have to move depends on how they were filled.
            (heap.count > 0 && lengths[1..] == [first.0.len(), first.1.len()], first, lengths)
        });
        probes.add("fill", [0, 3], move |count| {
            let mut batch = Batch::default();
            answer.fill(&mut batch, &particles(1), 2);
            answer.fill(&mut batch, &particles(count), 2);
            batch.vertices.iter().step_by(4).map(|vertex| vertex.position.x).collect::<Vec<_>>()
        });
    }
}
