//! Which sections count, and for how much.

use std::{fmt, iter::Sum};

use anyhow::{Context, Result};
use workbook::contents::{Chapter, Section, Workbook};
use workbook::judge::table_check;

use crate::cli::Scheme;

/// In hundredths, so that sums are exact.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Points(u64);

impl Points {
    const MOST: f64 = 1000.0;

    fn parse(text: &str) -> Option<Self> {
        let points: f64 = text.trim().replace(',', ".").parse().ok()?;
        let hundredths = (points * 100.0).round();
        let is_sound =
            (0.0..=Self::MOST).contains(&points) && (points * 100.0 - hundredths).abs() < 1e-6;
        // "1,000" may be one or a thousand.
        let decimals = text.trim().split_once(',').map_or(0, |(_, decimals)| decimals.len());
        (is_sound && decimals <= 2).then_some(Self(hundredths as u64))
    }

    pub fn as_number(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_number().fmt(formatter)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

pub struct Rubric<'a> {
    pub workbook: &'a Workbook,
    pub chapters: Vec<&'a Chapter>,
    pub sections: Vec<Section<'a>>,
    /// Of each section.
    pub weights: Vec<Points>,
    pub seed: u64,
}

impl<'a> Rubric<'a> {
    pub fn new(workbook: &'a Workbook, scheme: &Scheme) -> Result<Self> {
        let chapters = workbook.select_range(scheme.chapters.as_deref())?;
        let sections: Vec<_> = chapters.iter().flat_map(|chapter| chapter.sections()).collect();
        let mut given = Vec::new();
        for typed in &scheme.weight {
            let parts = typed
                .split_once('=')
                .and_then(|(what, points)| Some((what, Points::parse(points)?)));
            let (what, points) = parts.with_context(|| {
                format!("--weight {typed}: write WHAT=POINTS, with 0 to {} points and at most two decimals", Points::MOST)
            })?;
            let chosen = workbook.select(what)?.sections();
            anyhow::ensure!(
                sections.contains(&chosen[0]),
                "--weight {typed}: that is not in the chapters that are being graded"
            );
            given.push((chosen, points));
        }
        // A section's own weight beats its chapter's, in whichever order they come.
        given.sort_by_key(|(chosen, _)| chosen.len() == 1);
        let weight = |section| given.iter().rfind(|(chosen, _)| chosen.contains(section));
        let weights = sections
            .iter()
            .map(|section| weight(section).map_or(Points(100), |given| given.1))
            .collect();
        Ok(Self { workbook, chapters, sections, weights, seed: scheme.seed })
    }

    /// An error if a solution is at hand, and would not get its points.
    pub fn try_solutions(&self) -> Result<()> {
        if self.chapters[0].has_solutions() {
            table_check::try_private(&self.chapters, self.seed)?;
        }
        Ok(())
    }

    pub fn most(&self) -> Points {
        self.weights.iter().copied().sum()
    }
}
