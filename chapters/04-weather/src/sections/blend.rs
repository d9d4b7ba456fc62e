use particle_check::{Answer, InputError, Probes, Suite, Trial, precise_vector, tuple};
use particle_model::weather::{DVec2, Field, Particle, Rgb, Rgba, Weather};

/// Halves and quarters, so that one or two layers of paint give exact results.
const BARE: Rgb = [0.0, 0.5, 1.0];
const PAINT: Rgba = [1.0, 0.0, 0.5, 0.5];
const ONE_LAYER: Rgb = [0.5, 0.25, 0.75];

#[derive(Clone, Copy)]
pub struct Blend {
    pub color: fn(&Particle, &Weather, u64) -> Rgba,
    pub over: fn(Rgba, Rgb) -> Rgb,
    pub paint: fn(&mut Field, DVec2, [u32; 2], Rgba),
}

fn painted_indices(field: &Field) -> Vec<usize> {
    (0..field.pixels.len()).filter(|&index| field.pixels[index] != BARE).collect()
}

impl Blend {
    fn painted(self, [width, height]: [usize; 2], position: DVec2, size: [u32; 2]) -> Field {
        let mut field = Field::new(width, height, BARE);
        (self.paint)(&mut field, position, size, PAINT);
        field
    }

    fn check_paint(
        self,
        trial: &mut Trial,
        sides: [usize; 2],
        at: DVec2,
        size: [u32; 2],
        wanted: &[usize],
    ) {
        let [width, height] = sides;
        trial.given(format!(
            "an image {width} wide and {height} high, filled with {}\nposition ({}, {}), size {size:?}, colour {}",
            tuple(&BARE), at.x, at.y, tuple(&PAINT),
        ));
        trial.input("width", width);
        trial.input("height", height);
        let field = self.painted(sides, at, size);
        let places = |indices: &[usize]| {
            indices.iter().map(|index| (index % width, index / width)).collect::<Vec<_>>()
        };
        let got = painted_indices(&field);
        trial.equal("painted (x, y)", places(wanted), places(&got));
        for index in got {
            trial.end_if_failed();
            trial.near_color(&ONE_LAYER, &field.pixels[index]);
        }
    }
}

impl Answer for Blend {
    fn section(&self) -> &'static str {
        "blend"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("color");
        suite.generated("the colour changes linearly from birth to death", move |trial, inputs| {
            let weather =
                Weather { start_color: inputs.color(), end_color: inputs.color(), ..Weather::RAIN };
            let (start, end) = (weather.start_color, weather.end_color);
            // Late in a long run, ticks are larger than an f32 can count.
            let born = u64::from(inputs.count(1..=90)) + inputs.pick(&[0, 0, 0, 1_000_000_000]);
            let quarter = u64::from(inputs.count(1..=40));
            let particle = Particle { born, dies: born + 4 * quarter, ..Particle::default() };
            let midway =
                |one: Rgba, other: Rgba| [0, 1, 2, 3].map(|part| one[part].midpoint(other[part]));
            for (quarters, wanted) in [(0, start), (4, end), (1, midway(start, midway(start, end)))]
            {
                let tick = born + quarters * quarter;
                let (dies, start, end) = (particle.dies, tuple(&start), tuple(&end));
                trial.given(format!(
                    "born {born}, dies {dies}, tick {tick}\ncolour {start} to {end}"
                ));
                trial.near_color(&wanted, &(answer.color)(&particle, &weather, tick));
            }
        });

        suite.topic("over");
        suite.table("over.csv", |row| {
            let (above, below, wanted) =
                (row.numbers("above")?, row.numbers("below")?, row.numbers::<3>("want_seen")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("above {}, below {}", tuple(&above), tuple(&below)));
                trial.near_color(&wanted, &(answer.over)(above, below));
            })
        })?;
        let property = "painting a colour over the same colour changes nothing";
        suite.generated_few(property, 30, move |trial, inputs| {
            let above @ [red, green, blue, _] = inputs.color();
            trial.given(format!("above {}, below {}", tuple(&above), tuple(&above[..3])));
            trial.near_color(&above[..3], &(answer.over)(above, [red, green, blue]));
        });

        suite.topic("paint");
        suite.table("paint.csv", |row| {
            let (at, size) = (
                precise_vector(row, "")?,
                [row.count("width", 0..=100)?, row.count("height", 0..=100)?],
            );
            let wanted: Vec<_> =
                row.counts("want_pixels")?.into_iter().map(|index| index as usize).collect();
            Ok(move |trial: &mut Trial| answer.check_paint(trial, [4, 3], at, size, &wanted))
        })?;
        let property = "only pixels inside the image are painted, for any image size";
        suite.generated(property, move |trial, inputs| {
            let [width, height] = [(); 2].map(|()| inputs.count(1..=7) as usize);
            let (at, size) =
                (inputs.precise_vector(-3.0..=7.0), [(); 2].map(|()| inputs.count(1..=4)));
            // A pixel is covered if its far side lies past the position, by no more than the size.
            let covers = |pixel: usize, start: f64, length: u32| {
                let past = pixel as f64 + 1.0 - start;
                past > 0.0 && past <= length.into()
            };
            let is_covered = |index: &usize| {
                covers(index % width, at.x, size[0]) && covers(index / width, at.y, size[1])
            };
            let wanted: Vec<_> = (0..width * height).filter(is_covered).collect();
            answer.check_paint(trial, [width, height], at, size, &wanted);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        probes.add("color", [(10, 10), (10, 40), (1_000_000_030, 10)], move |(born, age)| {
            let particle = Particle { born, dies: born + 40, ..Particle::default() };
            (answer.color)(&particle, &Weather::FIRE, born + age)
        });
        probes.add("over", [[1.0, 0.5, 0.2, 0.25]], move |above| {
            (answer.over)(above, [0.1, 0.2, 0.8])
        });
        let places = [
            (1.75, 0.75),
            (-0.5, -0.5),
            (4.0, 0.0),
            (-5.0, 1.0),
            (1.0, 3.0),
            (0.0, 0.0),
            (-1.0, 1.0),
            (1.0, -1.0),
            (7.0, 1.0),
        ];
        let cases = [[5, 4], [4, 6]].map(|sides| places.map(|at| (sides, DVec2::from(at))));
        probes.add("paint", cases.concat(), move |(sides, at)| {
            let field = answer.painted(sides, at, [3, 2]);
            let indices = painted_indices(&field);
            (indices.first().map(|&first| field.pixels[first]), indices)
        });
    }
}
