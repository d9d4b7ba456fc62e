//! A number that changes when a chapter's library may have. Asking Cargo would take longer than
//! the checks do.

use std::{
    collections::BTreeMap,
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::{files, workbook::Chapter};

/// Long enough for one command to look at each file once, and short enough for `watch`.
const GOOD_FOR: Duration = Duration::from_secs(1);

pub fn stamp(chapter: &Chapter) -> u64 {
    static RECENT: Mutex<BTreeMap<u32, (Instant, u64)>> = Mutex::new(BTreeMap::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    recent.retain(|_, (taken, _)| taken.elapsed() < GOOD_FOR);
    recent.entry(chapter.number).or_insert_with(|| (Instant::now(), fresh_stamp(chapter))).1
}

/// For just after a build, in which Cargo may have rewritten its lock file.
pub fn fresh_stamp(chapter: &Chapter) -> u64 {
    let (root, mut hasher) = (&chapter.root, DefaultHasher::new());
    env::var_os("CARGO_TARGET_DIR").hash(&mut hasher);
    let tools = [super::rustc(), env::current_exe().unwrap_or_default()];
    let sources = ["Cargo.toml", "Cargo.lock", "chapters/common", &chapter.file("")];
    for path in tools.into_iter().chain(sources.map(|source| root.join(source))) {
        add(&path, &mut hasher);
    }
    hasher.finish()
}

pub(super) fn add(path: &Path, hasher: &mut DefaultHasher) {
    let Ok(metadata) = fs::metadata(path) else { return };
    if metadata.is_dir() {
        files::entries(path).iter().for_each(|entry| add(entry, hasher));
    } else if path.extension().is_none_or(|ending| ending != "md" && ending != "svg") {
        (path.as_os_str(), metadata.len(), metadata.modified().ok()).hash(hasher);
    }
}
