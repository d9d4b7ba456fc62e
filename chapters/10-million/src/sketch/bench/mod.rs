//! The chapter's four races.

mod drawing;
#[cfg(feature = "bench")]
mod searching;
mod stepping;

use particle_sketch::Contender;

use super::store::Kit;

pub fn contenders(benchmark: &str, count: usize, kit: Kit) -> Vec<Box<dyn Contender>> {
    match benchmark {
        "columns-vs-retain" => stepping::contenders(count, kit),
        #[cfg(feature = "bench")]
        "grid-vs-kiddo" => searching::contenders(count, kit),
        "instances-vs-rectangles" => drawing::submitters(count, kit),
        #[cfg(feature = "bench")]
        "frame-vs-macroquad-particles" => drawing::whole_frames(count, kit),
        _ => Vec::new(),
    }
}
