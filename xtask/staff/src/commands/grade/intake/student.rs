//! One student, and all that they have sent.

use super::uploads::Upload;
use crate::commands::grade::{marks::terms::Terms, systems::Label};

pub struct Sent {
    pub upload: Upload,
    /// If a course system has named it.
    pub label: Option<Label>,
}

#[derive(Default)]
pub struct Student {
    /// As the reports show it, and no other student's: `Ann Lee (1042)`.
    pub name: String,
    /// Without the id, so two students may share it.
    pub own_name: String,
    pub id: Option<String>,
    /// Their place in the roster.
    pub member: Option<usize>,
    /// The latest first. Empty if they are only on the roster.
    pub sent: Vec<Sent>,
    /// From the output folder. Safe on any system, and in a link.
    pub feedback: String,
    pub terms: Terms,
}
