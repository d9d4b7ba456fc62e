//! The small picture that a weather is painted on, and steering within it.

use particle_draw::{Canvas, Color, Image};
use particle_model::{
    Vec2, vec2,
    weather::{Field, HEIGHT, WIDTH, Weather},
};

pub const FIELD: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);
pub const BACKDROP: Color = Color::hex(0x070A12);
pub const BORDER: Color = Color::hex(0x4B5B7C);

/// Shows a field, enlarged `zoom` times, in a border.
pub fn show(canvas: &mut Canvas, field: &Field, corner: Vec2, zoom: f32) {
    let (width, height) = (field.width as u16, field.height as u16);
    // A wrong answer may have done anything to the list.
    let color = |index| field.pixels.get(index).map_or(Color::BLACK, |&pixel| Color::from(pixel));
    canvas.rectangle(corner - 1.0, corner + FIELD * zoom + 1.0, BORDER);
    canvas.image(corner, corner + FIELD * zoom, Image::from_fn(width, height, color));
}

/// `weather`, born around a point of the field if it has been steered there. One that falls from
/// all across the sky stays up there.
pub fn steered(mut weather: Weather, to: Option<Vec2>) -> Weather {
    if let Some(point) = to {
        weather.at.middle.x = point.x.into();
        if weather.at.width.x < WIDTH as f64 / 2.0 {
            weather.at.middle.y = point.y.into();
        }
    }
    weather
}
