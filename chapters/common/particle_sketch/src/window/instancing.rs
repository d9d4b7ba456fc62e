//! Any number of squares in one draw call. macroquad has no way to do that, so this goes to miniquad.

use macroquad::{
    miniquad::{
        Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
        BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
        ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
        VertexAttribute, VertexFormat, VertexStep,
    },
    window::{InternalGlContext, get_internal_gl},
};
use particle_draw::Instance;
use particle_model::Vec2;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
attribute vec3 place_and_size;
attribute vec4 bytes;
uniform vec4 view;
varying lowp vec4 color;
varying mediump vec2 within;

void main() {
    vec2 point = place_and_size.xy + corner * place_and_size.z;
    gl_Position = vec4(point * view.xy + view.zw, 0.0, 1.0);
    color = bytes / 255.0;
    within = corner;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying lowp vec4 color;
varying mediump vec2 within;

void main() {
    gl_FragColor = max(within.x, within.y) < 1.0 ? color : vec4(0.0);
}";

/// Runs `work` with the graphics context, after all that macroquad has been told to draw so far.
#[allow(unsafe_code)]
pub fn with_gl<T>(work: impl FnOnce(InternalGlContext<'_>) -> T) -> T {
    // SAFETY: the context is a global of this one thread. The borrow ends with `work`, and no caller
    // uses macroquad's own functions, which borrow it too, inside that.
    unsafe { get_internal_gl() }.flush();
    work(unsafe { get_internal_gl() })
}

pub struct Instancer {
    pipeline: Pipeline,
    /// The triangle's corners, and then the instances.
    bindings: Bindings,
    room: usize,
    uploaded: usize,
}

fn stream(context: &mut dyn RenderingBackend, room: usize) -> macroquad::miniquad::BufferId {
    context.new_buffer(
        BufferType::VertexBuffer,
        BufferUsage::Stream,
        BufferSource::empty::<Instance>(room),
    )
}

impl Instancer {
    pub fn new() -> Self {
        with_gl(|InternalGlContext { quad_context: context, .. }| {
            // One triangle, twice the size, holds the square. The fragment shader hides the rest, which
            // costs less than a second triangle does.
            let corners: [f32; 6] = [-1.0, -1.0, 3.0, -1.0, -1.0, 3.0];
            let indices: [u16; 3] = [0, 1, 2];
            let corners = context.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&corners),
            );
            let index_buffer = context.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            );
            let bindings = Bindings {
                vertex_buffers: vec![corners, stream(context, 1)],
                index_buffer,
                images: Vec::new(),
            };
            Self { pipeline: pipeline(context), bindings, room: 1, uploaded: 0 }
        })
    }

    pub fn upload(&mut self, instances: &[Instance]) {
        with_gl(|InternalGlContext { quad_context: context, .. }| {
            let buffer = &mut self.bindings.vertex_buffers[1];
            if instances.len() > self.room {
                self.room = instances.len().max(2 * self.room);
                let old = std::mem::replace(buffer, stream(context, self.room));
                context.delete_buffer(old);
            }
            context.buffer_update(*buffer, BufferSource::slice(instances));
            self.uploaded = instances.len();
        });
    }

    /// Draws what was last uploaded, with its (0, 0) at `origin` and its unit `scale` long.
    pub fn draw(&self, origin: Vec2, scale: f32) {
        with_gl(|InternalGlContext { quad_context: context, quad_gl }| {
            let projection = quad_gl.get_projection_matrix();
            let corner = projection.transform_point3((origin.x, origin.y, 0.0).into());
            let view =
                [projection.x_axis.x * scale, projection.y_axis.y * scale, corner.x, corner.y];
            context.begin_pass(quad_gl.get_active_render_pass(), PassAction::Nothing);
            context.apply_pipeline(&self.pipeline);
            context.apply_bindings(&self.bindings);
            context.apply_uniforms(UniformsSource::table(&view));
            context.draw(0, 3, self.uploaded as i32);
            context.end_render_pass();
        });
    }
}

fn pipeline(context: &mut dyn RenderingBackend) -> Pipeline {
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("view", UniformType::Float4)] };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let shader = context
        .new_shader(source, ShaderMeta { uniforms, images: Vec::new() })
        .expect("the shaders are sound");
    let layouts = [
        BufferLayout::default(),
        BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() },
    ];
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("place_and_size", VertexFormat::Float3, 1),
        VertexAttribute::with_buffer("bytes", VertexFormat::Byte4, 1),
    ];
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let parameters = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    context.new_pipeline(&layouts, &attributes, shader, parameters)
}
