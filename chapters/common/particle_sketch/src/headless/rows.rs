//! `--table` and `--trace`: a row of numbers a step.

use std::io::{self, Write};

use crate::{
    options::{Format, Options},
    player::Player,
    running::Running,
    sketch::{Cells, Sketch},
};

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
        let rows = match self.traced {
            Some(number) => vec![self.particle(&player.sketch, number)],
            None => player.sketch.rows(),
        };
        for mut cells in rows {
            cells.insert(0, ("tick", player.sketch.tick().to_string()));
            if !std::mem::replace(&mut self.has_header, true) {
                writeln!(out, "{}", self.line(cells.iter().map(|(name, _)| (*name, *name))))?;
            }
            writeln!(out, "{}", self.line(cells.iter().map(|(name, cell)| (*name, &**cell))))?;
        }
        Ok(())
    }

    pub fn note(self) -> Option<String> {
        let number = self.traced.filter(|_| !self.met_traced)?;
        Some(format!("particle {number} is not alive in any of these rows: try other --steps"))
    }

    fn particle<S: Sketch>(&mut self, sketch: &Running<S>, wanted: u64) -> Cells {
        let mut found = None;
        sketch.visit(&mut |number, values| {
            if number == wanted {
                found = Some(values.iter().map(|value| format!("{value:.3}")).collect());
            }
        });
        self.met_traced |= found.is_some();
        let alive = ("alive", if found.is_some() { "yes" } else { "no" }.to_owned());
        let values = found.unwrap_or_else(|| vec![String::new(); S::CONFIG.columns.len()]);
        [alive].into_iter().chain(S::CONFIG.columns.iter().copied().zip(values)).collect()
    }

    fn line<'a>(&self, cells: impl Iterator<Item = (&'a str, &'a str)>) -> String {
        match self.format {
            Format::Csv => cells.map(|(_, cell)| cell).collect::<Vec<_>>().join(","),
            Format::Text => {
                let width = |name: &str| match name {
                    "numbers" | "frame" => 17,
                    _ => name.len().max(9),
                };
                let padded = cells.map(|(name, cell)| format!("{cell:>0$}", width(name)));
                padded.collect::<Vec<_>>().join(" ").trim_end().to_owned()
            }
        }
    }
}
