//! The same records as instances, drawn as points: one vertex for each square, and no triangle.
//!
//! The sketches do not draw like this. A driver may round or limit the size of a point, and may
//! leave out one whose centre is outside the picture.

use macroquad::{
    miniquad::{
        Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, Pipeline, PrimitiveType,
        VertexAttribute, VertexFormat, gl,
    },
    window::InternalGlContext,
};
use particle_draw::Instance;
use particle_model::Vec2;

use crate::window::instancing::{in_pass, pipeline, stream, with_gl};

/// As many as 16-bit indices can count.
const BATCH: usize = 1 << 15;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 square;
attribute vec4 bytes;
uniform vec4 view;
varying lowp vec4 color;

void main() {
    gl_Position = vec4(square.xy * view.xy + view.zw, 0.0, 1.0);
    gl_PointSize = 2.0 * square.z;
    color = bytes / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying lowp vec4 color;

void main() {
    gl_FragColor = color;
}";

pub struct Points {
    pipeline: Pipeline,
    /// For each batch.
    bindings: Vec<Bindings>,
}

impl Default for Points {
    fn default() -> Self {
        let attributes = [
            VertexAttribute::new("square", VertexFormat::Float3),
            VertexAttribute::new("bytes", VertexFormat::Byte4),
        ];
        let (shaders, layouts) = ([VERTEX_SHADER, FRAGMENT_SHADER], [BufferLayout::default()]);
        let pipeline = with_gl(|InternalGlContext { quad_context: context, .. }| {
            // SAFETY: there is a context, and this changes only a setting that miniquad never reads.
            #[allow(unsafe_code)]
            unsafe {
                gl::glEnable(gl::GL_PROGRAM_POINT_SIZE)
            };
            pipeline(context, shaders, &layouts, &attributes, PrimitiveType::Points)
        });
        Self { pipeline, bindings: Vec::new() }
    }
}

impl Points {
    pub fn draw(&mut self, instances: &[Instance]) {
        for (number, batch) in instances.chunks(BATCH).enumerate() {
            in_pass(&self.pipeline, Vec2::ZERO, 1.0, |context| {
                if number == self.bindings.len() {
                    let indices: Vec<u16> = (0..BATCH as u16).collect();
                    let indices = BufferSource::slice(&indices);
                    let index_buffer = context.new_buffer(
                        BufferType::IndexBuffer,
                        BufferUsage::Immutable,
                        indices,
                    );
                    let vertex_buffers = vec![stream(context, BATCH)];
                    self.bindings.push(Bindings {
                        vertex_buffers,
                        index_buffer,
                        images: Vec::new(),
                    });
                }
                let bindings = &self.bindings[number];
                context.buffer_update(bindings.vertex_buffers[0], BufferSource::slice(batch));
                context.apply_bindings(bindings);
                context.draw(0, batch.len() as i32, 1);
            });
        }
    }
}
