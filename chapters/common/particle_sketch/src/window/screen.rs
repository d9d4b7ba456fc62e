//! Paints a canvas into the window, and reads the window back.

use anyhow::{Context, Result};
use macroquad::prelude::{
    Font, Mesh, TextParams, clear_background, draw_mesh, draw_text_ex, get_screen_data,
    load_ttf_font_from_bytes, measure_text, screen_dpi_scale, screen_height, screen_width,
};
use particle_draw::{Canvas, Color, Form};
use particle_model::{Vec2, vec2};
use tiny_skia::{IntSize, Pixmap};

use super::{files, instancing::Instancer, mesh::tessellate, textures::Textures};
use crate::{font, raster::is_in_sight};

pub struct Screen {
    font: Font,
    mesh: Mesh,
    textures: Textures,
    /// Made when it is first needed, so that no other sketch depends on instancing.
    instancer: Option<Instancer>,
}

impl Screen {
    pub fn new() -> Self {
        let font = load_ttf_font_from_bytes(font::FONT).expect("the built-in font is sound");
        Self {
            font,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            textures: Textures::default(),
            instancer: None,
        }
    }

    /// In the sketch's units, which on a high-DPI display are larger than pixels.
    pub fn size() -> Vec2 {
        vec2(screen_width(), screen_height()).round()
    }

    pub fn paint(&mut self, canvas: &Canvas) {
        clear_background(canvas.background.to_bytes().into());
        let (viewport, pixel) = (Self::size(), screen_dpi_scale().recip());
        self.textures.start_picture();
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

    /// Writes what was last painted to a new file whose name starts with `stem`, and names it.
    /// So much `margin` is cut from its right side.
    pub fn save(stem: &str, margin: f32) -> Result<String> {
        let image = get_screen_data();
        let width = image.width.saturating_sub((margin * screen_dpi_scale()).round() as u16);
        let size = IntSize::from_wh(width.into(), image.height.into());
        let size = size.context("the window has no pixels")?;
        // GL's rows run upwards, and blending has left marks in the alpha.
        let rows = image.get_image_data().chunks(image.width.into()).rev();
        let opaque = rows
            .flat_map(|row| &row[..width.into()])
            .flat_map(|&[r, g, b, _]| [r, g, b, 255])
            .collect();
        let png =
            Pixmap::from_vec(opaque, size).context("the window changed size")?.encode_png()?;
        files::write_new(stem, "png", &png)
    }
}
