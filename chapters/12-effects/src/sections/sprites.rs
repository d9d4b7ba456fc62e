use particle_check::{Answer, InputError, Inputs, Probes, Row, Suite, Trial, pair, tuple, vector};
use particle_draw::Color;
use particle_model::{Body, Vec2, vec2};

use crate::types::Particle;

const CORNERS: [&str; 4] = ["top left ", "top right ", "bottom right ", "bottom left "];

#[derive(Clone, Copy)]
pub struct Sprites {
    pub spun: fn(&Particle) -> [Vec2; 4],
    pub stretched: fn(&Particle, f32) -> [Vec2; 4],
    pub cell: fn(f32, u32, u32) -> [Vec2; 2],
    pub premultiply: fn(Color, f32) -> Color,
}

impl Sprites {
    fn spun_quad(self, trial: &mut Trial, particle: &Particle) -> [Vec2; 4] {
        trial.given(shown(particle));
        (self.spun)(particle)
    }

    fn stretched_quad(self, trial: &mut Trial, particle: &Particle, seconds: f32) -> [Vec2; 4] {
        trial.given(format!("{}, seconds {seconds}", shown(particle)));
        (self.stretched)(particle, seconds)
    }

    fn try_cell(self, trial: &mut Trial, time: f32, [columns, rows]: [u32; 2], wanted: [Vec2; 2]) {
        trial.given(format!("time {time}, columns {columns}, rows {rows}"));
        let got = (self.cell)(time, columns, rows);
        trial.near_vector("top left ", wanted[0], got[0], 0.0);
        trial.near_vector("bottom right ", wanted[1], got[1], 0.0);
    }

    fn premultiplied(self, trial: &mut Trial, channels: [f32; 4], glow: f32) -> [f32; 4] {
        trial.given(format!("color {}, glow {glow}", tuple(&channels)));
        trial.input("color.a", channels[3]);
        (self.premultiply)(color(channels), glow).to_array()
    }

    fn check_quads(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("spun");
        suite.table("spun.csv", |row| {
            let (particle, wanted) = (read_particle(row)?, wanted_quad(row)?);
            Ok(move |trial: &mut Trial| {
                let got = self.spun_quad(trial, &particle);
                compare_quads(trial, wanted, got);
            })
        })?;
        suite.generated("the quad is a square that faces along the angle", move |trial, inputs| {
            let particle = any_particle(inputs);
            let quad = self.spun_quad(trial, &particle);
            let (facing, width) = (Vec2::from_angle(particle.angle), 2.0 * particle.size);
            measure(trial, quad, &particle, facing, width);
        });

        suite.topic("stretched");
        suite.table("stretched.csv", |row| {
            let (particle, wanted) = (read_particle(row)?, wanted_quad(row)?);
            let seconds = row.number_in("seconds", 0.0..=100.0)?;
            Ok(move |trial: &mut Trial| {
                let got = self.stretched_quad(trial, &particle, seconds);
                compare_quads(trial, wanted, got);
            })
        })?;
        suite.generated("the quad grows only along the velocity", move |trial, inputs| {
            let mut particle = any_particle(inputs);
            let (seconds, extra) = (inputs.number(0.02..=0.5), inputs.number(1.0..=90.0));
            let moving = (Vec2::from_angle(inputs.number(-3.0..=3.0)), extra);
            let (facing, extra) = inputs.pick(&[moving, moving, moving, (Vec2::X, 0.0)]);
            particle.body.velocity = facing * extra / seconds;
            let quad = self.stretched_quad(trial, &particle, seconds);
            measure(trial, quad, &particle, facing, 2.0 * particle.size + extra);
        });
        Ok(())
    }

    fn check_cells(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("cell");
        suite.table("cell.csv", |row| {
            let time = row.number("time")?;
            let grid = [row.count("columns", 1..=1000)?, row.count("rows", 1..=1000)?];
            let wanted = [vector(row, "want_min_")?, vector(row, "want_max_")?];
            Ok(move |trial: &mut Trial| self.try_cell(trial, time, grid, wanted))
        })?;
        suite.generated("every cell is shown for the same time", move |trial, inputs| {
            let (columns, rows) = (inputs.length(1..=8), inputs.length(1..=8));
            let (column, row) = (inputs.count(0..=columns - 1), inputs.count(0..=rows - 1));
            let cells_played = (row * columns + column) as f32 + inputs.pick(&[0.02, 0.5, 0.98]);
            let size = vec2(columns as f32, rows as f32).recip();
            let corner = vec2(column as f32, row as f32) * size;
            let time = cells_played / (columns * rows) as f32;
            self.try_cell(trial, time, [columns, rows], [corner, corner + size]);
        });
        Ok(())
    }

