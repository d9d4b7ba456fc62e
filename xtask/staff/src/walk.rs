//! The files under a folder.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

/// Sorted, and from `root`, with `/` between their parts. Hidden and built ones are left out, and a
/// link counts as a file.
pub fn files_under(root: &Path, folder: &str) -> Vec<String> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && name != "__pycache__" && name != "target"
    };
    let walk = WalkDir::new(root.join(folder)).follow_root_links(false).sort_by_file_name();
    let files = walk
        .into_iter()
        .filter_entry(is_wanted)
        .flatten()
        .filter(|entry| !entry.file_type().is_dir());
    let path = |entry: DirEntry| {
        Some(
            entry
                .path()
                .strip_prefix(root)
                .ok()?
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/"),
        )
    };
    files.filter_map(path).collect()
}
