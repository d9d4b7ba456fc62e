//! Sprites, their textures, and a way to draw them with no window.

pub mod atlas;
pub mod picture;
pub mod sprite;
pub mod textures;