    fn check_colors(self, suite: &mut Suite) -> Result<(), InputError> {
        suite.topic("premultiply");
        suite.table("premultiply.csv", |row| {
            let (channels, glow) = (row.numbers("color")?, row.number_in("glow", 0.0..=1.0)?);
            let wanted: [f32; 4] = row.numbers("want_color")?;
            Ok(move |trial: &mut Trial| {
                let got = self.premultiplied(trial, channels, glow);
                trial.near_color(&wanted, &got);
            })
        })?;
        suite.generated("one blend both covers and adds", move |trial, inputs| {
            let (above, below) = (inputs.color(), inputs.number(0.1..=1.0));
            let between = inputs.number(0.0..=1.0);
            let glow = inputs.pick(&[0.0, 1.0, between]);
            let source = self.premultiplied(trial, above, glow);
            for (channel, name) in ["red", "green", "blue"].into_iter().enumerate() {
                let covered = below + (above[channel] - below) * above[3];
                let added = below + above[channel] * above[3];
                let got = source[channel] + below * (1.0 - source[3]);
                let label = format!("{name}, blended over a grey of {below}");
                trial.near(&label, covered + (added - covered) * glow, got);
            }
        });
        suite.generated(
            "a transparent pixel has no colour to make a fringe",
            move |trial, inputs| {
                let [r, g, b, glow] = inputs.color();
                let got = self.premultiplied(trial, [r, g, b, 0.0], glow);
                trial.near_color(&[0.0; 4], &got);
            },
        );
        Ok(())
    }
}

impl Answer for Sprites {
    fn section(&self) -> &'static str {
        "sprites"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        self.check_quads(suite)?;
        self.check_cells(suite)?;
        self.check_colors(suite)
    }

    fn probes(&self, probes: &mut Probes) {
        let Self { spun, stretched, cell, premultiply } = *self;
        let sample = |velocity, angle| particle(vec2(31.0, 47.0), velocity, 3.5, angle);
        probes.add("spun", [0.0, 0.4, 2.3, -1.1, 7.5], move |angle| {
            spun(&sample(vec2(12.0, -5.0), angle))
        });

        let velocities =
            [[60.0, 25.0], [-21.0, 72.0], [-40.0, -9.0], [0.0, -30.0], [0.03, 0.04], [0.0, 0.0]];
        probes.add("stretched", velocities, move |velocity| {
            stretched(&sample(velocity.into(), 0.7), 0.3)
        });
        probes.add("stretched", [0.0], move |seconds| {
            stretched(&sample(vec2(60.0, 25.0), 0.7), seconds)
        });

        let times = [-0.3, 0.0, 0.04, 0.125, 0.23, 0.38, 0.5, 0.61, 0.77, 0.97, 1.0, 1.3, 2.6];
        probes.add("cell", times, move |time| {
            [(4, 2), (3, 5), (1, 1)].map(|(columns, rows)| cell(time, columns, rows))
        });

        let colors = [(0.6, 0.0), (0.6, 0.3), (0.6, 0.8), (0.6, 1.0), (0.0, 0.3), (1.0, 0.3)];
        probes.add("premultiply", colors, move |(a, glow)| {
            premultiply(color([0.9, 0.55, 0.2, a]), glow).to_array()
        });
    }
}

fn color([r, g, b, a]: [f32; 4]) -> Color {
    Color { r, g, b, a }
}

fn particle(position: Vec2, velocity: Vec2, size: f32, angle: f32) -> Particle {
    let body = Body { position, velocity, age: 0.6 };
    Particle {
        body,
        previous: position - vec2(2.0, 1.0),
        life: 2.5,
        size,
        angle,
        ..Particle::default()
    }
}

fn any_particle(inputs: &mut Inputs) -> Particle {
    let (position, velocity) = (inputs.vector(-200.0..=200.0), inputs.vector(-90.0..=90.0));
    particle(position, velocity, inputs.number(0.5..=30.0), inputs.number(-9.0..=9.0))
}

fn read_particle(row: Row<'_>) -> Result<Particle, InputError> {
    let size = row.number_in("size", 0.0..=1e6)?;
    Ok(particle(vector(row, "")?, vector(row, "v")?, size, row.number("angle")?))
}

fn shown(particle: &Particle) -> String {
    let Particle { body, size, angle, .. } = particle;
    let (position, velocity) = (pair(body.position), pair(body.velocity));
    format!("position {position}, velocity {velocity}\nsize {size}, angle {angle}")
}

fn wanted_quad(row: Row<'_>) -> Result<[Vec2; 4], InputError> {
    let (xs, ys) = (row.numbers::<4>("want_xs")?, row.numbers::<4>("want_ys")?);
    Ok(std::array::from_fn(|corner| vec2(xs[corner], ys[corner])))
}

fn compare_quads(trial: &mut Trial, wanted: [Vec2; 4], got: [Vec2; 4]) {
    for ((name, wanted), got) in CORNERS.into_iter().zip(wanted).zip(got) {
        trial.near_vector(name, wanted, got, 100.0);
    }
}

/// The quad must be a rectangle around the particle, whose top edge is `length` along `facing`.
fn measure(trial: &mut Trial, quad: [Vec2; 4], particle: &Particle, facing: Vec2, length: f32) {
    let (top, side) = (facing * length, facing.perp() * 2.0 * particle.size);
    trial.near_vector("centre ", particle.body.position, quad.iter().sum::<Vec2>() / 4.0, 400.0);
    trial.near_vector("top edge ", top, quad[1] - quad[0], 400.0);
    trial.near_vector("right edge ", side, quad[2] - quad[1], 400.0);
    trial.near_vector("left edge ", side, quad[3] - quad[0], 400.0);
}
