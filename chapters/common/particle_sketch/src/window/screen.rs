//! Paints a canvas into the window, and reads the window back.

use anyhow::{Context, Result};
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Font, Mesh, TextParams, Texture2D, WHITE, clear_background,
    draw_mesh, draw_text_ex, draw_texture_ex, get_screen_data, gl_set_drawcall_buffer_capacity,
    load_ttf_font_from_bytes, measure_text, screen_dpi_scale, screen_height, screen_width,
};
use particle_draw::{Canvas, Color, Form, MAX_QUADS_A_CALL, Shape};
use particle_model::{Vec2, vec2};
use tiny_skia::{IntSize, Pixmap};

use super::{
    files, instancing::Instancer, mesh::tessellate, premultiplied::Premultiplied,
    textures::Textures,
};
use crate::{font, raster::is_in_sight};

pub struct Screen {
    font: Font,
    mesh: Mesh,
    textures: Textures,
    /// Made when it is first needed, so that no other sketch depends on instancing.
    instancer: Option<Instancer>,
    /// Also made when it is first needed.
    premultiplied: Option<Premultiplied>,
    has_room_for_batches: bool,
}

impl Screen {
    pub fn new() -> Self {
        let font = load_ttf_font_from_bytes(font::FONT).expect("the built-in font is sound");
        Self {
            font,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            textures: Textures::default(),
            instancer: None,
            premultiplied: None,
            has_room_for_batches: false,
        }
    }

    /// In the sketch's units, which on a high-DPI display are larger than pixels.
    pub fn size() -> Vec2 {
        vec2(screen_width(), screen_height()).round()
    }

    pub fn paint(&mut self, canvas: &Canvas) {
        self.make_room(canvas);
        clear_background(canvas.background.to_bytes().into());
        let (viewport, pixel) = (Self::size(), screen_dpi_scale().recip());
        self.textures.start_picture();
        self.premultiplied.iter_mut().for_each(Premultiplied::start_picture);
        self.learn_letters(canvas);
        for shape in canvas.shapes.iter().filter(|shape| is_in_sight(&shape.form, viewport)) {
            match &shape.form {
                Form::Text { top_left, size, text } => {
                    self.write(*top_left, *size, text, shape.color);
                }
                Form::Image { min, max, image } => self.textures.draw_image(image, *min, *max),
                Form::Batch { centre, scale, batch, sprite } => {
                    self.textures.draw_batch(batch, *sprite, *centre, *scale);
                }
                Form::Textured { centre, scale, batch, texture } => {
                    let premultiplied = self.premultiplied.get_or_insert_with(Premultiplied::new);
                    premultiplied.draw(batch, texture, *centre, *scale);
                }
                Form::Instances { origin, scale, instances } => {
                    let instancer = self.instancer.get_or_insert_with(Instancer::new);
                    instancer.upload(instances);
                    instancer.draw(*origin, *scale);
                }
                _ => {
                    tessellate(&mut self.mesh, shape, pixel);
                    draw_mesh(&self.mesh);
                }
            }
        }
    }

    /// Every draw call gets buffers of the same size, so they grow only for a sketch with batches.
    fn make_room(&mut self, canvas: &Canvas) {
        let is_batch =
            |shape: &Shape| matches!(shape.form, Form::Batch { .. } | Form::Textured { .. });
        if !self.has_room_for_batches && canvas.shapes.iter().any(is_batch) {
            self.has_room_for_batches = true;
            // macroquad warns of a draw call that is exactly full.
            gl_set_drawcall_buffer_capacity(4 * MAX_QUADS_A_CALL + 1, 6 * MAX_QUADS_A_CALL + 1);
        }
    }

    /// A new letter may make macroquad replace the font's texture, which no draw call must be using yet.
    fn learn_letters(&self, canvas: &Canvas) {
        for shape in &canvas.shapes {
            if let Form::Text { size, text, .. } = &shape.form {
                measure_text(text, Some(&self.font), font::pixel_size(*size), 1.0);
            }
        }
    }

    fn write(&self, top_left: Vec2, size: f32, text: &str, color: Color) {
        let style = TextParams {
            font: Some(&self.font),
            font_size: font::pixel_size(size),
            color: color.to_bytes().into(),
            ..TextParams::default()
        };
        for (letter, at) in font::layout(top_left, size, text) {
            draw_text_ex(letter.encode_utf8(&mut [0; 4]), at.x, at.y, style.clone());
        }
    }

    /// What was last painted, without so much `margin` at its right side.
    fn read(margin: f32) -> Option<Pixmap> {
        let image = get_screen_data();
        let width = image.width.saturating_sub((margin * screen_dpi_scale()).round() as u16);
        let size = IntSize::from_wh(width.into(), image.height.into())?;
        // GL's rows run upwards, and blending has left marks in the alpha.
        let rows = image.get_image_data().chunks(image.width.into()).rev();
        let opaque = rows
            .flat_map(|row| &row[..width.into()])
            .flat_map(|&[r, g, b, _]| [r, g, b, 255])
            .collect();
        Pixmap::from_vec(opaque, size)
    }

    /// Writes what was last painted to a new file whose name starts with `stem`, and names it.
    pub fn save(stem: &str, margin: f32) -> Result<String> {
        let png = Self::read(margin).context("the window has no pixels")?.encode_png()?;
        files::write_new(stem, "png", &png)
    }
}

/// A copy of what was last painted. It is quick to paint again, however many shapes it shows.
pub struct Still {
    texture: Texture2D,
    size: Vec2,
}

impl Still {
    pub fn take() -> Option<Self> {
        let pixels = Screen::read(0.0)?;
        let (width, height) = (pixels.width() as u16, pixels.height() as u16);
        let texture = Texture2D::from_rgba8(width, height, pixels.data());
        texture.set_filter(FilterMode::Nearest);
        Some(Self { texture, size: Screen::size() })
    }

    pub fn fits(&self) -> bool {
        self.size == Screen::size()
    }

    pub fn paint(&self) {
        let dest_size = Some((screen_width(), screen_height()).into());
        let style = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
        draw_texture_ex(&self.texture, 0.0, 0.0, WHITE, style);
    }
}
