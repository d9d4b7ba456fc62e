//! The forms that the graphics card draws from a texture: images and batches.

use macroquad::prelude::{
    DrawTextureParams, FilterMode, Mesh, Texture2D, Vertex, WHITE, draw_mesh, draw_texture_ex,
};
use particle_draw::{Batch, Image, Sprite};
use particle_model::{Vec2, vec2};

const SPRITE_SIDE: u16 = 128;

#[derive(Default)]
pub struct Textures {
    /// One for each image of a picture, because nothing is drawn until the frame ends.
    images: Vec<Texture2D>,
    images_used: usize,
    /// A mesh for each sprite, to be refilled for each draw call.
    meshes: Vec<(Sprite, Mesh)>,
}

impl Textures {
    pub fn start_picture(&mut self) {
        self.images_used = 0;
    }

    pub fn draw_image(&mut self, image: &Image, min: Vec2, max: Vec2) {
        let (width, height, bytes) = (image.width(), image.height(), image.pixels().as_flattened());
        let fits = |old: &&Texture2D| old.size() == (width.into(), height.into()).into();
        match self.images.get(self.images_used).filter(fits) {
            Some(texture) => texture.update_from_bytes(width.into(), height.into(), bytes),
            None => {
                self.images.truncate(self.images_used);
                self.images.push(Texture2D::from_rgba8(width, height, bytes));
            }
        }
        let filter = if image.is_smooth() { FilterMode::Linear } else { FilterMode::Nearest };
        self.images[self.images_used].set_filter(filter);
        let dest_size = Some((max - min).to_array().into());
        let style = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
        draw_texture_ex(&self.images[self.images_used], min.x, min.y, WHITE, style);
        self.images_used += 1;
    }

    pub fn draw_batch(&mut self, batch: &Batch, sprite: Sprite, centre: Vec2, scale: f32) {
        let known = self.meshes.iter().position(|(known, _)| *known == sprite);
        let index = known.unwrap_or_else(|| {
            let texture = Some(texture_of(sprite));
            self.meshes.push((sprite, Mesh { vertices: Vec::new(), indices: Vec::new(), texture }));
            self.meshes.len() - 1
        });
        draw_triangles(&mut self.meshes[index].1, batch, centre, scale);
    }
}

/// `mesh` has the texture, and is refilled for each draw call.
pub fn draw_triangles(mesh: &mut Mesh, batch: &Batch, centre: Vec2, scale: f32) {
    for (vertices, triangles) in batch.drawn() {
        mesh.vertices.clear();
        mesh.vertices.extend(vertices.iter().map(|vertex| {
            let (at, uv) = (centre + vertex.position * scale, vertex.uv);
            Vertex {
                color: vertex.color.to_bytes(),
                ..Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, WHITE)
            }
        }));
        mesh.indices.clear();
        mesh.indices.extend(triangles.flatten());
        draw_mesh(mesh);
    }
}

fn texture_of(sprite: Sprite) -> Texture2D {
    let texels =
        (0..SPRITE_SIDE).flat_map(|y| (0..SPRITE_SIDE).map(move |x| vec2(x.into(), y.into())));
    let opacity = |texel: Vec2| sprite.opacity((texel + 0.5) / f32::from(SPRITE_SIDE));
    let bytes: Vec<_> =
        texels.flat_map(|texel| [255, 255, 255, (opacity(texel) * 255.0).round() as u8]).collect();
    Texture2D::from_rgba8(SPRITE_SIDE, SPRITE_SIDE, &bytes)
}
