use particle_check::{Answer, InputError, Probes, Suite, Trial, allocations, tuple};
use particle_draw::{Color, Instance};
use particle_model::vec2;

use crate::{
    support::samples::{LONGEST, numbered},
    types::{Columns, Look},
};

#[derive(Clone, Copy)]
pub struct Instances {
    pub pack: fn(Color) -> [u8; 4],
    pub fill: fn(&mut Vec<Instance>, &Columns, &Look),
}

/// The red byte of each colour is its index in the palette.
fn look(start_size: f32, end_size: f32) -> Look {
    Look { start_size, end_size, palette: std::array::from_fn(|index| [index as u8, 1, 2, 3]) }
}

fn aged(lives: &[(f32, f32)]) -> Columns {
    let (age, lifetime) = lives.iter().copied().unzip();
    Columns { age, lifetime, ..numbered(lives.len(), &[]) }
}

impl Instances {
    fn check_pack(self, trial: &mut Trial, color: [f32; 4], wanted: [u8; 4]) {
        trial.given(format!("color {}", tuple(&color)));
        trial.equal("bytes", wanted, (self.pack)(color.into()));
    }

    /// `wanted` has each particle's size, and its index in the palette.
    fn check_fill(self, trial: &mut Trial, columns: &Columns, look: &Look, wanted: &[(f32, u8)]) {
        let given = format!(
            "length {}, sizes {} to {}, and a palette whose colour i is [i, 1, 2, 3]\nthe list already holds one more instance than there are particles",
            wanted.len(),
            look.start_size,
            look.end_size
        );
        trial.given(&given);
        let mut instances = vec![Instance::default(); wanted.len() + 1];
        trial.without_allocating(|| (self.fill)(&mut instances, columns, look));
        trial.equal("instances.len()", wanted.len(), instances.len());
        for (index, (&(size, shade), got)) in wanted.iter().zip(instances).enumerate() {
            let (position, age, lifetime) = (
                vec2(columns.x[index], columns.y[index]),
                columns.age[index],
                columns.lifetime[index],
            );
            trial.given(format!(
                "{given}\nindex {index}: at {}, age {age}, lifetime {lifetime}",
                particle_check::pair(position)
            ));
            trial.near_vector("", position, got.position, 0.0);
            trial.near("size", size, got.size);
            trial.equal("color", [shade, 1, 2, 3], got.color);
        }
    }
}

impl Answer for Instances {
    fn section(&self) -> &'static str {
        "instances"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("pack");
        let cases = [
            ("the ends of the range", [1.0, 0.0, 0.0, 1.0], [255, 0, 0, 255]),
            ("the channels in the right order", [0.2, 0.4, 0.6, 0.8], [51, 102, 153, 204]),
            ("rounded to the nearest whole number", [0.25, 0.75, 0.999, 0.001], [64, 191, 255, 0]),
            ("outside the range", [1.5, -0.5, 0.0, 1.0], [255, 0, 0, 255]),
        ];
        for (name, color, wanted) in cases {
            suite.single(name, move |trial| answer.check_pack(trial, color, wanted));
        }
        suite.generated(
            "each channel of a colour becomes the nearest byte",
            move |trial, inputs| {
                let bytes = [(); 4].map(|()| inputs.count(0..=255) as u8);
                let color =
                    bytes.map(|byte| (f32::from(byte) + inputs.pick(&[-0.4, 0.0, 0.4])) / 255.0);
                answer.check_pack(trial, color, bytes);
            },
        );

        suite.topic("fill");
        suite.table("instances.csv", |row| {
            let columns =
                aged(&[(row.number_in("age", 0.0..=1e9)?, row.number_in("lifetime", 1e-9..=1e9)?)]);
            let (look, wanted) = (
                look(row.number("start_size")?, row.number("end_size")?),
                (row.number("want_size")?, row.count("want_shade", 0..=255)? as u8),
            );
            Ok(move |trial: &mut Trial| answer.check_fill(trial, &columns, &look, &[wanted]))
        })?;
        let property =
            "at every length, each particle gets an instance, in order and without allocating";
        suite.generated_few(property, 3, move |trial, inputs| {
            for count in 0..=LONGEST {
                let (start_size, growth) = (inputs.number(1.0..=9.0), inputs.number(-1.0..=4.0));
                let shades: Vec<_> = (0..count).map(|_| inputs.count(0..=255) as u8).collect();
                let fraction = |shade: u8| (f32::from(shade) + 0.75) / 256.0;
                let lives: Vec<_> = shades
                    .iter()
                    .map(|&shade| (fraction(shade), inputs.count(1..=5) as f32))
                    .map(|(fraction, lifetime)| (fraction * lifetime, lifetime))
                    .collect();
                let wanted: Vec<_> = shades
                    .iter()
                    .map(|&shade| (start_size + growth * fraction(shade), shade))
                    .collect();
                let growing = look(start_size, start_size + growth);
                answer.check_fill(trial, &aged(&lives), &growing, &wanted);
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("pack", [[0.25, 0.75, 0.999, 0.6], [1.5, -0.5, 0.0, 1.0]], move |color| {
            (answer.pack)(color.into())
        });
        let three = &[(0.5, 2.0), (0.7, 1.0), (0.3, 1.0)][..];
        let cases = [(three, 9), (three, 3), (&[(2.0, 2.0)], 9)];
        probes.add("fill", cases, move |(lives, capacity)| {
            let (mut instances, columns, look) =
                (Vec::with_capacity(capacity), aged(lives), look(5.0, 2.0));
            instances.push(Instance::default());
            let ((), heap) = allocations(|| (answer.fill)(&mut instances, &columns, &look));
            (instances, heap.count > 0)
        });
    }
}
