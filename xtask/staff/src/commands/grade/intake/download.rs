//! What has been handed in, before it is known by whom, and which system it has come from.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Result, ensure};

use super::{student::Sent, uploads::Upload};
use crate::commands::grade::systems::{Label, System};

pub struct Download {
    pub system: Option<System>,
    pub sent: Vec<Sent>,
}

impl Download {
    /// `own` are the instructor's files and folders. They may lie in `place`, and are no students.
    pub fn open(place: &Path, own: &[&Path]) -> Result<Self> {
        let own: Vec<_> = own.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
        let mut uploads = Upload::open(place)?.contents();
        uploads.retain(|upload| !own.iter().any(|path| upload.is_at(path)));
        ensure!(!uploads.is_empty(), "{} is empty, so there is nobody to grade", place.display());
        let is_exercises = |upload: &Upload| upload.is_folder && upload.name == "exercises";
        ensure!(
            !uploads.iter().any(is_exercises),
            "{} has exercises/, so it is one submission. Put it inside a folder, and grade that folder",
            place.display()
        );
        // Unpacking a download, or packing a class, often adds one folder around it.
        if let [only] = &uploads[..]
            && only.is_folder
            && Label::read(&only.name, true).is_none()
        {
            let inner = Self::of(only.contents());
            let is_a_class = place.is_file()
                && inner.sent.len() > 1
                && !inner.sent.iter().any(|sent| is_exercises(&sent.upload));
            if inner.system.is_some() || is_a_class {
                return Ok(inner);
            }
        }
        Ok(Self::of(uploads))
    }

    fn of(uploads: Vec<Upload>) -> Self {
        let sent =
            |upload: Upload| Sent { label: Label::read(&upload.name, upload.is_folder), upload };
        let mut sent: Vec<_> = uploads.into_iter().map(sent).collect();
        let labels = || sent.iter().filter_map(|sent| sent.label.as_ref());
        // `ann_2026_11_work.zip` has the form of Canvas's names, but then all students share an "id".
        let ids = BTreeSet::from_iter(labels().map(|label| &label.id));
        let people = BTreeSet::from_iter(labels().map(|label| (&label.id, &label.student)));
        let system = if labels().any(|label| label.system == System::Moodle) {
            Some(System::Moodle)
        } else {
            let is_canvas = 2 * labels().count() >= sent.len() && 2 * ids.len() > people.len();
            is_canvas.then_some(System::Canvas)
        };
        for Sent { label, .. } in &mut sent {
            label.take_if(|label| Some(label.system) != system);
        }
        Self { system, sent }
    }
}
