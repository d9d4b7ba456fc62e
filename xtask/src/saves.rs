//! Notices saves by reading the files again and again.
//!
//! File-system events go missing in containers, on WSL's Windows drives and with editors that
//! rename, and modification times can go backwards. The files are few and small, and bytes never lie.

use std::{collections::HashMap, fs, thread, time::Duration};

use workbook::contents::{Section, Workbook};
use workbook::judge::progress;

/// How often to look.
pub const POLL: Duration = Duration::from_millis(30);
/// An editor may empty or move a file before it writes it, so a change must last this long.
const SETTLE: Duration = Duration::from_millis(10);

type Bytes = Option<Vec<u8>>;

pub struct Saves<'a> {
    exercises: Vec<(Section<'a>, Bytes)>,
    /// By the chapter's number. Only those of the chapter on the screen are read again.
    fixtures: HashMap<u32, Vec<Bytes>>,
}

fn read(section: Section<'_>) -> Bytes {
    fs::read(section.chapter.root.join(section.exercise())).ok()
}

impl<'a> Saves<'a> {
    pub fn new(workbook: &'a Workbook) -> Self {
        let exercises = workbook.sections().map(|section| (section, read(section))).collect();
        let fixtures =
            workbook.chapters.iter().map(|chapter| (chapter.number, progress::fixtures(chapter)));
        Self { exercises, fixtures: fixtures.collect() }
    }

    /// The sections whose files have changed since they were last taken. A changed fixture counts
    /// as a save of `current`.
    pub fn take(&mut self, current: Section<'a>) -> Vec<Section<'a>> {
        let mut saved = Vec::new();
        for (section, seen) in &mut self.exercises {
            let now = read(*section);
            if now != *seen {
                thread::sleep(SETTLE);
                if read(*section) == now {
                    *seen = now;
                    saved.push(*section);
                }
            }
        }
        let now = progress::fixtures(current.chapter);
        if self.fixtures.insert(current.chapter.number, now.clone()) != Some(now) {
            saved.push(current);
        }
        saved
    }

    /// For a file that the harness has just written itself.
    pub fn overlook(&mut self, written: Section<'a>) {
        for (section, seen) in self.exercises.iter_mut().filter(|(section, _)| *section == written)
        {
            *seen = read(*section);
        }
    }
}
