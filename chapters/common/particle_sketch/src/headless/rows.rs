//! `--table` and `--trace`: a row of numbers a step.

use std::io::{self, Write};

use crate::{
    Player, Sketch,
    options::{Format, Options},
};

type Cells = Vec<(&'static str, String)>;

pub struct Rows {
    /// The particle to trace, or none for the table of counters.
    traced: Option<u64>,
    format: Format,
    has_header: bool,
    met_traced: bool,
}

impl Rows {
    pub fn new(options: &Options) -> Option<Self> {
        let (traced, format) = (options.trace, options.format);
        let rows = Self { traced, format, has_header: false, met_traced: false };
        (options.table || traced.is_some()).then_some(rows)
    }

    pub fn write<S: Sketch>(&mut self, player: &Player<S>, out: &mut dyn Write) -> io::Result<()> {
        let mut cells = vec![("tick", player.sketch.tick().to_string())];
        cells.extend(match self.traced {
            Some(number) => self.particle(&player.sketch, number),
            None => counters(player),
        });
        if !std::mem::replace(&mut self.has_header, true) {
            writeln!(out, "{}", self.line(cells.iter().map(|(name, _)| (*name, *name))))?;
        }
        writeln!(out, "{}", self.line(cells.iter().map(|(name, cell)| (*name, cell.as_str()))))
    }

    pub fn note(self) -> Option<String> {
        let number = self.traced.filter(|_| !self.met_traced)?;
        Some(format!("particle {number} is alive in none of these rows: try other --steps"))
    }

    fn particle<S: Sketch>(&mut self, sketch: &S, wanted: u64) -> Cells {
        let mut found = None;
        sketch.visit(&mut |number, values| {
            if number == wanted {
                found = Some(values.iter().map(|value| format!("{value:.3}")).collect());
            }
        });
        self.met_traced |= found.is_some();
        let alive = ("alive", if found.is_some() { "yes" } else { "no" }.to_owned());
        let values = found.unwrap_or_else(|| vec![String::new(); S::COLUMNS.len()]);
        [alive].into_iter().chain(S::COLUMNS.iter().copied().zip(values)).collect()
    }

    fn line<'a>(&self, cells: impl Iterator<Item = (&'a str, &'a str)>) -> String {
        match self.format {
            Format::Csv => cells.map(|(_, cell)| cell).collect::<Vec<_>>().join(","),
            Format::Text => {
                let width = |name: &str| if name == "numbers" { 17 } else { name.len().max(9) };
                let padded = cells.map(|(name, cell)| format!("{cell:>0$}", width(name)));
                padded.collect::<Vec<_>>().join(" ").trim_end().to_owned()
            }
        }
    }
}

fn counters<S: Sketch>(player: &Player<S>) -> Cells {
    let counts = [("live", player.live())].into_iter().chain(player.sketch.counters());
    let counts = counts.map(|(name, count)| (name, count.to_string()));
    counts.chain([("numbers", format!("{:016x}", numbers(&player.sketch)))]).collect()
}

/// FNV-1a of every particle's bits, in birth order. Unlike `std`'s hasher it will never change.
fn numbers(sketch: &impl Sketch) -> u64 {
    let mut hash = 0xCBF2_9CE4_8422_2325_u64;
    sketch.visit(&mut |number, values| {
        let words = [number].into_iter().chain(values.iter().map(|value| value.to_bits()));
        for byte in words.flat_map(u64::to_le_bytes) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    });
    hash
}
