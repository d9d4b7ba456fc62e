//! The course system's list of students, and `gradebook.csv`, which is that list with their scores.

mod layout;
mod member;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use workbook::system::console::printable;

use super::{
    marks::points::Points,
    systems::System,
    tables::{self, Ids},
};
use crate::cli::Gradebook;
use layout::Layout;
use member::Member;

/// A shorter id, such as the 1 of `week 1`, may be in a file's name by chance.
const SHORTEST_CERTAIN_ID: usize = 5;

pub struct Roster {
    pub file: String,
    pub members: Vec<Member>,
    /// What full marks are worth in the gradebook.
    pub out_of: Points,
    /// The assignment's maximum in the course system, if the roster gives one.
    maximum: Option<Points>,
    ids: Ids,
    layout: Layout,
}

impl Roster {
    /// `most` is what the rubric gives.
    pub fn read(options: &Gradebook, download: Option<System>, most: Points) -> Result<Self> {
        let column = options.column.as_deref().map(str::trim).filter(|name| !name.is_empty());
        let mut sheet = tables::read(
            &options.roster,
            &Vec::from_iter(layout::ID_COLUMNS.into_iter().chain(column)),
        )?;
        let mut layout = Layout::of(&mut sheet, column, download)?;
        let (file, system) = (sheet.source.name.clone(), layout.system);
        if let Some((own, other)) = system.zip(download) {
            ensure!(own == other, "{file} is from {own}, but the submissions are from {other}");
        }
        sheet.require_rows()?;
        sheet.check_rows(&[&[layout.id], &layout.names[..]].concat(), "student")?;
        let (mut members, mut ids) = (Vec::new(), Ids::default());
        for record in &sheet.records {
            let member = Member::of(&sheet, record, &layout)?;
            if let Some(earlier) = ids.insert(&member.id, members.len()) {
                let cause =
                    format!("line {} has the same id, {}", sheet.records[earlier].line, member.id);
                return Err(sheet.error(record, cause).into());
            }
            members.push(member);
        }

        let maximum =
            layout.maximum.as_ref().filter(|(_, cell)| !cell.is_empty()).map(|(line, cell)| {
                let cause = format!("the assignment's maximum, `{cell}`, must be {}", Points::FORM);
                Points::parse(cell).ok_or_else(|| sheet.source.error(*line, cause))
            });
        let maximum = maximum.transpose()?.filter(|maximum| !maximum.is_zero());
        let out_of = match &options.out_of {
            Some(typed) => Points::parse(typed)
                .with_context(|| format!("--out-of {typed}: write {}", Points::FORM))?,
            None => maximum.unwrap_or(most),
        };
        if let Some(maximum) = maximum {
            ensure!(
                out_of <= maximum,
                "--out-of {out_of}: that is above the assignment's maximum in the roster, which is {maximum}"
            );
        }
        if out_of != most && options.out_of.is_none() {
            layout.remarks.push(format!(
                "The assignment has {out_of} points in the roster, so gradebook.csv scales {most} points to \
                 {out_of}. To keep the points as they are, add --out-of {most}."
            ));
        }
        Ok(Self { file, members, out_of, maximum, ids, layout })
    }

    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.layout.remarks.iter().map(|remark| printable(remark))
    }

    pub fn shows_lateness(&self) -> bool {
        self.layout.status.is_some()
    }

    pub fn has_certain_ids(&self) -> bool {
        self.layout.has_certain_ids
    }

    /// The score that a member has in the roster already. Empty if there is none.
    pub fn earlier_score(&self, member: usize) -> &str {
        &self.members[member].cells[self.layout.score]
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.ids.get(id)
    }

    /// The one member whose id is this name of a file, or is among its words.
    pub fn named_in(&self, name: &str) -> Option<usize> {
        let gaps = || name.match_indices(|letter: char| !letter.is_alphanumeric());
        let starts = [0].into_iter().chain(gaps().map(|(at, gap)| at + gap.len()));
        let ends: Vec<_> = gaps().map(|(at, _)| at).chain([name.len()]).collect();
        let parts =
            starts.flat_map(|start| ends.iter().filter_map(move |&end| name.get(start..end)));
        let is_meant = |&place: &usize| {
            let member = &self.members[place];
            member.id.len() >= SHORTEST_CERTAIN_ID || member.is_only_one_in(name)
        };
        let mut found = parts.filter_map(|part| self.ids.get_exactly(part)).filter(is_meant);
        self.find(name).or_else(|| found.next().filter(|&first| found.all(|other| other == first)))
    }

    /// `scores` are by member, out of [`Self::out_of`]. Without one, the roster's cell stays: Canvas
    /// takes an empty cell as an order to erase the grade.
    pub fn write_gradebook(&self, file: &Path, scores: &[Option<Points>]) -> Result<()> {
        let mut csv = csv::Writer::from_path(file)?;
        csv.write_record(self.layout.columns.iter().map(|(heading, _)| tables::as_text(heading)))?;
        if let Some(row) =
            self.layout.points_possible(self.maximum.unwrap_or(self.out_of).to_string())
        {
            csv.write_record(row)?;
        }
        for (member, score) in self.members.iter().zip(scores) {
            let mut cells: Vec<_> = member.cells.iter().map(|cell| tables::as_text(cell)).collect();
            if let Some(score) = score {
                cells[self.layout.score] = score.to_string();
            }
            csv.write_record(cells)?;
        }
        Ok(csv.flush()?)
    }
}
