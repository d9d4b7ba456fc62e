//! `class.html`: one file with no script, so that it can be sent on and opened anywhere.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use html_escape::encode_quoted_attribute as escaped;
use particle_formats::report::Status;
use workbook::system::console::count;

use super::{
    class::{Class, Student},
    marker::Standing,
    report::Report,
    rubric::{Points, Rubric},
};

const MISTAKES_SHOWN: usize = 15;

/// What the page needs of the reports, which are too large to keep.
#[derive(Default)]
pub struct Page<'a> {
    rows: Vec<(&'a Student, Points, Vec<Standing>)>,
    /// By a section's place in the rubric, and the mistake's name.
    mistakes: BTreeMap<(usize, String), Vec<&'a Student>>,
    /// What an instructor should look at.
    pub remarks: Vec<(&'a Student, String)>,
    frames: Vec<(usize, &'a Student, Standing, PathBuf)>,
}

fn link(student: &Student) -> String {
    format!(r#"<a href="{}"><bdi>{}</bdi></a>"#, escaped(&student.feedback), escaped(&student.name))
}

fn links<'a>(students: impl IntoIterator<Item = &'a Student>) -> String {
    students.into_iter().map(link).collect::<Vec<_>>().join(", ")
}

/// A sign, so that nothing is told by colour alone, and its class.
fn sign(standing: Standing) -> (&'static str, &'static str) {
    match standing {
        Standing::Judged(Status::Passed) => ("✓", "good"),
        Standing::Judged(Status::NotStarted) | Standing::Missing => ("·", "idle"),
        Standing::Judged(Status::Failed) => ("✗", "bad"),
        Standing::Judged(_) => ("!", "bad"),
        Standing::Refused => ("?", "odd"),
    }
}

impl<'a> Page<'a> {
    pub fn add(&mut self, student: &'a Student, report: Report, rubric: &Rubric<'_>) {
        let standings: Vec<_> = report.marks.iter().map(|mark| mark.standing).collect();
        let mut remarks = report.notes.clone();
        for (index, line) in report.lines(rubric).enumerate() {
            let mark = line.mark;
            if let Some(name) = &mark.mistake {
                self.mistakes.entry((index, name.clone())).or_default().push(student);
            }
            if mark.standing == Standing::Refused && !remarks.contains(&mark.reason) {
                remarks.push(mark.reason.clone());
            }
        }
        self.remarks.extend(remarks.into_iter().map(|remark| (student, remark)));
        self.frames.extend(
            report
                .frames
                .iter()
                .map(|(index, file)| (*index, student, standings[*index], file.clone())),
        );
        self.rows.push((student, report.score(rubric), standings));
    }

    pub fn median(&self) -> f64 {
        let mut scores: Vec<_> = self.rows.iter().map(|(_, score, _)| score.as_number()).collect();
        scores.sort_by(f64::total_cmp);
        ((scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) * 50.0).round() / 100.0
    }

    pub fn write(&self, file: &Path, class: &Class, rubric: &Rubric<'_>) -> Result<()> {
        let mut html = BufWriter::new(File::create(file)?);
        html.write_all(include_bytes!("page.html"))?;
        let (students, sections) =
            (count(self.rows.len(), "student"), count(rubric.sections.len(), "section"));
        let (median, most) = (self.median(), rubric.most());
        writeln!(
            html,
            "<p>{students}, {sections}. The median is {median} of {most}. A name leads to its feedback.</p>"
        )?;
        self.write_remarks(&mut html, &class.remarks)?;
        self.write_sections(&mut html, rubric)?;
        self.write_mistakes(&mut html, rubric)?;
        self.write_frames(&mut html, rubric)?;
        self.write_grid(&mut html, rubric)?;
        writeln!(html, "</body>\n</html>")?;
        Ok(html.flush()?)
    }

    fn write_remarks(&self, html: &mut impl Write, of_the_folder: &[String]) -> Result<()> {
        if self.remarks.is_empty() && of_the_folder.is_empty() {
            return Ok(());
        }
        writeln!(html, "<h2>Needs your eye</h2>\n<ul>")?;
        for remark in of_the_folder {
            writeln!(html, "<li>{}</li>", escaped(remark))?;
        }
        for (student, remark) in &self.remarks {
            writeln!(html, "<li>{}: {}</li>", link(student), escaped(remark))?;
        }
        Ok(writeln!(html, "</ul>")?)
    }

    fn write_sections(&self, html: &mut impl Write, rubric: &Rubric<'_>) -> Result<()> {
        writeln!(html, "<h2>Who is stuck where</h2>\n<table>")?;
        writeln!(
            html,
            "<tr><th>Section<th>Passed by<th>Tried, and not passing<th>Stopped before it"
        )?;
        for (index, section) in rubric.sections.iter().enumerate() {
            let those = |is: &dyn Fn(&[Standing]) -> bool| -> Vec<_> {
                self.rows.iter().filter(|(.., standings)| is(standings)).map(|row| row.0).collect()
            };
            let is_idle = |standing: &Standing| sign(*standing).1 == "idle";
            let passed = those(&|standings| standings[index].passes()).len();
            let tried = links(those(&|standings| {
                !standings[index].passes() && !is_idle(&standings[index])
            }));
            let stopped = links(those(&|standings| {
                standings[index..].iter().all(is_idle)
                    && standings[..index].last().is_none_or(|last| last.passes())
            }));
            let meter =
                format!(r#"<meter max="{}" value="{passed}"></meter> {passed}"#, self.rows.len());
            writeln!(
                html,
                r#"<tr><th scope="row">{}<td class="tight">{meter}<td>{tried}<td>{stopped}"#,
                section.label()
            )?;
        }
        Ok(writeln!(html, "</table>")?)
    }

    fn write_mistakes(&self, html: &mut impl Write, rubric: &Rubric<'_>) -> Result<()> {
        writeln!(html, "<h2>The commonest mistakes</h2>")?;
        if self.mistakes.is_empty() {
            return Ok(writeln!(html, "<p>No answer matches a known mistake.</p>")?);
        }
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(_, students)| Reverse(students.len()));
        writeln!(html, "<table>\n<tr><th>Students<th>Mistake, and how to project it<th>Who")?;
        for ((index, name), students) in mistakes.into_iter().take(MISTAKES_SHOWN) {
            let section = rubric.sections[*index];
            let known = section.fingerprints()?.iter().find(|known| known.name == *name);
            let title = escaped(known.map_or(name, |known| &known.title));
            let command = format!("cargo xtask run --mistake {}/{}", section.id(), escaped(name));
            let (number, who) = (section.number(), links(students.iter().copied()));
            writeln!(
                html,
                "<tr><td>{}<td>{number}: {title}<br><code>{command}</code><td>{who}",
                students.len()
            )?;
        }
        Ok(writeln!(html, "</table>")?)
    }

    fn write_frames(&self, html: &mut impl Write, rubric: &Rubric<'_>) -> Result<()> {
        for (index, studio) in
            rubric.sections.iter().enumerate().filter(|(_, section)| section.is_studio())
        {
            writeln!(
                html,
                "<h2>The studio {}</h2>\n<p>No check can judge these:</p>\n<ul>",
                studio.label()
            )?;
            studio
                .by_eye
                .iter()
                .try_for_each(|question| writeln!(html, "<li>{}</li>", escaped(question)))?;
            writeln!(html, "</ul>\n<div class=\"frames\">")?;
            for (_, student, standing, file) in self.frames.iter().filter(|frame| frame.0 == index)
            {
                let picture = match STANDARD.encode(fs::read(file)?) {
                    png if png.is_empty() => "<p>The sketch gave no frame.</p>".to_owned(),
                    png => format!(
                        r#"<img alt="The sketch of {}" src="data:image/png;base64,{png}">"#,
                        escaped(&student.name)
                    ),
                };
                writeln!(
                    html,
                    "<figure>{picture}<figcaption>{}, {}</figcaption></figure>",
                    link(student),
                    standing.words()
                )?;
            }
            writeln!(html, "</div>")?;
        }
        Ok(())
    }

    fn write_grid(&self, html: &mut impl Write, rubric: &Rubric<'_>) -> Result<()> {
        writeln!(html, "<h2>Everybody</h2>")?;
        writeln!(
            html,
            "<p>✓ passed, ✗ failed, ! does not compile or does not finish, ? not graded, · not started or missing</p>"
        )?;
        write!(html, "<div class=\"grid\"><table>\n<tr><th>Student<th>Score")?;
        for section in &rubric.sections {
            write!(html, r#"<th title="{}"><span>{}</span>"#, section.id(), section.number())?;
        }
        for (student, score, standings) in &self.rows {
            write!(html, "\n<tr><th scope=\"row\">{}<td>{score}", link(student))?;
            for &standing in standings {
                let (sign, class) = sign(standing);
                write!(html, r#"<td class="{class}" title="{}">{sign}"#, standing.words())?;
            }
        }
        Ok(writeln!(html, "\n</table></div>")?)
    }
}
