//! What a comparison notes of a sketch, after each step or other action of its script.

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    /// What has just happened, if that is more than a step.
    pub after: Option<String>,
    pub tick: u64,
    pub size: [f32; 2],
    pub origin: [f32; 2],
    /// Of the whole sketch, by name.
    pub numbers: Vec<(String, f64)>,
    /// Each one's number and its columns, in the sketch's order.
    pub particles: Vec<(u64, Vec<f64>)>,
}

impl Snapshot {
    /// `step 3, after a pause`.
    pub fn when(&self) -> String {
        let after =
            self.after.as_ref().map(|action| format!(", after {action}")).unwrap_or_default();
        format!("step {}{after}", self.tick)
    }
}
