//! Records the effect as a GIF, without a window.

use std::{error::Error, fs::File, io::Write, path::Path};

use gif::{Encoder, Frame, Repeat};
use particle_effects::{Atlas, EffectFile, Picture, Player};

use crate::stage::{EFFECT_FILE, GROUND, SEED, SIZE, SKY};

/// Browsers slow a GIF down if it has more than 50 frames per second.
const FRAMES_PER_SECOND: u32 = 30;

pub fn record(path: &Path, steps: u32) -> Result<(), Box<dyn Error>> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gif")) {
        return Err("--record: the file's name must end in .gif".into());
    }
    let refusal = |why: String| format!("cannot write {}: {why}", path.display());
    if path.exists() {
        return Err(refusal("it already exists. Choose another name".to_owned()).into());
    }
    let effect = EffectFile::new(EFFECT_FILE).read()?;
    let mut player = Player::new(&effect, SEED)?;
    let mut stage = Picture::new(SIZE, SKY);
    for ends in player.ground().segments() {
        stage.line(ends, 2.0, GROUND);
    }

    let mut encoder = Encoder::new(Vec::new(), SIZE[0], SIZE[1], &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let steps_per_frame = effect.steps_per_second.div_ceil(FRAMES_PER_SECOND);
    // A GIF counts in hundredths of a second. Rounding the total keeps the speed right.
    let hundredths = |step: u32| step * 100 / effect.steps_per_second;
    let mut sprites = Vec::new();
    for start in (0..steps).step_by(steps_per_frame as usize) {
        let end = steps.min(start + steps_per_frame);
        (start..end).for_each(|_| player.step());
        player.sprites(&mut sprites);
        let mut picture = stage.clone();
        picture.draw(&sprites, Atlas::built_in());

        let mut frame =
            Frame::from_rgb_speed(SIZE[0], SIZE[1], picture.pixels().as_flattened(), 10);
        frame.delay = (hundredths(end) - hundredths(start)).max(2) as u16;
        encoder.write_frame(&frame)?;
    }
    let film = encoder.into_inner()?;
    let written = File::create_new(path).and_then(|mut file| file.write_all(&film));
    Ok(written.map_err(|error| refusal(error.to_string()))?)
}
