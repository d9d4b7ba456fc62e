//! Who has handed something in.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use anyhow::{Result, bail};

use super::{
    archives,
    download::Download,
    names::{self, listed, one_line, unique},
    student::{Sent, Student},
    uploads::Upload,
};
use crate::commands::grade::{marks::terms::Late, roster::Roster, systems::System};

pub struct Class {
    pub students: Vec<Student>,
    /// What an instructor should know of the download itself.
    pub remarks: Vec<String>,
}

impl Class {
    /// With the roster's students who have sent nothing.
    pub fn gather(download: Download, roster: Option<&Roster>) -> Result<Self> {
        let mut class = Self { students: Vec::new(), remarks: Vec::new() };
        let (mut by_id, mut without_id) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for sent in download.sent {
            match class.id_of(&sent, roster) {
                Some(id) => by_id.entry(id).or_default().push(sent),
                None => without_id.push(sent),
            }
        }
        for (id, sent) in by_id {
            class.add_with_id(id, sent, roster);
        }
        class.students.sort_by_cached_key(|student| {
            (student.member.unwrap_or(usize::MAX), student.name.to_lowercase())
        });
        class.add_by_name(without_id, download.system);
        roster.iter().try_for_each(|roster| class.add_absent(roster, download.system))?;
        names::name_feedback(&mut class.students);
        Ok(class)
    }

    fn id_of(&mut self, Sent { upload, label }: &Sent, roster: Option<&Roster>) -> Option<String> {
        let Some(roster) = roster else { return Some(label.as_ref()?.id.clone()) };
        let Some(label) = label else {
            let member = roster.named_in(archives::stem(&upload.name).unwrap_or(&upload.name))?;
            return Some(roster.members[member].id.clone());
        };
        let Some(member) = roster.find(&label.id).map(|member| &roster.members[member]) else {
            return Some(label.id.clone());
        };
        if member.may_be(&label.student) {
            return Some(member.id.clone());
        }
        let is_certain = roster.has_certain_ids();
        self.remarks.push(one_line(&format!(
            "{} has the id {}, but the roster's name for that id is {}. {}",
            upload.name,
            label.id,
            member.name,
            match is_certain {
                true => "It was given to that student. If it is a group's work, the other members have no score.",
                false => "It was given to nobody, because the id may be a group's, or from another list.",
            }
        )));
        is_certain.then(|| member.id.clone())
    }

    fn add_with_id(&mut self, id: String, mut sent: Vec<Sent>, roster: Option<&Roster>) {
        // If two downloads disagree about one file, an extension may have been granted between them.
        sent.sort_by_key(|sent| {
            sent.label.as_ref().map(|label| (Reverse(label.upload), label.is_late))
        });
        let place = roster.and_then(|roster| roster.find(&id));
        let member = roster.zip(place).map(|(roster, place)| &roster.members[place]);
        let label = sent.iter().find_map(|sent| sent.label.as_ref());
        let names =
            member.map(|member| &member.name).into_iter().chain(label.map(|label| &label.student));
        let mut student = with_id(
            names.into_iter().find(|name| !name.is_empty()).map_or("", |name| name),
            id,
            place,
        );
        student.terms.late = match member.and_then(|member| member.days_late) {
            Some(days) => Some(Late::Days(days)),
            None => label.filter(|label| label.is_late).map(|_| Late::Unmeasured),
        };
        let remarks = member.iter().flat_map(|member| &member.remarks);
        self.remarks.extend(remarks.map(|remark| format!("{}: {remark}", student.name)));
        self.students.push(Student { sent, ..student });
    }

    fn add_by_name(&mut self, all: Vec<Sent>, system: Option<System>) {
        let mut taken: BTreeSet<_> =
            self.students.iter().map(|student| student.name.clone()).collect();
        let is_alone = all.len() == 1 && system.is_none();
        // A folder sorts before its zip, and so keeps the plain name.
        for sent in all {
            let (upload, whole) = (&sent.upload, one_line(&sent.upload.name));
            let name = match (archives::stem(&whole), system) {
                _ if upload.is_folder || sent.label.is_some() => &whole,
                (Some(stem), _) if !taken.contains(stem) => stem,
                (Some(stem), _) => {
                    self.remarks.push(format!("{stem} and {whole} are graded as two students."));
                    &whole
                }
                (None, Some(system)) => {
                    self.remarks.push(format!(
                        "{whole} was not graded, because {system} did not give it a student's id."
                    ));
                    continue;
                }
                (None, None) => {
                    self.remarks
                        .push(format!("{whole} is a single file, and is graded as a student."));
                    &whole
                }
            };
            let name = unique(name, |name| taken.insert(name.to_owned()));
            if system.is_some() && sent.label.is_none() {
                self.remarks
                    .push(format!("{whole} has no student's id, and is graded under that name."));
            } else if is_alone && may_be_a_class(upload) {
                self.remarks.push(format!(
                    "{name} is graded as one student. If it contains the whole class, run `grade` on it."
                ));
            }
            let own_name = name.clone();
            self.students.push(Student { name, own_name, sent: vec![sent], ..Student::default() });
        }
    }

    fn add_absent(&mut self, roster: &Roster, system: Option<System>) -> Result<()> {
        let present: BTreeSet<_> =
            self.students.iter().filter_map(|student| student.member).collect();
        if present.is_empty() {
            bail!(
                "no submission belongs to a student of {}, whose first id is {}. {}",
                roster.file,
                one_line(&roster.members[0].id),
                match system {
                    Some(System::Canvas) =>
                        "Use this course's gradebook export, and a download in which students are not anonymous",
                    Some(System::Moodle) =>
                        "Moodle has other ids in each assignment, so use this assignment's grading worksheet. Group submissions cannot be matched",
                    None =>
                        "Put the student's id in the name of each folder or zip. If those zips are whole downloads, run `grade` on one of them",
                }
            );
        }
        let strangers = self.students.iter().filter(|student| student.member.is_none());
        self.remarks
            .extend(listed("Not on the roster, so graded but not in gradebook.csv", strangers));
        let absent =
            roster.members.iter().enumerate().filter(|(place, _)| !present.contains(place));
        self.students.extend(
            absent.map(|(place, member)| with_id(&member.name, member.id.clone(), Some(place))),
        );
        Ok(())
    }
}

fn with_id(name: &str, id: String, member: Option<usize>) -> Student {
    let own_name = one_line(name);
    let name = one_line(&if name.is_empty() { id.clone() } else { format!("{name} ({id})") });
    Student { name, own_name, id: Some(id), member, ..Student::default() }
}

fn may_be_a_class(upload: &Upload) -> bool {
    let inside = upload.contents();
    let is_a_student = |inner: &&Upload| inner.is_folder || archives::stem(&inner.name).is_some();
    !upload.is_folder && upload.name.to_lowercase().starts_with("submissions")
        || inside.iter().filter(is_a_student).count() > 1
            && inside.iter().all(|inner| inner.name != "exercises")
}
