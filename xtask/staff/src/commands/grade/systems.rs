//! How Canvas and Moodle name the files of a download. docs/course-systems.md gives the sources.

use std::fmt;

const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Canvas,
    Moodle,
}

impl fmt::Display for System {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// What a system has put into the name of a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub system: System,
    pub id: String,
    pub student: String,
    pub is_late: bool,
    /// Canvas's id of an uploaded file, which is larger for a later upload. Otherwise 0.
    pub upload: u64,
    /// The name that the student gave the file. Empty for a folder.
    pub file: String,
}

impl Label {
    pub fn read(name: &str, is_folder: bool) -> Option<Self> {
        Self::moodle(name).or_else(|| Self::canvas(name).filter(|_| !is_folder))
    }

    /// `NAME_ID_assignsubmission_PLUGIN`, and then `_` in older versions, or `_FILE` without folders.
    fn moodle(name: &str) -> Option<Self> {
        let (person, rest) = name.split_once(MOODLE_MARK)?;
        let (student, id) = person.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        Some(Self {
            system: System::Moodle,
            id: id.to_owned(),
            student: student.to_owned(),
            is_late: false,
            upload: 0,
            file: rest.split_once('_').map_or("", |(_, file)| file).to_owned(),
        })
    }

    /// `NAME[_LATE]_ID_UPLOAD_FILE` or `NAME[_LATE]_ID_text.html`. If students are anonymous, there
    /// is no name, and `anon_CODE` is the id.
    fn canvas(name: &str) -> Option<Self> {
        let words: Vec<_> = name.split('_').collect();
        let after_id = |place: usize| match words.get(place + 1..)? {
            [file @ ("text.html" | "link.html")] => Some((0, (*file).to_owned())),
            [upload, file @ ..] if is_number(upload) && !file.is_empty() => {
                Some((upload.parse().ok()?, file.join("_")))
            }
            _ => None,
        };
        let (before, id, (upload, file)) = match words[..] {
            ["anon", code, ..] if code != "LATE" && !is_number(code) => {
                (&words[..0], format!("anon_{code}"), after_id(1)?)
            }
            ["LATE", "anon", code, ..] => (&words[..1], format!("anon_{code}"), after_id(2)?),
            _ => {
                let at =
                    |place| is_number(words[place]).then(|| Some((place, after_id(place)?)))?;
                let (place, rest) = (1..words.len()).find_map(at)?;
                (&words[..place], words[place].to_owned(), rest)
            }
        };
        let student = before.strip_suffix(&["LATE"]);
        Some(Self {
            system: System::Canvas,
            id,
            student: student.unwrap_or(before).join("_"),
            is_late: student.is_some(),
            upload,
            file,
        })
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The name that a file had before a system renamed it, as to `step-2.rs` or `step (2).rs`, and
/// that number. After eight tries Canvas adds a UUID instead.
pub fn before_renaming(name: &str) -> Option<(String, u64)> {
    let tar = name.len().checked_sub(".tar.gz".len()).filter(|_| name.ends_with(".tar.gz"));
    let (stem, ending) = name.split_at(tar.or_else(|| name.rfind('.'))?);
    let is_uuid = |tail: &str| {
        tail.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12])
            && tail.chars().all(|letter| letter == '-' || letter.is_ascii_hexdigit())
    };
    let (stem, number) = match stem.split_at_checked(stem.len().saturating_sub(37)) {
        Some((stem, tail)) if is_uuid(tail) => (stem, "8"),
        _ => match stem.strip_suffix(')') {
            Some(stem) => stem.rsplit_once('(').map(|(stem, number)| (stem.trim_end(), number))?,
            None => stem.rsplit_once('-')?,
        },
    };
    let (name, number) = (format!("{stem}{ending}"), number.parse().ok()?);
    Some((before_renaming(&name).map_or(name, |(first, _)| first), number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_student_and_the_file() {
        let read = |name: &str| {
            let Label { system, id, student, is_late, upload, file } = Label::read(name, false)?;
            Some(format!("{system}|{student}|{id}|{is_late}|{upload}|{file}"))
        };
        for (name, wanted) in [
            ("leeann_12_900_step.rs", "Canvas|leeann|12|false|900|step.rs"),
            ("leeann_LATE_12_900_my_1_4.zip", "Canvas|leeann|12|true|900|my_1_4.zip"),
            ("de_la_cruz_12_900_1_2_3.rs", "Canvas|de_la_cruz|12|false|900|1_2_3.rs"),
            ("2041_12_900_step.rs", "Canvas|2041|12|false|900|step.rs"),
            ("leeann_LATE_12_text.html", "Canvas|leeann|12|true|0|text.html"),
            ("anon_Xy3zQ_900_step.rs", "Canvas||anon_Xy3zQ|false|900|step.rs"),
            ("LATE_anon_Xy3zQ_900_a.zip", "Canvas||anon_Xy3zQ|true|900|a.zip"),
            ("anon_LATE_12_900_a.zip", "Canvas|anon|12|true|900|a.zip"),
            ("Zoë Lee_7_assignsubmission_file", "Moodle|Zoë Lee|7|false|0|"),
            ("Zoë Lee_7_assignsubmission_onlinetext_", "Moodle|Zoë Lee|7|false|0|"),
            ("Zoë_7_assignsubmission_file_a_8_9_b.rs", "Moodle|Zoë|7|false|0|a_8_9_b.rs"),
        ] {
            assert_eq!(read(name).as_deref(), Some(wanted));
        }
        for name in ["ann.zip", "ann_12_step.rs", "ann_1_4.rs", "12_900_step.rs", "_", ""] {
            assert_eq!(read(name), None, "{name}");
        }
    }

    #[test]
    fn a_renamed_file_has_its_first_name() {
        for (name, first, number) in [
            ("step-2.rs", "step.rs", 2),
            ("step-1-3.rs", "step.rs", 3),
            ("step (12).rs", "step.rs", 12),
            ("work-1.tar.gz", "work.tar.gz", 1),
            ("work.tar-1.gz", "work.tar.gz", 1),
            ("step-0f8fad5b-d9cb-469f-a165-708677289501.rs", "step.rs", 8),
        ] {
            assert_eq!(before_renaming(name), Some((first.to_owned(), number)));
        }
        for name in ["step.rs", "step-old.rs", "step (copy).rs", "step-2", "ééééééééééééééééééé.rs"]
        {
            assert_eq!(before_renaming(name), None, "{name}");
        }
    }
}
