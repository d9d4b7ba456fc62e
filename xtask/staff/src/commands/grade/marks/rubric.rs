//! Which sections count, and for how much.

use anyhow::{Context, Result, ensure};
use workbook::contents::{Chapter, Section, Workbook};
use workbook::judge::table_check;

use super::{points::Points, terms::Penalty};
use crate::cli::Scheme;

pub struct Rubric<'a> {
    pub workbook: &'a Workbook,
    pub chapters: Vec<&'a Chapter>,
    pub sections: Vec<Section<'a>>,
    /// Not graded, but a studio's picture is drawn with the whole of its chapter.
    scenery: Vec<Section<'a>>,
    /// Of each section.
    pub weights: Vec<Points>,
    pub seed: u64,
    pub is_partial: bool,
    pub penalty: Penalty,
}

impl<'a> Rubric<'a> {
    pub fn new(workbook: &'a Workbook, scheme: &Scheme) -> Result<Self> {
        let sections = workbook.select_range(scheme.chapters.as_deref())?;
        let mut given = Vec::new();
        for typed in &scheme.weight {
            let parts = typed
                .split_once('=')
                .and_then(|(what, points)| Some((what, Points::parse(points)?)));
            let (what, points) = parts.with_context(|| {
                format!("--weight {typed}: write WHAT=POINTS, where POINTS is {}", Points::FORM)
            })?;
            let chosen = workbook.select(what)?.sections();
            ensure!(
                chosen.iter().any(|section| sections.contains(section)),
                "--weight {typed}: that is not among the sections that are being graded"
            );
            given.push((chosen, points));
        }
        // A section's own weight beats its chapter's, in whichever order they come.
        given.sort_by_key(|(chosen, _)| chosen.len() == 1);
        let weight = |section| given.iter().rfind(|(chosen, _)| chosen.contains(section));
        let weights = sections
            .iter()
            .map(|section| weight(section).map_or(Points::ONE, |given| given.1))
            .collect();
        let studios: Vec<_> =
            sections.iter().copied().filter(|section| section.is_studio()).collect();
        let scenery = workbook.chapters_of(&studios).into_iter().flat_map(Chapter::sections);
        Ok(Self {
            workbook,
            chapters: workbook.chapters_of(&sections),
            scenery: scenery.filter(|section| !sections.contains(section)).collect(),
            sections,
            weights,
            seed: scheme.seed,
            is_partial: scheme.partial,
            penalty: Penalty::default(),
        })
    }

    /// The sections whose answers are read. Those that count come first.
    pub fn needed(&self) -> impl Iterator<Item = Section<'a>> {
        self.sections.iter().chain(&self.scenery).copied()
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
