//! Submissions for the toy workbook, in its folder `class/`, and what `grade` makes of them.

use std::io::Write;

use flate2::{
    Compression,
    write::{DeflateEncoder, GzEncoder},
};
use rawzip::{CompressionMethod, ZipArchiveWriter, path::EntryPath};
use workbook::system::archive;

use crate::toy::{DOUBLE, Ran, TOTAL, Toy, double};

pub const RIGHT_TOTAL: &str = "pub fn total(parts: &[u32]) -> u32 { parts.iter().sum() }\n";
pub const RIGHT: &str = "2.0 * number";
/// Marks an entry of a zip as a link.
pub const LINK: &str = "->";

/// Takes any name as it is, and the same one twice.
pub fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    zip_of(&Vec::from_iter(entries.iter().map(|(path, text)| (*path, text.as_bytes()))))
}

pub fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in entries {
        let link = bytes.strip_prefix(LINK.as_bytes());
        let mode = if link.is_some() { 0o120_777 } else { 0o100_644 };
        let file = zip.new_file(EntryPath::verbatim(path.as_bytes())).unix_permissions(mode);
        let (mut entry, settings) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = settings.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(link.unwrap_or(bytes)).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

pub fn tar_gz(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (path, text) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, path, text.as_bytes()).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

impl Toy {
    /// Each file's path and bytes.
    pub fn unzip(&self, file: &str) -> Vec<(String, Vec<u8>)> {
        let mut files = Vec::new();
        archive::visit(&self.path(file), &mut |item| {
            files.push((item.path.clone(), item.read().unwrap()))
        })
        .unwrap();
        files
    }

    /// A right `total`, and a `double` with this body.
    pub fn hand_in(&self, student: &str, body: &str) {
        self.write(&format!("class/{student}/{DOUBLE}"), double(body));
        self.write(&format!("class/{student}/{TOTAL}"), RIGHT_TOTAL);
    }

    /// Without a sandbox, which has tests of its own.
    pub fn grade(&self, flags: &str) -> Ran {
        self.run(&format!("grade class --out out --no-sandbox {flags}"))
    }

    /// `grades.csv` without its heading.
    pub fn rows(&self) -> Vec<String> {
        self.text("out/grades.csv").lines().skip(1).map(String::from).collect()
    }

    #[track_caller]
    pub fn expect_grade(&self, student: &str, double: u8, total: u8, reason: &str) {
        let (row, feedback) = (
            format!("{student},{},2,{double},{total}", double + total),
            self.text(&format!("out/feedback/{student}.txt")),
        );
        assert!(self.rows().contains(&row), "no {row} in {:?}\n{feedback}", self.rows());
        assert!(feedback.contains(reason), "no `{reason}` in\n{feedback}");
    }
}
