//! Sprites to macroquad's window. It has no instancing, so this goes to miniquad beneath it.

use macroquad::{
    miniquad::{
        Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource,
        BufferType, BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend,
        ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
        VertexAttribute, VertexFormat, VertexStep,
    },
    window::{InternalGlContext, get_internal_gl, screen_height, screen_width},
};

use crate::look::{atlas::Atlas, sprite::Sprite};
use crate::run::player::Player;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
attribute vec4 place;
attribute float aspect;
attribute vec4 bytes;
attribute vec4 cell;
uniform mat4 projection;
uniform vec2 atlas_size;
varying lowp vec4 color;
varying highp vec2 uv;

void main() {
    vec2 down = vec2(-place.w, place.z) * aspect;
    gl_Position = projection * vec4(place.xy + corner.x * place.zw + corner.y * down, 0.0, 1.0);
    color = bytes / 255.0;
    uv = (cell.xy + (corner * 0.5 + 0.5) * cell.zw) / atlas_size;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying lowp vec4 color;
varying highp vec2 uv;
uniform sampler2D atlas;

void main() {
    gl_FragColor = texture2D(atlas, uv) * color;
}";

/// Runs `work` with the graphics context, after all that macroquad has been told to draw so far.
#[allow(unsafe_code)]
fn with_gl<T>(work: impl FnOnce(InternalGlContext<'_>) -> T) -> T {
    // SAFETY: macroquad checks that this is its own thread. The borrow ends with `work`, and no
    // caller makes a call inside it that changes the context in another way.
    unsafe { get_internal_gl() }.flush();
    work(unsafe { get_internal_gl() })
}

/// Draws effects with macroquad, each in one draw call, and with the current camera.
///
/// Make one after the window has opened, and use it for all effects. What it holds on the graphics
/// card is freed only when the program ends. It needs OpenGL or WebGL, which macroquad uses by
/// default.
#[derive(Debug)]
pub struct Painter {
    pipeline: Pipeline,
    /// The quad's corners, and then the sprites.
    bindings: Bindings,
    atlas_size: [f32; 2],
    room: usize,
    sprites: Vec<Sprite>,
}

#[repr(C)]
struct Uniforms {
    projection: [f32; 16],
    atlas_size: [f32; 2],
}

fn stream(context: &mut dyn RenderingBackend, room: usize) -> BufferId {
    let empty = BufferSource::empty::<Sprite>(room);
    context.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty)
}

impl Default for Painter {
    /// For the built-in textures.
    fn default() -> Self {
        Self::with_atlas(Atlas::built_in())
    }
}

impl Painter {
    /// For players that were started with this atlas.
    #[must_use]
    pub fn with_atlas(atlas: &Atlas) -> Self {
        with_gl(|InternalGlContext { quad_context: context, .. }| {
            let corners = BufferSource::slice(&[-1.0_f32, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0]);
            let indices = BufferSource::slice(&[0_u16, 1, 2, 0, 2, 3]);
            let mut fixed = |kind, source| context.new_buffer(kind, BufferUsage::Immutable, source);
            let corners = fixed(BufferType::VertexBuffer, corners);
            let index_buffer = fixed(BufferType::IndexBuffer, indices);
            let [width, height] = atlas.size();
            let texture =
                context.new_texture_from_rgba8(width, height, atlas.pixels().as_flattened());
            let vertex_buffers = vec![corners, stream(context, 1)];
            Self {
                pipeline: pipeline(context),
                bindings: Bindings { vertex_buffers, index_buffer, images: vec![texture] },
                atlas_size: atlas.size().map(f32::from),
                room: 1,
                sprites: Vec::new(),
            }
        })
    }

    /// Draws the player's particles over all that has been drawn so far.
    pub fn draw(&mut self, player: &Player) {
        self.upload(player);
        self.draw_uploaded();
    }

    /// The first half of [`Self::draw`]: sends the sprites to the graphics card.
    pub fn upload(&mut self, player: &Player) {
        player.sprites(&mut self.sprites);
        with_gl(|InternalGlContext { quad_context: context, .. }| {
            let buffer = &mut self.bindings.vertex_buffers[1];
            if self.sprites.len() > self.room {
                self.room = self.sprites.len().max(2 * self.room);
                let old = std::mem::replace(buffer, stream(context, self.room));
                context.delete_buffer(old);
            }
            context.buffer_update(*buffer, BufferSource::slice(&self.sprites));
        });
    }

    /// The second half. Call it once for each camera of a split screen.
    pub fn draw_uploaded(&self) {
        let whole = (0, 0, screen_width() as i32, screen_height() as i32);
        with_gl(|InternalGlContext { quad_context: context, quad_gl }| {
            let projection = quad_gl.get_projection_matrix().to_cols_array();
            context.begin_pass(quad_gl.get_active_render_pass(), PassAction::Nothing);
            // macroquad gives the window's size if the camera has no viewport of its own.
            let (x, y, width, height) = quad_gl.get_viewport();
            if (x, y, width, height) != whole {
                context.apply_viewport(x, y, width, height);
            }
            context.apply_pipeline(&self.pipeline);
            context.apply_bindings(&self.bindings);
            let uniforms = Uniforms { projection, atlas_size: self.atlas_size };
            context.apply_uniforms(UniformsSource::table(&uniforms));
            context.draw(0, 6, self.sprites.len() as i32);
            context.end_render_pass();
        });
    }
}

fn pipeline(context: &mut dyn RenderingBackend) -> Pipeline {
    let uniforms = vec![
        UniformDesc::new("projection", UniformType::Mat4),
        UniformDesc::new("atlas_size", UniformType::Float2),
    ];
    let meta =
        ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["atlas".into()] };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let shader = context.new_shader(source, meta).expect("the shaders are valid GLSL");
    let layouts = [
        BufferLayout::default(),
        BufferLayout { step_func: VertexStep::PerInstance, ..BufferLayout::default() },
    ];
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("place", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("aspect", VertexFormat::Float1, 1),
        VertexAttribute::with_buffer("bytes", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("cell", VertexFormat::Short4, 1),
    ];
    let kept = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, kept));
    context.new_pipeline(
        &layouts,
        &attributes,
        shader,
        PipelineParams { color_blend, ..Default::default() },
    )
}
