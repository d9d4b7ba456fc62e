//! What the checks of several sections share.

pub mod numbered;
pub mod published;
