//! Any number of squares, by instancing. macroquad has no way to do that, so this goes to miniquad.

use macroquad::{
    miniquad::{
        Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
        BufferUsage, Equation, PassAction, Pipeline, PipelineParams, PrimitiveType,
        RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
        UniformsSource, VertexAttribute, VertexFormat, VertexStep,
    },
    window::{InternalGlContext, get_internal_gl},
};
use particle_draw::Instance;
use particle_model::Vec2;

/// The squares in one of the driver's instances. Each instance has a cost of its own, and three
/// vertices are too few to fill the lanes of a processor.
const GROUP: usize = 5;
const ATTRIBUTES: [[&str; 2]; GROUP] = [
    ["square0", "bytes0"],
    ["square1", "bytes1"],
    ["square2", "bytes2"],
    ["square3", "bytes3"],
    ["square4", "bytes4"],
];

/// A vertex gets the records of its whole group. `corner.z` says which is its own.
fn vertex_shader() -> String {
    let (mut attributes, mut choices) = (String::new(), String::new());
    for (place, [square, bytes]) in ATTRIBUTES.iter().enumerate() {
        attributes += &format!("attribute vec3 {square};\nattribute vec4 {bytes};\n");
        choices +=
            &format!("if (corner.z == {place}.0) {{ square = {square}; bytes = {bytes}; }}\n");
    }
    format!(
        "#version 100
attribute vec3 corner;
{attributes}
uniform vec4 view;
varying lowp vec4 color;
varying mediump vec2 within;

void main() {{
    vec3 square = vec3(0.0);
    vec4 bytes = vec4(0.0);
    {choices}
    vec2 point = square.xy + corner.xy * square.z;
    gl_Position = vec4(point * view.xy + view.zw, 0.0, 1.0);
    color = bytes / 255.0;
    within = corner.xy;
}}"
    )
}

pub const FRAGMENT_SHADER: &str = "#version 100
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
    /// The triangles' corners, and then the records of the whole groups.
    bindings: Bindings,
    /// The same for the last group, which is not whole.
    rest: Bindings,
    room: usize,
    uploaded: usize,
}

pub fn stream(context: &mut dyn RenderingBackend, room: usize) -> macroquad::miniquad::BufferId {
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
            let triangle = |place: f32| [-1.0, -1.0, place, 3.0, -1.0, place, -1.0, 3.0, place];
            let corners: Vec<f32> = (0..GROUP).flat_map(|place| triangle(place as f32)).collect();
            let indices: Vec<u16> = (0..3 * GROUP as u16).collect();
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
            let [bindings, rest] = [(); 2].map(|()| Bindings {
                vertex_buffers: vec![corners, stream(context, GROUP)],
                index_buffer,
                images: Vec::new(),
            });
            Self { pipeline: for_groups(context), bindings, rest, room: GROUP, uploaded: 0 }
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
            let (groups, rest) = instances.as_chunks::<GROUP>();
            context.buffer_update(*buffer, BufferSource::slice(groups.as_flattened()));
            context.buffer_update(self.rest.vertex_buffers[1], BufferSource::slice(rest));
            self.uploaded = instances.len();
        });
    }

    /// Draws what was last uploaded, with its (0, 0) at `origin` and its unit `scale` long.
    pub fn draw(&self, origin: Vec2, scale: f32) {
        let whole = (&self.bindings, GROUP, self.uploaded / GROUP);
        let parts = [whole, (&self.rest, self.uploaded % GROUP, 1)];
        in_pass(&self.pipeline, origin, scale, |context| {
            for (bindings, squares, groups) in parts.into_iter().filter(|part| part.1 * part.2 > 0)
            {
                context.apply_bindings(bindings);
                context.draw(0, 3 * squares as i32, groups as i32);
            }
        });
    }
}

/// Runs `draw` on macroquad's present target, with the uniform `view` set.
pub fn in_pass(
    pipeline: &Pipeline,
    origin: Vec2,
    scale: f32,
    draw: impl FnOnce(&mut dyn RenderingBackend),
) {
    with_gl(|InternalGlContext { quad_context: context, quad_gl }| {
        let projection = quad_gl.get_projection_matrix();
        let corner = projection.transform_point3((origin.x, origin.y, 0.0).into());
        let view = [projection.x_axis.x * scale, projection.y_axis.y * scale, corner.x, corner.y];
        context.begin_pass(quad_gl.get_active_render_pass(), PassAction::Nothing);
        context.apply_pipeline(pipeline);
        context.apply_uniforms(UniformsSource::table(&view));
        draw(context);
        context.end_render_pass();
    });
}

fn for_groups(context: &mut dyn RenderingBackend) -> Pipeline {
    let layouts = [
        BufferLayout::default(),
        BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() },
    ];
    let mut attributes = vec![VertexAttribute::with_buffer("corner", VertexFormat::Float3, 0)];
    for [square, bytes] in ATTRIBUTES {
        attributes.push(VertexAttribute::with_buffer(square, VertexFormat::Float3, 1));
        attributes.push(VertexAttribute::with_buffer(bytes, VertexFormat::Byte4, 1));
    }
    let shaders = [&vertex_shader(), FRAGMENT_SHADER];
    pipeline(context, shaders, &layouts, &attributes, PrimitiveType::Triangles)
}

/// One that paints over what is there, and has the uniform `view`.
pub fn pipeline(
    context: &mut dyn RenderingBackend,
    [vertex, fragment]: [&str; 2],
    layouts: &[BufferLayout],
    attributes: &[VertexAttribute],
    primitive_type: PrimitiveType,
) -> Pipeline {
    let uniforms =
        UniformBlockLayout { uniforms: vec![UniformDesc::new("view", UniformType::Float4)] };
    let shader = context
        .new_shader(
            ShaderSource::Glsl { vertex, fragment },
            ShaderMeta { uniforms, images: Vec::new() },
        )
        .expect("the shaders are sound");
    let over = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let parameters =
        PipelineParams { color_blend: Some(over), primitive_type, ..PipelineParams::default() };
    context.new_pipeline(layouts, attributes, shader, parameters)
}
