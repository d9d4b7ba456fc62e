use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, tuple};
use particle_draw::{Canvas, Color, Form, Shape};
use particle_model::vec2;

use crate::types::{Fountain, Particle};

#[derive(Clone, Copy)]
pub struct Fade {
    pub life_share: fn(f32, f32) -> f32,
    pub fade: fn(&mut Particle, &Fountain),
    pub draw: fn(&mut Canvas, &[Particle]),
}

/// Its size and colour differ from every fountain's, so an answer that reads them fails.
fn aged(age: f32, lifetime: f32) -> Particle {
    let (position, velocity) = (vec2(3.0, 4.0), vec2(5.0, 6.0));
    Particle { position, velocity, age, lifetime, size: 50.0, color: [0.5; 4] }
}

fn looks(sizes: [f32; 2], colors: [[f32; 4]; 2]) -> Fountain {
    let ([start_size, end_size], [start_color, end_color]) = (sizes, colors);
    Fountain { start_size, end_size, start_color, end_color, lifetime: 10.0, ..Fountain::default() }
}

fn dot(place: usize, size: f32, alpha: f32) -> Particle {
    let position = vec2(10.0 + 10.0 * place as f32, 20.0);
    Particle { position, size, color: [1.0, 0.5, 0.25, alpha], ..aged(0.5, 2.0) }
}

fn describe(shape: Option<&Shape>) -> String {
    match shape {
        None => "nothing".to_owned(),
        Some(Shape { form: Form::Disc { centre, radius }, color }) => {
            let (centre, color) = (pair(*centre), tuple(&color.to_array()));
            format!("a disc at {centre}, radius {radius}, colour {color}")
        }
        Some(_) => "a shape that is not a disc".to_owned(),
    }
}

impl Fade {
    fn faded(self, trial: &mut Trial, before: Particle, fountain: &Fountain) -> Particle {
        trial.given(format!(
            "a particle with age {}, lifetime {}, size {}, colour {}\na fountain with lifetime {}, size {} to {}, colour {} to {}",
            before.age, before.lifetime, before.size, tuple(&before.color), fountain.lifetime,
            fountain.start_size, fountain.end_size, tuple(&fountain.start_color), tuple(&fountain.end_color),
        ));
        let Particle { age, lifetime, size, .. } = before;
        let sizes =
            [("size", size), ("start_size", fountain.start_size), ("end_size", fountain.end_size)];
        for (name, value) in [("age", age), ("lifetime", lifetime)].into_iter().chain(sizes) {
            trial.input(name, value);
        }
        let mut after = before;
        (self.fade)(&mut after, fountain);
        if (Particle { size: before.size, color: before.color, ..after }) != before {
            trial.fault("other fields", "only the size and the colour may change");
        }
        after
    }

    fn drawn(self, particles: &[Particle]) -> Vec<Shape> {
        let mut canvas = Canvas::new(Color::BLACK);
        (self.draw)(&mut canvas, particles);
        canvas.shapes
    }
}

impl Answer for Fade {
    fn section(&self) -> &'static str {
        "fade"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        suite.topic("life_share");
        suite.generated("the life fraction is always from 0 to 1", move |trial, inputs| {
            let scale = inputs.pick(&[1.0, 1.0, 1.0 / 65_536.0]);
            let (lifetime, fraction) = (inputs.number(1.0..=9.0) * scale, inputs.number(0.0..=1.0));
            for (lived, wanted) in [(fraction, fraction), (1.0, 1.0), (1.5, 1.0), (-0.5, 0.0)] {
                trial.given(format!("age {}, lifetime {lifetime}", lived * lifetime));
                trial.near("fraction", wanted, (answer.life_share)(lived * lifetime, lifetime));
            }
        });
        suite.single("a lifetime of 0 gives a life fraction of 1", move |trial| {
            for age in [0.5, 0.0, -0.5] {
                trial.given(format!("age {age}, lifetime 0"));
                trial.near("fraction", 1.0, (answer.life_share)(age, 0.0));
            }
        });

