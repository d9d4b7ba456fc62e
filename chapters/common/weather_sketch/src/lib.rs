//! What the sketches of the `weather` and `pools` chapters share, so that they take the same flags
//! and scenes and print the same table.

mod field;
mod flags;
mod scene;
mod table;

pub use field::{BACKDROP, BORDER, FIELD, show, steered};
pub use flags::{Choice, Flags, Generator};
pub use scene::{SEED, SLIDERS, Scene};
pub use table::{COLUMNS, numbers, overdue, row, visit};
