//! Writing a file so that a crash or a full disk leaves the old one or the new one, never a part.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use tempfile::{Builder, NamedTempFile};

/// By path from the root, with `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A whole file under a temporary name in `folder`, to be renamed into place.
pub fn draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Created as any new file is: a temporary file's usual permissions are for its owner alone.
    let mut draft =
        Builder::new().prefix(".draft-").make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// For a program or a library. Linux may refuse to start a file that was just written, while another
/// thread starts a process. Windows cannot remove any link to a program that is running.
pub fn duplicate(program: &Path, to: &Path) -> io::Result<()> {
    if cfg!(unix) && fs::hard_link(program, to).is_ok() {
        return Ok(());
    }
    fs::copy(program, to).map(drop)
}

/// For a cache: atomic, but not waited for.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path.parent().unwrap_or(path), bytes)?.persist(path)?;
    Ok(())
}

/// Atomic, and on the disk before it has its name.
pub fn replace_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft(path.parent().unwrap_or(path), bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

pub fn copy_this_program(to: &Path) -> anyhow::Result<()> {
    let copy = || -> io::Result<()> {
        let own = env::current_exe()?;
        let draft = draft(to.parent().unwrap_or(to), &fs::read(&own)?)?;
        draft.as_file().set_permissions(fs::metadata(own)?.permissions())?;
        draft.as_file().sync_all()?;
        // Closed first, because a file that is open for writing cannot be run.
        match draft.into_temp_path().persist(to) {
            // Another command has just made it, and Windows is running it.
            Err(_) if to.exists() => Ok(()),
            placed => Ok(placed?),
        }
    };
    copy().with_context(|| format!("cannot write {}", to.display()))
}

/// Returns once the names in `folder` would survive a power cut.
pub fn sync_folder(folder: &Path) {
    // Windows and some network drives cannot do this, and must still be able to reset.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}

/// What is in `folder`, sorted, without dot files. A folder that is not there is empty.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