        suite.topic("fade");
        suite.table("fade.csv", |row| {
            let before = aged(row.number("age")?, row.number_in("lifetime", 0.0..=1e6)?);
            let sizes = [row.number("start_size")?, row.number("end_size")?];
            let fountain = looks(sizes, [row.numbers("start_color")?, row.numbers("end_color")?]);
            let (size, color) = (row.number("want_size")?, row.numbers::<4>("want_color")?);
            Ok(move |trial: &mut Trial| {
                let got = answer.faded(trial, before, &fountain);
                trial.near("size", size, got.size);
                trial.near_color(&color, &got.color);
            })
        })?;
        let property = "at half of the lifetime, each value is halfway to its end";
        suite.generated(property, move |trial, inputs| {
            let (age, sizes) = (inputs.number(0.1..=4.0), inputs.vector(0.0..=40.0));
            let [start, end] = [inputs.color(), inputs.color()];
            let got = answer.faded(trial, aged(age, 2.0 * age), &looks(sizes.into(), [start, end]));
            trial.near("size", sizes.x.midpoint(sizes.y), got.size);
            trial.near_color(&[0, 1, 2, 3].map(|part| start[part].midpoint(end[part])), &got.color);
        });

        suite.topic("draw");
        let property = "each visible particle gets one disc, in order";
        suite.generated(property, move |trial, inputs| {
            let (mut particles, mut wanted) = (Vec::new(), Canvas::new(Color::BLACK));
            for place in 0..inputs.length(1..=6) as usize {
                let (size, alpha) = (inputs.number(1.0..=9.0), inputs.number(0.1..=1.0));
                let seen = [dot(place, size, alpha), dot(place, 0.001, 0.001)];
                let particle = inputs.pick(&[
                    seen[0],
                    seen[0],
                    seen[1],
                    dot(place, 0.0, alpha),
                    dot(place, size, 0.0),
                ]);
                if seen.contains(&particle) {
                    wanted.disc(particle.position, particle.size, particle.color.into());
                }
                particles.push(particle);
            }
            let line = |one: &Particle| {
                let (position, size, color) = (pair(one.position), one.size, tuple(&one.color));
                format!("at {position}, size {size}, colour {color}")
            };
            trial.given(particles.iter().map(line).collect::<Vec<_>>().join("\n"));
            let got = answer.drawn(&particles);
            trial.result("shapes", || got.len().to_string());
            if let Some(at) = (0..=got.len()).find(|&at| wanted.shapes.get(at) != got.get(at)) {
                let label = format!("shape {}", at + 1);
                trial.fault(&label, format!("wanted {}", describe(wanted.shapes.get(at))));
                trial.fault("", format!("got {}", describe(got.get(at))));
            }
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let lives =
            [(0.5, 2.0), (0.25, 1.0), (0.0, 2.0), (3.0, 2.0), (-1.0, 2.0), (0.0, 0.0), (-0.5, 0.0)];
        probes.add("life_share", lives, move |(age, lifetime)| (answer.life_share)(age, lifetime));
        probes.add("fade", [0.5, 3.0], move |age| {
            let mut particle = aged(age, 2.0);
            (answer.fade)(
                &mut particle,
                &looks([6.0, 2.0], [[1.0, 0.8, 0.6, 0.9], [0.2, 0.0, 1.0, 0.1]]),
            );
            (particle.size, particle.color)
        });
        let dots = [(4.0, 1.0), (0.0, 1.0), (4.0, 0.0), (0.0, 0.0)];
        probes.add("draw", dots, move |(size, alpha)| answer.drawn(&[dot(0, size, alpha)]));
        probes.add("draw", [0.0, 0.001], move |faint| {
            let black = Particle { color: [0.0, 0.0, 0.0, 0.75], ..dot(1, 3.0, 1.0) };
            answer.drawn(&[dot(0, faint, faint), black, dot(2, 5.0, 0.5)])
        });
    }
}
