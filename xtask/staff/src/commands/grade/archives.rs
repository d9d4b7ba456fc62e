//! Students send tars too, beside the folders and zips that the workbook reads.

use std::{cell::RefCell, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::MultiGzDecoder;
use workbook::system::{
    archive::{self, Item},
    files,
};

/// A tar has no index, so all of it must be unpacked to be read. A workbook with its `target/` fits.
const MOST_TAR_BYTES: u64 = 2 << 30;
const ARCHIVES: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];

/// The name without its ending, if that is an archive's which can be read.
pub fn stem(name: &str) -> Option<&str> {
    let small = name.to_ascii_lowercase();
    ARCHIVES.iter().find_map(|ending| Some(&name[..small.strip_suffix(ending)?.len()]))
}

/// As [`archive::visit`].
pub fn visit(place: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let is_tar = !place.is_dir() && !archive::is_zip(place) && stem(&files::name(place)).is_some();
    if is_tar { visit_tar(place, visitor) } else { archive::visit(place, visitor) }
}

fn visit_tar(file: &Path, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
    let is_plain = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tar"));
    let file = File::open(file)?;
    let bytes: Box<dyn Read> =
        if is_plain { Box::new(file) } else { Box::new(MultiGzDecoder::new(file)) };
    let mut tar = tar::Archive::new(bytes.take(MOST_TAR_BYTES));
    let damaged = |error| anyhow!("the archive is damaged, or is not a tar ({error})");
    let too_large =
        || format!("when unpacked, it is over the limit of {} GiB", MOST_TAR_BYTES >> 30);
    let mut count = archive::counter();
    for entry in tar.entries().map_err(damaged)? {
        count()?;
        let entry = entry.map_err(damaged)?;
        let (sort, size) = (entry.header().entry_type(), entry.size());
        ensure!(entry.raw_file_position().saturating_add(size) < MOST_TAR_BYTES, too_large());
        let is_link = sort.is_symlink() || sort.is_hard_link();
        let name =
            archive::name_of(&entry.path_bytes(), is_link).filter(|_| is_link || sort.is_file());
        let Some((path, kind)) = name else { continue };
        let entry = RefCell::new(Some(entry));
        let open = || -> Result<Box<dyn Read + '_>> {
            Ok(Box::new(entry.take().context("can be read only once")?))
        };
        visitor(&Item { path, kind, size, on_disk: None, open: &open });
    }
    Ok(())
}
