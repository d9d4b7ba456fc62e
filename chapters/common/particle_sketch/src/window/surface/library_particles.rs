//! Plain squares, kept by the crate `macroquad-particles` with its fastest settings.

use std::f32::consts::TAU;

use macroquad_particles::{
    ColorCurve, EmissionShape, Emitter, EmitterConfig, ParticleMaterial, ParticleShape,
};
use particle_model::Vec2;

use crate::window::instancing::FRAGMENT_SHADER;

/// Its best, which is flat from 2,000 to 6,000. Each death moves the rest of an emitter's list,
/// but each emitter costs a draw call.
const PER_EMITTER: usize = 4000;

/// Without the rotation and the texture of its usual shader.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 in_attr_pos;
attribute vec4 in_attr_inst_pos;
attribute vec4 in_attr_inst_color;
uniform mat4 _mvp;
varying lowp vec4 color;
varying mediump vec2 within;

void main() {
    gl_Position = _mvp * vec4(in_attr_inst_pos.xy + in_attr_pos.xy * in_attr_inst_pos.w, 0.0, 1.0);
    color = in_attr_inst_color;
    within = in_attr_pos.xy;
}";

/// Squares that are born all over a rectangle, and fly off in any direction.
pub struct Shower {
    pub centre: Vec2,
    pub area: Vec2,
    /// The least and the most.
    pub lifetime: [f32; 2],
    pub speed: [f32; 2],
    pub gravity: Vec2,
    /// Half of a square's width.
    pub size: f32,
    /// At birth, in the middle and at death.
    pub colors: [[f32; 4]; 3],
}

pub struct LibraryParticles {
    emitters: Vec<Emitter>,
    centre: Vec2,
    /// The emitter that had the last birth.
    last: usize,
    is_drawn: bool,
}

/// One triangle that holds the square, as ours is. Or none.
fn shape(is_drawn: bool) -> ParticleShape {
    let vertex = |[x, y]: [f32; 2]| [x, y, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0];
    let vertices = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]].map(vertex).concat();
    ParticleShape::CustomMesh {
        vertices,
        indices: if is_drawn { vec![0, 1, 2] } else { Vec::new() },
    }
}

impl LibraryParticles {
    /// With room for about `count` of them.
    pub fn new(shower: &Shower, count: usize) -> Self {
        let Shower { centre, area, lifetime, speed, gravity, size, colors } = *shower;
        let config = EmitterConfig {
            // Its own rate cannot give more than 1,000 births per second.
            emitting: false,
            emission_shape: EmissionShape::Rect { width: area.x, height: area.y },
            lifetime: lifetime[1],
            lifetime_randomness: 1.0 - lifetime[0] / lifetime[1],
            initial_direction_spread: TAU,
            initial_velocity: speed[1],
            initial_velocity_randomness: 1.0 - speed[0] / speed[1],
            gravity: gravity.to_array().into(),
            size,
            shape: shape(true),
            material: Some(ParticleMaterial::new(VERTEX_SHADER, FRAGMENT_SHADER)),
            ..EmitterConfig::default()
        };
        let emitters = (0..count.div_ceil(PER_EMITTER)).map(|_| Emitter::new(config.clone()));
        let mut particles = Self { emitters: emitters.collect(), centre, last: 0, is_drawn: true };
        particles.set_colors(colors);
        particles
    }

    pub fn set_colors(&mut self, colors: [[f32; 4]; 3]) {
        let [start, mid, end] = colors.map(Into::into);
        for emitter in &mut self.emitters {
            emitter.config.colors_curve = ColorCurve { start, mid, end };
        }
    }

    /// It steps, uploads and draws in one call.
    pub fn frame(&mut self, births: usize, is_drawn: bool) {
        for _ in 0..births {
            self.last = (self.last + 1) % self.emitters.len();
            self.emitters[self.last].emit(self.centre.to_array().into(), 1);
        }
        for emitter in &mut self.emitters {
            if is_drawn != self.is_drawn {
                emitter.config.shape = shape(is_drawn);
                emitter.update_particle_mesh();
            }
            emitter.draw(macroquad::math::Vec2::ZERO);
        }
        self.is_drawn = is_drawn;
    }
}
