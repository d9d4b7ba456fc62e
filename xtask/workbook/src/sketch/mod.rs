//! A chapter's sketch, built with some answers and ready to start.

mod answers;
mod program;
pub mod recordings;
mod supervision;

pub use answers::ChosenAnswers;
pub use program::SketchProgram;
