//! Who is absent, and who is late.

use super::{class::Class, names::listed, student::Student};
use crate::commands::grade::{marks::terms::Penalty, roster::Roster, systems::System};

const LATENESS_UNKNOWN: &str = "Only Canvas's download and Moodle's grading worksheet in English \
    show late work. Mark it in the overrides.";

/// Adds remarks on them. The absent get no reports, unless an override gives them points.
pub fn take(class: &mut Class, system: Option<System>, roster: Option<&Roster>, penalty: Penalty) {
    let is_absent =
        |student: &mut Student| student.sent.is_empty() && !student.terms.gives_points();
    let absent: Vec<_> = class.students.extract_if(.., is_absent).collect();
    let has_score = |student: &&Student| {
        roster
            .zip(student.member)
            .is_some_and(|(roster, member)| !roster.earlier_score(member).is_empty())
    };
    let students = || class.students.iter();
    let is_known = system == Some(System::Canvas) || roster.is_some_and(Roster::shows_lateness);
    let matters = system.is_some() || !penalty.is_none();
    let remarks = [
        listed(
            "Sent nothing, so the cell in gradebook.csv is empty",
            absent.iter().filter(|one| !has_score(one)),
        ),
        listed(
            "Sent nothing, so gradebook.csv keeps the score that is in the roster",
            absent.iter().filter(has_score),
        ),
        listed(
            if penalty.is_none() { "Late, with no penalty" } else { "Late" },
            students().filter(|student| student.terms.days_late() > 0),
        ),
        listed(
            "The delay is not known, so it counts as 1 day. You can give it in the overrides",
            students().filter(|student| student.terms.lacks_days(penalty)),
        ),
        (matters && !is_known).then(|| LATENESS_UNKNOWN.to_owned()),
    ];
    class.remarks.extend(remarks.into_iter().flatten());
}
