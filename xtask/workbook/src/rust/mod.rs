//! All that is particular to an exercise written in Rust: its file and its text, how it becomes part
//! of a program, and what rustc says of it. Events, verdicts and the commands know no language.

mod advice;
pub mod diagnostics;
pub mod inspection;
mod mount;
mod source;

pub use mount::{MAIN, flag_to_leave_out, group, is_keyword, mount};
pub use source::{
    COMPILER, body_lines, by_function, code_lines, function_names, has_tests, heading,
    is_edited_at, items,
};
