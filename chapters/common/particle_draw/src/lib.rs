//! Simple shapes in world units. x increases to the right, and y increases downwards.
//!
//! A simulation never draws on the screen itself. It adds shapes to the list in a [`Canvas`]. That
//! list is read by the window, by the rasteriser (which writes picture files) and by the checks.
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
mod texture;

pub use batch::{Batch, DrawCall, MAX_QUADS_A_CALL, Sprite, Vertex};
pub use canvas::Canvas;
pub use color::Color;
pub use image::Image;
pub use instance::Instance;
pub use shape::{Form, LETTER_WIDTH, LINE_HEIGHT, Shape, text_width};
pub use texture::Texture;
