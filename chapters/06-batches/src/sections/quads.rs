use particle_check::{Answer, InputError, Probes, Suite, Trial, pair, vector};
use particle_draw::{Color, Vertex};
use particle_model::{Vec2, vec2};

use crate::types::Particle;

/// Clockwise on the screen, each with its uv.
const CORNERS: [(&str, Vec2); 4] = [
    ("top left", vec2(0.0, 0.0)),
    ("top right", vec2(1.0, 0.0)),
    ("bottom right", vec2(1.0, 1.0)),
    ("bottom left", vec2(0.0, 1.0)),
];
const COLOR: Color = Color { r: 0.5, g: 0.6, b: 0.9, a: 0.8 };

#[derive(Clone, Copy)]
pub struct QuadRules {
    pub six_vertices: fn(&Particle, f32) -> [Vertex; 6],
    pub four_vertices: fn(&Particle, f32) -> [Vertex; 4],
    pub indices: fn(u16) -> [u16; 6],
}

/// A particle, and the rectangle that it should become.
#[derive(Clone, Copy)]
struct Case {
    particle: Particle,
    stretch: f32,
    min: Vec2,
    max: Vec2,
}

impl Case {
    fn new(position: Vec2, size: f32, stretch: f32, min: Vec2, max: Vec2) -> Self {
        let particle = Particle { position, velocity: vec2(0.5, 1.5), size, color: COLOR };
        Self { particle, stretch, min, max }
    }

    fn give(self, trial: &mut Trial) {
        let Particle { position, size, .. } = self.particle;
        trial.given(format!("position {}, size {size}, stretch {}", pair(position), self.stretch));
    }

    fn place(self, corner: usize) -> Vec2 {
        self.min + (self.max - self.min) * CORNERS[corner].1
    }

    fn corner_at(self, vertex: &Vertex) -> Option<usize> {
        (0..4).find(|&corner| vertex.position.abs_diff_eq(self.place(corner), 1e-5))
    }

    fn check_vertex(self, trial: &mut Trial, number: usize, corner: usize, got: &Vertex) {
        let ((name, uv), place) = (CORNERS[corner], self.place(corner));
        let label = format!("vertex {number}");
        let is_placed = self.corner_at(got) == Some(corner);
        trial.expect(&label, is_placed, || {
            [format!("the {name} corner at {}", tidy(place)), tidy(got.position)]
        });
        if is_placed && !got.uv.abs_diff_eq(uv, 1e-5) {
            let fault =
                format!("is the {name} corner: wanted uv {}, got {}", pair(uv), pair(got.uv));
            trial.fault(&label, fault);
        }
        trial.near_color(&COLOR.to_array(), &got.color.to_array());
        trial.end_if_failed();
    }
}

fn show(trial: &mut Trial, vertices: &[Vertex]) {
    for (number, Vertex { position, uv, .. }) in vertices.iter().enumerate() {
        trial.result(&format!("vertex {number}"), || {
            format!("{}, uv {}", tidy(*position), pair(*uv))
        });
    }
}

fn tidy(point: Vec2) -> String {
    pair((point * 1e5).round() / 1e5)
}

/// The fault of two triangles, if they have one. They are given as numbers of corners.
fn flaw(corners: [usize; 6]) -> Option<&'static str> {
    let triangles: [[usize; 3]; 2] = [0, 3].map(|start| [0, 1, 2].map(|at| corners[start + at]));
    if triangles.iter().any(|[a, b, c]| a == b || b == c || c == a) {
        return Some("one triangle has the same corner twice");
    }
    // The numbers of all four add up to 6, so this is the corner that a triangle lacks.
    let [one, other] = triangles.map(|triangle| 6 - triangle.iter().sum::<usize>());
    if one.abs_diff(other) != 2 {
        return Some("the triangles overlap, and do not cover the whole quad");
    }
    let is_clockwise = |[a, b, c]: [usize; 3]| (b + 4 - a) % 4 < (c + 4 - a) % 4;
    (is_clockwise(triangles[0]) != is_clockwise(triangles[1]))
        .then_some("one triangle is clockwise, and the other is anticlockwise")
}

fn check_triangles(trial: &mut Trial, corners: [usize; 6]) {
    if let Some(flaw) = flaw(corners) {
        let names = corners.map(|corner| CORNERS[corner].0);
        trial.fault("triangles", names[..3].join(", "));
        trial.fault("", names[3..].join(", "));
        trial.fault("", flaw);
    }
}

