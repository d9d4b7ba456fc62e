//! Students' names, as messages and file systems can take them.

use std::collections::BTreeSet;

use workbook::system::console::printable;

use super::student::Student;

pub fn name_feedback(students: &mut [Student]) {
    let mut stems = BTreeSet::new();
    for student in students {
        let is_unsafe = |letter: char| !letter.is_alphanumeric() && !" -_.,'()".contains(letter);
        let stem: String = student.name.replace(is_unsafe, "_").chars().take(60).collect();
        let stem = if is_a_device(&stem) { format!("_{stem}") } else { stem };
        let stem = unique(&stem, |stem| stems.insert(stem.to_lowercase()));
        student.feedback = format!("feedback/{stem}.txt");
    }
}

/// A remark that names some students, if there are any.
pub fn listed<'a>(lead: &str, students: impl Iterator<Item = &'a Student>) -> Option<String> {
    let names: Vec<_> = students.map(|student| student.name.as_str()).collect();
    (!names.is_empty()).then(|| format!("{lead}: {}.", names.join("; ")))
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// Windows takes a file with one of these names, such as `Con.txt` or `Aux.txt`, for a device.
fn is_a_device(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = name.strip_suffix(|last: char| last.is_ascii_digit());
    ["con", "prn", "aux", "nul"].contains(&&*name) || matches!(port, Some("com" | "lpt"))
}

/// `name`, or else `name (2)` and so on, whichever can be claimed first.
pub fn unique(name: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| claim(name))
        .expect("some number is free")
}
