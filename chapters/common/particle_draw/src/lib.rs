//! Plain shapes in world units, with x to the right and y down.
//!
//! A simulation never draws: it lists shapes on a [`Canvas`]. The window, the rasteriser and the
//! checks all read that list.
//!
//! ```
//! use particle_draw::{Canvas, Color};
//! use particle_model::vec2;
//!
//! let mut canvas = Canvas::new(Color::BLACK);
//! canvas.disc(vec2(20.0, 20.0), 5.0, Color::hex(0xFFC857));
//! assert_eq!(canvas.color_at(vec2(22.0, 20.0)), Color::hex(0xFFC857));
//! assert_eq!(canvas.color_at(vec2(26.0, 20.0)), Color::BLACK);
//! ```

#![warn(missing_docs)]

mod batch;
mod canvas;
mod color;
mod image;
mod instance;
mod shape;

pub use batch::{Batch, DrawCall, MAX_QUADS_A_CALL, Sprite, Vertex};
pub use canvas::Canvas;
pub use color::Color;
pub use image::Image;
pub use instance::Instance;
pub use shape::{Form, LETTER_WIDTH, LINE_HEIGHT, Shape, text_width};
