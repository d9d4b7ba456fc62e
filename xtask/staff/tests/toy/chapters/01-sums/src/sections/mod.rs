pub mod double;
pub mod total;