impl QuadRules {
    fn check_six(self, trial: &mut Trial, case: Case) {
        case.give(trial);
        let (vertices, mut corners) = ((self.six_vertices)(&case.particle, case.stretch), [0; 6]);
        show(trial, &vertices);
        for (number, vertex) in vertices.iter().enumerate() {
            let Some(corner) = case.corner_at(vertex) else {
                let wanted = format!(
                    "a corner of the rectangle from {} to {}",
                    tidy(case.min),
                    tidy(case.max)
                );
                let fault = format!("wanted {wanted}, got {}", tidy(vertex.position));
                return trial.fault(&format!("vertex {number}"), fault);
            };
            case.check_vertex(trial, number, corner, vertex);
            corners[number] = corner;
        }
        check_triangles(trial, corners);
    }

    fn check_four(self, trial: &mut Trial, case: Case) {
        case.give(trial);
        let vertices = (self.four_vertices)(&case.particle, case.stretch);
        show(trial, &vertices);
        for (corner, vertex) in vertices.iter().enumerate() {
            case.check_vertex(trial, corner, corner, vertex);
        }
    }

    fn check_indices(self, trial: &mut Trial, first: u16) {
        trial.given(format!("first {first}"));
        let indices = (self.indices)(first);
        let corners = indices.map(|index| usize::from(index.wrapping_sub(first)));
        let is_in_range = corners.iter().all(|&corner| corner < 4);
        trial.expect("indices", is_in_range, || {
            [format!("each index to be from {first} to {}", first + 3), format!("{indices:?}")]
        });
        if is_in_range {
            check_triangles(trial, corners);
        }
    }
}

impl Answer for QuadRules {
    fn section(&self) -> &'static str {
        "quads"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let answer = *self;
        let generated = |inputs: &mut particle_check::Inputs| {
            let (min, width, stretch) =
                (inputs.vector(-1.0..=1.0), inputs.number(0.004..=0.5), inputs.number(0.5..=4.0));
            let max = min + vec2(width, width * stretch);
            Case::new(min.midpoint(max), width / 2.0, stretch, min, max)
        };
        suite.topic("six_vertices");
        suite.table("quads.csv", |row| {
            let (min, max) = (
                vec2(row.number("want_left")?, row.number("want_top")?),
                vec2(row.number("want_right")?, row.number("want_bottom")?),
            );
            let (size, stretch) =
                (row.number_in("size", 0.001..=10.0)?, row.number_in("stretch", 0.1..=10.0)?);
            let case = Case::new(vector(row, "")?, size, stretch, min, max);
            Ok(move |trial: &mut Trial| answer.check_six(trial, case))
        })?;
        suite.generated_few("two triangles cover any rectangle", 40, move |trial, inputs| {
            answer.check_six(trial, generated(inputs))
        });

        suite.topic("four_vertices");
        suite.generated_few(
            "four corners, clockwise from the top left",
            40,
            move |trial, inputs| answer.check_four(trial, generated(inputs)),
        );

        suite.topic("indices");
        suite.single("the first quad", move |trial| answer.check_indices(trial, 0));
        suite.single("the second quad", move |trial| answer.check_indices(trial, 4));
        suite.generated("any quad of a draw call", move |trial, inputs| {
            answer.check_indices(trial, 4 * inputs.length(2..=9999) as u16)
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let answer = *self;
        let particle = Case::new(vec2(0.5, -0.25), 0.125, 3.0, Vec2::ZERO, Vec2::ZERO).particle;
        probes.add("six_vertices", [particle], move |particle| {
            // Right answers differ in their order and their diagonal, so neither is shown.
            let vertices = (answer.six_vertices)(&particle, 3.0);
            let (min, max) = vertices.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), one| {
                (min.min(one.position), max.max(one.position))
            });
            let own = Case { particle, stretch: 3.0, min, max };
            let corners = vertices.map(|vertex| own.corner_at(&vertex).unwrap_or(0));
            let uv_at = |corner| Some(vertices[corners.iter().position(|&own| own == corner)?].uv);
            (min, max, flaw(corners), [0, 1, 2, 3].map(uv_at), vertices[0].color)
        });
        probes.add("four_vertices", [particle], move |particle| {
            (answer.four_vertices)(&particle, 3.0)
        });
        probes.add("indices", [0, 8], move |first| {
            let indices = (answer.indices)(first);
            let least = indices.into_iter().min().unwrap_or(0);
            let corners = indices.map(|index| usize::from(index - least));
            let most = corners.into_iter().max().unwrap_or(0);
            (least, most, (most < 4).then(|| flaw(corners)))
        });
    }
}
