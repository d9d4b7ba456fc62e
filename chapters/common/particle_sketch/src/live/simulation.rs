//! The process that runs the answers.

use std::process;

use anyhow::{Context, Result};
use particle_formats::sketch::FrameFiles;

use super::{
    frame_file::{Files, Reply, Request, pack, unpack},
    lines,
};
use crate::{
    interactive::{Handover, Interactive},
    sketch::Sketch,
};

pub fn simulate<S: Sketch>(
    files: &FrameFiles,
    start: impl FnOnce(Option<Handover>) -> Result<Interactive<S>>,
) -> Result<()> {
    // This ends it with its window, even in the middle of a loop that never ends.
    let (files, requests) = (Files::open(files)?, lines::listen::<Request>(|| process::exit(0)));
    let first = requests.recv()?;
    let mut sketch = start(first.handover.as_deref().and_then(unpack))?;
    for Request { number, input, .. } in [first].into_iter().chain(requests) {
        let (frame, opening) = (sketch.frame(input), sketch.opening.clone());
        let reply = Reply { frame, opening, handover: pack(&sketch.handover())? };
        files.write(number, reply).context("cannot write a frame into the temporary folder")?;
    }
    Ok(())
}
