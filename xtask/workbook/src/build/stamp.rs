//! A number that changes when a chapter's library may have. Asking Cargo would take longer than
//! the checks do.

use std::{
    env,
    ffi::OsStr,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    contents::Chapter,
    system::{cargo::rustc, files},
};

/// Long enough for one command to look at each file once, and short enough for `watch`.
const GOOD_FOR: Duration = Duration::from_secs(1);
/// How the names begin of the variables that change what Cargo builds, or where.
const SETTINGS: [&str; 7] = [
    "CARGO_BUILD_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
    "CARGO_UNSTABLE_",
    "RUSTC",
    "RUSTFLAGS",
];

pub fn stamp(chapter: &Chapter) -> u64 {
    recent(None, || of_shared(&chapter.root)) ^ recent(Some(chapter.number), || of_own(chapter))
}

/// For just after a build, in which Cargo may have rewritten its lock file.
pub fn fresh_stamp(chapter: &Chapter) -> u64 {
    of_shared(&chapter.root) ^ of_own(chapter)
}

fn of_shared(root: &Path) -> u64 {
    of_tools(root) ^ stamp_of(root, &["Cargo.toml", "Cargo.lock", "chapters/common"])
}

fn of_own(chapter: &Chapter) -> u64 {
    stamp_of(&chapter.root, &[&chapter.file("")])
}

/// What `take` gave a moment ago, for the chapter with this number or for all chapters.
fn recent(number: Option<u32>, take: impl FnOnce() -> u64) -> u64 {
    static RECENT: Mutex<Vec<(Option<u32>, Instant, u64)>> = Mutex::new(Vec::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    recent.retain(|(_, taken, _)| taken.elapsed() < GOOD_FOR);
    if let Some(&(.., stamp)) = recent.iter().find(|(own, ..)| *own == number) {
        return stamp;
    }
    let (taken, stamp) = (Instant::now(), take());
    recent.push((number, taken, stamp));
    stamp
}

/// Of some files and folders of the workbook.
pub fn stamp_of(root: &Path, paths: &[&str]) -> u64 {
    let mut hasher = DefaultHasher::new();
    paths.iter().for_each(|path| add(&root.join(path), &mut hasher));
    hasher.finish()
}

/// Of the compiler, of this library, and of every place from which Cargo takes its settings.
pub(super) fn of_tools(root: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    let is_setting = |name: &OsStr| {
        SETTINGS.iter().any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    };
    let settings = env::vars_os().filter(|(name, _)| is_setting(name));
    let mut settings: Vec<_> = settings.map(|setting| format!("{setting:?}")).collect();
    settings.sort();
    settings.hash(&mut hasher);
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders = root.ancestors().map(|folder| folder.join(".cargo")).chain(home);
    let files = folders.flat_map(|folder| ["config.toml", "config"].map(|name| folder.join(name)));
    files.chain([rustc()]).for_each(|path| add(&path, &mut hasher));
    // By its sources, because two programs share it. Taken once, because this one was built from
    // them as they were at its start.
    static OWN: OnceLock<u64> = OnceLock::new();
    OWN.get_or_init(|| stamp_of(root, &["xtask/workbook"])).hash(&mut hasher);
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
