//! What the window and the film have in common.

pub const EFFECT_FILE: &str = "effect.toml";
/// The width and the height, in pixels.
pub const SIZE: [u16; 2] = [960, 600];
pub const SKY: [u8; 3] = [11, 14, 24];
pub const GROUND: [u8; 3] = [70, 80, 104];
/// The same seed gives the same particles.
pub const SEED: u64 = 1;
