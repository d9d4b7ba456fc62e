//! `class.html` and its anonymous form. Each is one file with no script, so that it can be sent on and
//! opened anywhere.

mod leads;
pub mod results;
mod shelf;

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value, context};
use particle_formats::report::Status;
use xtask_staff::code::{anonymous, texts};

use super::output::{ANONYMOUS_PAGE, PAGE};
use crate::commands::grade::marks::marker::Standing;
use results::{Cell, Results, Row};

const MISTAKES_SHOWN: usize = 15;
/// The students whose code is tried as the example of a mistake.
const EXAMPLES_TRIED: usize = 20;
const LONGEST_TEXT: usize = 1000;
/// Their names' ending has every value escaped.
const TEMPLATES: [(&str, &str); 4] = [
    ("parts.html", include_str!("parts.html")),
    ("class.html", include_str!("class.html")),
    ("student.html", include_str!("student.html")),
    ("anonymous.html", include_str!("anonymous.html")),
];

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

/// Gives the number of possible copies. `remarks` are on the class as a whole.
pub fn write(folder: &Path, results: &Results<'_>, remarks: &[String]) -> Result<usize> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    TEMPLATES.into_iter().try_for_each(|(name, text)| templates.add_template(name, text))?;
    // One at a time, so that memory stays small. Base64 has nothing to escape.
    templates.add_function("png", |file: &str| match fs::read(file) {
        Ok(png) => Ok(Value::from_safe_string(STANDARD.encode(png))),
        Err(cause) => {
            Err(Error::new(ErrorKind::InvalidOperation, "a frame cannot be read")
                .with_source(cause))
        }
    });
    let render = |name, values: Value, html: &mut BufWriter<File>| {
        templates.get_template(name)?.render_captured_to(values, html).map(drop)
    };
    let sections = (0..results.rubric.sections.len()).map(|place| results.section(place));
    let (sections, mistakes) =
        (sections.collect::<Result<Value>>()?, results.commonest_mistakes()?);

    let mut html = BufWriter::new(File::create(folder.join(ANONYMOUS_PAGE))?);
    let values = context! { size => results.rows.len(), sections => sections.clone(), mistakes => mistakes.clone() };
    render("anonymous.html", values, &mut html)?;
    html.flush()?;

    let cases = leads::gather(results);
    let remark = |(student, words): &(usize, String)| context! { student, words };
    let values = context! {
        median => results.median().to_string(),
        most => results.rubric.most().to_string(),
        of_the_class => remarks.to_vec(),
        remarks => Value::from_iter(results.remarks.iter().map(remark)),
        cases => leads::values(&cases, results)?,
        rows => Value::from_iter(results.rows.iter().map(summary)),
        sections,
        mistakes,
    };
    let mut html = BufWriter::new(File::create(folder.join(PAGE))?);
    render("class.html", values, &mut html)?;
    for place in 0..results.rows.len() {
        render("student.html", results.work(place)?, &mut html)?;
    }
    html.write_all(b"\n</body>\n</html>\n")?;
    html.flush()?;
    Ok(cases.len())
}

fn summary(Row { student, score, cells, .. }: &Row<'_>) -> Value {
    let cell = |&Cell { standing, .. }: &Cell| {
        Value::from_iter([sign(standing).0, sign(standing).1, &standing.words()])
    };
    context! {
        name => &student.name,
        score => score.to_string(),
        is_late => student.terms.days_late() > 0,
        cells => Value::from_iter(cells.iter().map(cell)),
    }
}

impl Results<'_> {
    fn section(&self, place: usize) -> Result<Value> {
        let section = self.rubric.sections[place];
        let those = |is: &dyn Fn(&[Cell]) -> bool| -> Value {
            (0..self.rows.len()).filter(|&row| is(&self.rows[row].cells)).collect()
        };
        let is_idle = |cell: &Cell| sign(cell.standing).1 == "idle";
        let has_stopped = |cells: &[Cell]| {
            cells[place..].iter().all(is_idle)
                && cells[..place].last().is_none_or(|last| last.standing.passes())
        };
        let frames =
            self.frames.iter().filter(|frame| frame.0 == place).map(|&(_, student, ref file)| {
                let texts =
                    texts::to_judge(section, &self.code(student, place)?, section.starter()?);
                let text = |(name, text): (String, Option<String>)| {
                    context! { name, text => text.map(|text| format!("{text:.LONGEST_TEXT$}")) }
                };
                Ok(context! {
                    student,
                    words => self.rows[student].cells[place].standing.words(),
                    file => file.display().to_string(),
                    texts => Value::from_iter(texts.into_iter().map(text)),
                })
            });
        Ok(context! {
            id => section.id(),
            number => section.number(),
            passed => those(&|cells| cells[place].standing.passes()),
            tried => those(&|cells| !cells[place].standing.passes() && !is_idle(&cells[place])),
            stopped => those(&has_stopped),
            by_eye => section.by_eye.clone(),
            frames => frames.collect::<Result<Value>>()?,
        })
    }

    fn commonest_mistakes(&self) -> Result<Value> {
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(_, students)| Reverse(students.len()));
        let shown =
            mistakes.into_iter().take(MISTAKES_SHOWN).map(|(&(place, ref name), students)| {
                let section = self.rubric.sections[place];
                let known = section.fingerprints()?.iter().find(|known| known.name == *name);
                let mut examples = Vec::new();
                for &student in students.iter().take(EXAMPLES_TRIED) {
                    let (code, author) =
                        (self.code(student, place)?, &self.rows[student].student.name);
                    examples.extend(anonymous::without_author(
                        &code,
                        section.language(),
                        section.starter()?,
                        author,
                    ));
                }
                Ok(context! {
                    name,
                    title => known.map_or(name, |known| &known.title),
                    explanation => known.map_or("", |known| &known.explanation),
                    example => examples.into_iter().min_by_key(String::len),
                    section => place,
                    id => section.id(),
                    number => section.number(),
                    students => students.clone(),
                })
            });
        shown.collect()
    }

    fn work(&self, place: usize) -> Result<Value> {
        let (Row { student, score, adjustment, cells }, rubric) = (&self.rows[place], self.rubric);
        let answers = cells.iter().zip(&rubric.sections).zip(&rubric.weights).map(
            |((cell, section), weight)| {
                Ok(context! {
                    label => section.label(),
                    class => sign(cell.standing).1,
                    verdict => format!("{}, {} of {weight}", cell.standing.words(), cell.score),
                    explanation => self.shelf.get(cell.explanation)?,
                    code => self.shelf.get(cell.code)?,
                })
            },
        );
        Ok(context! {
            student => place,
            name => &student.name,
            feedback => &student.feedback,
            score => format!("{score} of {}", rubric.most()),
            adjustment => adjustment.clone(),
            answers => answers.collect::<Result<Value>>()?,
        })
    }
}
