//! A chapter's sketch, built with some answers and ready to start.

mod answers;
mod code;
mod following;
mod live;
mod program;
pub mod recordings;
mod supervision;

pub use answers::ChosenAnswers;
pub use live::{LiveOptions, LiveWindow, Update};
pub use program::SketchProgram;
