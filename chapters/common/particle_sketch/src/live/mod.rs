//! A window that stays open while its code is replaced. The answers run in a second process, the
//! simulation. The window sends it each frame's input, and reads the frames that it writes.

mod frame_file;
mod lines;
mod simulation;
mod stage;

pub use simulation::simulate;
pub use stage::show;
