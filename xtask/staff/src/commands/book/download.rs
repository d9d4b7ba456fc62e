//! The starter workbook as a zip on the site, for a visitor who has nothing else.

use anyhow::Result;
use workbook::contents::Workbook;
use workbook::system::files::Files;

use crate::{handout, writing};

/// Where a page wants the link.
const MARK: &str = "<!-- download -->";
const NAME: &str = "particle-workbook";

/// Adds the zip to `site`, and links to it at each mark. A handout cannot make one, and its reader
/// has the workbook already.
pub fn offer(workbook: &Workbook, site: &mut Files) -> Result<()> {
    let is_marked = |path: &str, bytes: &[u8]| {
        path.ends_with(".md") && String::from_utf8_lossy(bytes).contains(MARK)
    };
    let has_solutions = workbook.chapters.iter().all(|chapter| chapter.has_solutions());
    if !has_solutions || !site.iter().any(|(path, bytes)| is_marked(path, bytes)) {
        return Ok(());
    }
    let files = handout::make(workbook, &workbook.chapters.iter().collect::<Vec<_>>(), false)?;
    let zip =
        writing::zip(files.iter().map(|(path, bytes)| (format!("{NAME}/{path}"), &bytes[..])))?;
    let megabytes = zip.len() as f64 / 1e6;
    for (path, bytes) in site.iter_mut().filter(|(path, bytes)| is_marked(path, bytes)) {
        let up = "../".repeat(path.matches('/').count());
        let link = format!(
            "<p class=\"download\"><a href=\"{up}{NAME}.zip\" download>Download the workbook (zip, {megabytes:.0} MB)</a></p>"
        );
        *bytes = String::from_utf8_lossy(bytes).replace(MARK, &link).into();
    }
    site.insert(format!("{NAME}.zip"), zip);
    Ok(())
}
