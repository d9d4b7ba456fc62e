//! Textured triangles with premultiplied alpha, which need their own way of blending.

use std::sync::Arc;

use macroquad::{
    miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource},
    prelude::{
        FilterMode, Material, MaterialParams, Mesh, Texture2D, gl_use_default_material,
        gl_use_material, load_material,
    },
};
use particle_draw::{Batch, Texture};
use particle_model::Vec2;

use super::textures::draw_triangles;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
varying vec2 uv;
varying mediump vec4 color;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
}";

// On a phone, less precision cannot find a single texel in a large texture.
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D Texture;
varying vec2 uv;
varying mediump vec4 color;

void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

pub struct Premultiplied {
    material: Material,
    uploads: Vec<Upload>,
}

/// A texture that the graphics card has.
struct Upload {
    texture: Arc<Texture>,
    mesh: Mesh,
    is_used: bool,
}

impl Premultiplied {
    pub fn new() -> Self {
        let below = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, below));
        let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material =
            load_material(source, MaterialParams { pipeline_params, ..Default::default() });
        Self { material: material.expect("the shaders are sound"), uploads: Vec::new() }
    }

    /// Forgets the textures that the last picture did not use.
    pub fn start_picture(&mut self) {
        self.uploads.retain_mut(|upload| std::mem::take(&mut upload.is_used));
    }

    pub fn draw(&mut self, batch: &Batch, texture: &Arc<Texture>, centre: Vec2, scale: f32) {
        let known = self.uploads.iter().position(|upload| Arc::ptr_eq(&upload.texture, texture));
        let index = known.unwrap_or_else(|| {
            self.uploads.push(Upload::new(texture));
            self.uploads.len() - 1
        });
        let upload = &mut self.uploads[index];
        upload.is_used = true;
        gl_use_material(&self.material);
        draw_triangles(&mut upload.mesh, batch, centre, scale);
        gl_use_default_material();
    }
}

impl Upload {
    fn new(texture: &Arc<Texture>) -> Self {
        let [width, height] = texture.size();
        let uploaded = Texture2D::from_rgba8(width, height, texture.texels().as_flattened());
        uploaded.set_filter(FilterMode::Linear);
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(uploaded) };
        Self { texture: Arc::clone(texture), mesh, is_used: false }
    }
}
