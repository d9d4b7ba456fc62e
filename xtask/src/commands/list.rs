//! `list`.

use std::process::ExitCode;

use anyhow::Result;
use particle_formats::report::Status;
use workbook::contents::Workbook;
use workbook::judge::progress;
use workbook::system::console::say;

use crate::{json, listing};

pub fn run(workbook: &Workbook, as_json: bool) -> Result<ExitCode> {
    let sections: Vec<_> = workbook.sections().collect();
    let statuses = progress::statuses(&sections)?;
    let standings = || sections.iter().copied().zip(statuses.iter().copied());
    if as_json {
        json::say(
            &standings()
                .map(|(section, status)| json::listing(section, status))
                .collect::<Result<Vec<_>>>()?,
        )?;
    } else {
        let current =
            standings().find(|&(_, status)| status != Status::Passed).map(|(section, _)| section);
        let contents = listing::contents(&sections, &statuses, current);
        say(&format!(
            "{contents}\n\n{}.\n{}",
            listing::tally(&statuses),
            listing::next(workbook, current)
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}
