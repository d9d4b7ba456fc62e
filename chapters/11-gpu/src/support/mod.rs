pub mod orders;
pub mod samples;
pub mod shader;
