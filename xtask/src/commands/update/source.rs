//! The newer handout, wherever it lies in its folder or zip.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use particle_formats::Source;
use workbook::contents::inventory::{self, Inventory};
use workbook::system::{
    archive::{self, Kind},
    files::Files,
};

const MOST_BYTES: usize = 256 << 20;

/// When it was made, and its files but for the inventory.
pub fn read(from: &Path) -> Result<(u64, Files)> {
    ensure!(from.exists(), "there is no such folder or zip");
    let (mut roots, mut stray) = (Vec::new(), None);
    archive::visit(from, &mut |item| {
        let root = item
            .path
            .strip_suffix(inventory::FILE)
            .filter(|root| root.is_empty() || root.ends_with('/'));
        roots.extend(root.map(String::from));
        stray = stray.take().or_else(|| (item.kind == Kind::Stray).then(|| item.path.clone()));
    })?;
    let root = match (&roots[..], stray) {
        (_, Some(stray)) => bail!("{stray:?} points outside the zip"),
        ([], _) => bail!("it is not a handout: it has no {}", inventory::FILE),
        ([root], _) => root,
        _ => bail!("it contains several handouts. Choose one of these: ./{}", roots.join(", ./")),
    };

    let (mut files, mut size, mut trouble) = (Files::new(), 0, Ok(()));
    archive::visit(from, &mut |item| {
        let Some(path) = item.path.strip_prefix(root).filter(|_| trouble.is_ok()) else { return };
        let read = item.read().and_then(|bytes| {
            size += bytes.len();
            ensure!(
                size <= MOST_BYTES,
                "makes the handout larger than the limit of {} MiB",
                MOST_BYTES >> 20
            );
            ensure!(files.insert(path.to_owned(), bytes).is_none(), "is in the handout twice");
            Ok(())
        });
        trouble = read.map_err(|error| anyhow::anyhow!("{path} {error:#}"));
    })?;
    trouble?;

    let listed = files.remove(inventory::FILE).context("it changed while it was read")?;
    let inventory = Inventory::parse(&Source::new(inventory::FILE, &listed))?;
    let digests = inventory.digests();
    // Solutions that were copied into the handout afterwards may not be meant for students.
    let is_stray = |path: &String| path.starts_with("solutions/") && !digests.contains_key(path);
    files.retain(|path, _| !path.ends_with(".DS_Store") && !is_stray(path));
    // Half a download must not pass for a handout that has dropped those files.
    let is_needed = |path: &String| {
        ["chapters/", "exercises/", "fixtures/", "solutions/", "xtask/"]
            .iter()
            .any(|top| path.starts_with(top))
    };
    if let Some(path) =
        digests.into_keys().find(|path| is_needed(path) && !files.contains_key(path))
    {
        bail!("it is incomplete: {path} is missing");
    }
    Ok((inventory.made, files))
}
