//! `junit.xml`, written a student at a time.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};

use particle_formats::report::Status;
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event},
};

use crate::commands::grade::marks::{
    marker::Standing,
    report::{Line, Report},
    rubric::Rubric,
};

type Xml = Writer<BufWriter<File>>;

pub struct Junit(Xml);

impl Junit {
    pub fn begin(file: &Path) -> io::Result<Self> {
        let mut xml = Writer::new_with_indent(BufWriter::new(File::create(file)?), ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let all = BytesStart::new("testsuites").with_attributes([("name", "Particle Workbook")]);
        xml.write_event(Event::Start(all))?;
        Ok(Self(xml))
    }

    pub fn add(&mut self, student: &str, report: &Report, rubric: &Rubric<'_>) -> io::Result<()> {
        let count = |wanted| {
            report.marks.iter().filter(|mark| element(mark.standing) == Some(wanted)).count()
        };
        let [tests, failures, errors] =
            [report.marks.len(), count("failure"), count("error")].map(|count| count.to_string());
        let attributes =
            [("name", student), ("tests", &tests), ("failures", &failures), ("errors", &errors)];
        self.0.create_element("testsuite").with_attributes(attributes).write_inner_content(
            |xml| {
                xml.create_element("properties").write_inner_content(|xml| {
                    for (name, points) in
                        [("score", report.score(rubric)), ("max_score", rubric.most())]
                    {
                        xml.create_element("property")
                            .with_attributes([("name", name), ("value", &points.to_string())])
                            .write_empty()?;
                    }
                    Ok(())
                })?;
                report.lines(rubric).try_for_each(|line| write_case(xml, student, &line))
            },
        )?;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.write_event(Event::End(BytesEnd::new("testsuites")))?;
        writeln!(self.0.get_mut())?;
        self.0.get_mut().flush()
    }
}

fn write_case(
    xml: &mut Xml,
    student: &str,
    Line { section, mark, .. }: &Line<'_>,
) -> io::Result<()> {
    let case = xml
        .create_element("testcase")
        .with_attributes([("classname", student), ("name", &section.id())]);
    let Some(tag) = element(mark.standing) else { return case.write_empty().map(drop) };
    let reason = |xml: &mut Xml| {
        let element = xml.create_element(tag).with_attribute(("message", &*mark.standing.words()));
        element.write_text_content(BytesText::new(&mark.reason)).map(drop)
    };
    case.write_inner_content(reason).map(drop)
}

/// Nothing is `skipped`, which readers of JUnit count as no loss.
fn element(standing: Standing) -> Option<&'static str> {
    match standing {
        Standing::Judged(Status::Passed) => None,
        Standing::Judged(Status::Failed | Status::NotStarted) | Standing::Missing => {
            Some("failure")
        }
        _ => Some("error"),
    }
}
