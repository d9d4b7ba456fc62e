//! Whether two pictures are the same, but for another platform's rounding.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use gif::{ColorOutput, DecodeOptions};
use tiny_skia::Pixmap;

/// One changed digit of a caption is several times as many.
const VALUES_FOR_EACH_STRAY: usize = 200_000;

pub fn ensure_alike(one: &Path, other: &Path) -> Result<()> {
    let is_gif = one.extension().is_some_and(|ending| ending == "gif");
    let read = |file: &Path| {
        let values = if is_gif { animation(file) } else { still(file) };
        values.with_context(|| format!("{} cannot be read", file.display()))
    };
    let ((size, one), (other_size, other)) = (read(one)?, read(other)?);
    ensure!((size, one.len()) == (other_size, other.len()), "it has another size");
    // The least change may give a GIF's frame another palette.
    let tolerance = if is_gif { 48 } else { 8 };
    let off = one.iter().zip(&other).filter(|(one, other)| one.abs_diff(**other) > tolerance);
    ensure!(off.count() <= one.len() / VALUES_FOR_EACH_STRAY, "it shows something else");
    Ok(())
}

/// The width, and every value.
fn still(file: &Path) -> Result<(u32, Vec<u8>)> {
    let picture = Pixmap::load_png(file)?;
    Ok((picture.width(), picture.take()))
}

fn animation(file: &Path) -> Result<(u32, Vec<u8>)> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let (mut frames, mut values) = (options.read_info(File::open(file)?)?, Vec::new());
    while let Some(frame) = frames.read_next_frame()? {
        values.extend_from_slice(&frame.buffer);
    }
    Ok((frames.width().into(), values))
}

#[cfg(test)]
mod tests {
    use tiny_skia::Color;

    use super::*;

    #[test]
    fn rounding_is_forgiven_and_a_small_mark_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let picture = |name: &str, width, grey, marked: usize| {
            let mut picture = Pixmap::new(width, 600).unwrap();
            picture.fill(Color::from_rgba8(grey, grey, grey, 255));
            picture.data_mut()[..4 * marked].fill(255);
            picture.save_png(folder.path().join(name)).unwrap();
            folder.path().join(name)
        };
        let plain = picture("plain.png", 960, 100, 0);
        let verdict = |other| ensure_alike(&plain, other).map_err(|error| error.to_string());
        let others = [(960, 103, 1), (960, 100, 10), (960, 120, 0), (961, 100, 0)];
        let others = others.map(|(width, grey, marked)| {
            picture(&format!("{width}-{grey}-{marked}.png"), width, grey, marked)
        });
        assert_eq!(verdict(&others[0]), Ok(()));
        assert_eq!(verdict(&others[1]), Err("it shows something else".into()));
        assert_eq!(verdict(&others[2]), Err("it shows something else".into()));
        assert_eq!(verdict(&others[3]), Err("it has another size".into()));
    }
}
