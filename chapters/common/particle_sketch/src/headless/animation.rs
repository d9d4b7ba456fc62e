//! `--record`: frames to a GIF.

use std::{borrow::Cow, time::Duration};

use anyhow::{Result, ensure};
use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use particle_draw::Canvas;
use particle_model::Vec2;

use crate::raster::rasterise;

const MAX_FRAMES: u64 = 3000;
/// Browsers show a briefer frame for a tenth of a second.
const SHORTEST_FRAME: Duration = Duration::from_millis(20);
/// Two places in each frame's palette are kept. The background must be exact, or whatever moves
/// leaves a ghost on it.
const BACKGROUND: u8 = 0;
const UNCHANGED: u8 = 1;
const LEARNED_COLORS: usize = 62;

pub struct Animation {
    /// Steps a frame.
    pub every: u64,
    frame_length: Duration,
    size: Vec2,
    encoder: Encoder<Vec<u8>>,
    frames: u32,
    last: Vec<[u8; 4]>,
}

impl Animation {
    pub fn new(size: Vec2, step: Duration, steps: u64, every: Option<u64>) -> Result<Self> {
        let every = every.unwrap_or(SHORTEST_FRAME.as_nanos().div_ceil(step.as_nanos()) as u64);
        let frames = steps.div_ceil(every);
        ensure!(
            frames <= MAX_FRAMES,
            "{frames} frames are over the limit of {MAX_FRAMES}: lower --steps or raise --every"
        );
        let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let frame_length = (step * every as u32).max(SHORTEST_FRAME);
        let last = vec![[0; 4]; size.x as usize * size.y as usize];
        Ok(Self { every, frame_length, size, encoder, frames: 0, last })
    }

    pub fn add(&mut self, canvas: &Canvas) -> Result<()> {
        let pixels = rasterise(canvas, self.size).data().as_chunks().0.to_vec();
        let background = canvas.background.to_bytes();
        let changes =
            || pixels.iter().zip(&self.last).map(|(new, old)| (new != old).then_some(new));

        let painted: Vec<u8> =
            changes().flatten().filter(|&&pixel| pixel != background).flatten().copied().collect();
        // The quantiser learns by repetition, and a quiet frame has too few pixels to teach it.
        let lesson = painted.repeat(1 + 40_000 / (painted.len() + 1));
        let learned = NeuQuant::new(3, LEARNED_COLORS, &lesson);
        let indices = changes().map(|change| match change {
            None => UNCHANGED,
            Some(&pixel) if pixel == background => BACKGROUND,
            Some(pixel) => 2 + learned.index_of(pixel) as u8,
        });

        // Delays are whole hundredths of a second: rounding their sum keeps the pace true.
        let hundredths = |frames: u32| ((self.frame_length * frames).as_millis() + 5) / 10;
        let delay = hundredths(self.frames + 1) - hundredths(self.frames);
        self.encoder.write_frame(&Frame {
            delay: delay.try_into().unwrap_or(u16::MAX),
            transparent: Some(UNCHANGED),
            width: self.size.x as u16,
            height: self.size.y as u16,
            palette: Some([&background[..3], &background[..3], &learned.color_map_rgb()].concat()),
            buffer: Cow::Owned(indices.collect()),
            ..Frame::default()
        })?;
        self.frames += 1;
        self.last = pixels;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
