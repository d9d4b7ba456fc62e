//! From a download or a folder to its students, and from each one's files to their answers.

pub mod archives;
pub mod attendance;
pub mod class;
pub mod download;
mod lookalikes;
pub mod names;
pub mod overrides;
mod search;
pub mod student;
pub mod submission;
pub mod uploads;
