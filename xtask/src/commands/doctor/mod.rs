//! `doctor`.

mod chapters;
mod finding;
mod machine;

use std::{path::Path, process::ExitCode};

use anyhow::{Result, ensure};
use workbook::system::{
    console::{BAD, CALM, GOOD, count, paint, say, wrap},
    interrupt,
};

use super::doctor::finding::Finding;
pub use machine::TrySandbox;

pub fn run(root: &Path, try_sandbox: TrySandbox) -> Result<ExitCode> {
    let mut broken = 0;
    let examinations: [&dyn Fn() -> Vec<Finding>; 5] = [
        &|| machine::toolchain(root),
        &machine::display,
        &machine::libraries,
        &|| chapters::examine(root),
        &|| machine::sandbox(root, try_sandbox),
    ];
    for examine in examinations {
        let findings = examine();
        interrupt::check()?;
        for finding in findings {
            broken += usize::from(matches!(finding, Finding::Broken { .. }));
            let (mark, what, mend) = match finding {
                Finding::Sound(what) => (paint(GOOD, "ok     "), what, None),
                Finding::Limited { what, mend } => (paint(CALM, "note   "), what, Some(mend)),
                Finding::Broken { what, mend } => (paint(BAD, "broken "), what, Some(mend)),
            };
            say(&wrap(&mark, &what))?;
            // Not wrapped, so that a command can be copied whole.
            for (index, way) in mend.unwrap_or_default().lines().enumerate() {
                say(&format!("       {}: {way}", if index == 0 { "fix" } else { " or" }))?;
            }
        }
    }
    ensure!(broken == 0, "{} to fix", count(broken, "problem"));
    Ok(ExitCode::SUCCESS)
}
