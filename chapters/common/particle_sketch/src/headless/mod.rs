//! Runs a fixed number of steps with no window, and writes what the flags ask for.

mod animation;
mod rows;

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};

use crate::{options::Options, player::Player, raster::rasterise, sketch::Sketch};
use animation::Animation;
use rows::Rows;

/// `to_the_end` is the default of `--steps`, for a sketch that has an end.
pub fn run<S: Sketch>(
    mut player: Player<S>,
    options: &Options,
    to_the_end: Option<u64>,
    out: &mut dyn Write,
) -> Result<()> {
    let steps = options.steps(to_the_end);
    let step = player.sketch.clock().limits.step();
    let animation =
        options.record.as_ref().map(|_| Animation::new(options.size, step, steps, options.every));
    let mut animation = animation.transpose()?;
    let mut rows = Rows::new(options);

    // With `--steps 0` the start is all there is to show.
    for taken in steps.min(1)..=steps {
        if taken > 0 {
            player.step();
        }
        let is_due =
            |every: u64| (options.warmup() + taken).is_multiple_of(every) || taken == steps;
        if let Some(rows) = rows.as_mut().filter(|_| is_due(options.every.unwrap_or(1))) {
            rows.write(&player, out)?;
        }
        if let Some(animation) = animation.as_mut().filter(|animation| is_due(animation.every)) {
            animation.add(&player.picture(false))?;
        }
    }

    let summary = format!("step {}, {} live", player.sketch.tick(), player.sketch.live());
    if let Some((file, animation)) = options.record.as_ref().zip(animation) {
        save(file, &animation.finish()?, &summary)?;
    }
    if let Some(file) = &options.dump_frame {
        save(file, &rasterise(&player.picture(true), options.size).encode_png()?, &summary)?;
    }
    let notes = rows.and_then(Rows::note).into_iter().chain(player.notes());
    for note in notes.chain(player.sketch.summary()) {
        eprintln!("note: {note}");
    }
    Ok(())
}

fn save(file: &Path, bytes: &[u8], summary: &str) -> Result<()> {
    fs::write(file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
    // Standard output is kept for rows.
    eprintln!("wrote {}: {summary}", file.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use crate::{
        testing::{output_of, start},
        toy::Toy,
    };

    fn output(flags: &str) -> String {
        output_of::<Toy>(Vec::new(), "", flags)
    }

    #[test]
    fn a_trace_has_a_row_for_each_step_even_after_the_death() {
        let got = output("--trace 1 --warmup 1 --steps 3 --format csv");
        assert_eq!(got, "tick,alive,x,y\n2,yes,20.000,10.000\n3,yes,30.000,10.000\n4,no,,\n");
    }

    #[test]
    fn a_table_keeps_every_nth_tick_and_the_last() {
        let table = output("--table --steps 5 --every 2 --format csv");
        let rows: Vec<_> = table.lines().map(|row| row.rsplit_once(',').unwrap()).collect();
        let counters: Vec<_> = rows.iter().map(|row| row.0).collect();
        assert_eq!(counters, ["tick,live,born", "2,1,1", "4,0,1", "5,0,1"]);
        assert!(rows[0].1 == "numbers" && rows[1].1 != rows[2].1 && rows[2].1 == rows[3].1);
    }

    #[test]
    fn senseless_flags_are_refused_with_the_cause() {
        let cases = [
            ("--table --size 0x9", "each from 1 to 8192"),
            (
                "--table --size 7x99",
                "--size 7x99: the viewport is smaller than one particle's diameter",
            ),
            ("--dump-frame step.rs", "must end in .png"),
            ("--table --steps 1000001", "1000000"),
            ("--record a.gif --steps 99999", "over the limit of 3000"),
            ("--table --trace 1", "cannot be used with"),
            ("--steps 5", "--dump-frame"),
            ("--table --scene nowhere.toml", "nowhere.toml: cannot be read"),
            ("--dump-frame nowhere/a.png", "cannot write nowhere/a.png"),
        ];
        for (flags, cause) in cases {
            assert!(output(flags).contains(cause), "{flags}: {}", output(flags));
        }
    }

    #[test]
    fn a_recording_plays_in_real_time_and_leaves_no_ghosts() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("toy.gif");
        let flags = ["--record", file.to_str().unwrap(), "--steps", "6", "--size", "48x20"];
        let (player, options) = start::<Toy>(Vec::new(), "", flags).unwrap();
        super::run(player, &options, None, &mut Vec::new()).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(File::open(file).unwrap()).unwrap();
        let (mut screen, mut seen) = (vec![[0; 4]; 48 * 20], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let painted = screen.iter_mut().zip(frame.buffer.as_chunks().0);
            painted.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
            seen.push((frame.delay, screen[10 * 48 + 20][0] > 200));
        }
        assert_eq!(seen, [(2, true), (2, false), (2, false)]);
        assert!(screen.iter().all(|&pixel| pixel == [0x10, 0x20, 0x30, 255]));
    }
}
