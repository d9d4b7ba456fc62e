//! Zips and tars, wherever they lie: on the disk, or in another archive.

use std::{
    cell::{Cell, RefCell},
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use deflate64::Deflate64Decoder;
use flate2::read::{DeflateDecoder, MultiGzDecoder};
use rawzip::CompressionMethod;
use workbook::system::{
    archive::{self, Counter, Item},
    interrupt,
    zip::{Stream, Zip},
};

const ARCHIVES: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];
/// A workbook with its `target/` fits.
const MOST_BYTES: u64 = 2 << 30;
/// Beyond [`FREE_BYTES`], a student's archives may unpack to this many times their size.
const MOST_GROWTH: u64 = 100;
const FREE_BYTES: u64 = 64 << 20;

/// The name without its ending, if that is an archive's which can be read.
pub fn stem(name: &str) -> Option<&str> {
    let small = name.to_ascii_lowercase();
    ARCHIVES.iter().find_map(|ending| Some(&name[..small.strip_suffix(ending)?.len()]))
}

pub fn open_zip(file: File) -> Result<Zip> {
    fn unpack(method: CompressionMethod, packed: Stream<'_>) -> Result<Stream<'_>> {
        Ok(match method {
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
            CompressionMethod::DEFLATE64 => Box::new(Deflate64Decoder::new(packed)),
            _ => bail!("is compressed with the method {method}, but only Deflate can be read"),
        })
    }
    Zip::open(file, unpack)
}

/// Opens one student's archives, within limits that they all share.
pub struct Opener<'a> {
    pub counter: Counter,
    /// For a zip inside an archive, which can be read only from a file.
    scratch: &'a Path,
    sent_bytes: Cell<u64>,
    unpacked_bytes: Cell<u64>,
    /// A fault of the machine, which must cost no mark.
    pub failure: Cell<Option<anyhow::Error>>,
}

impl<'a> Opener<'a> {
    pub fn new(scratch: &'a Path) -> Self {
        let (sent_bytes, unpacked_bytes, failure) = Default::default();
        Self { counter: Counter::default(), scratch, sent_bytes, unpacked_bytes, failure }
    }

    /// For an archive that the student has sent, and not for those inside it.
    pub fn allow_for(&self, item: &Item<'_>) {
        self.sent_bytes.update(|bytes| bytes.saturating_add(item.stored_size));
    }

    /// As [`archive::visit`]. `name` ends as an archive's does, and is in small letters.
    pub fn visit(
        &self,
        name: &str,
        item: &Item<'_>,
        visitor: &mut dyn FnMut(&Item<'_>),
    ) -> Result<()> {
        if name.ends_with(".zip") {
            let file = match &item.on_disk {
                Some(path) => File::open(path)?,
                None => self.copy_to_disk(item)?,
            };
            return archive::visit_zip(&open_zip(file)?, &self.counter, visitor);
        }
        let bytes = (item.open)().map_err(|error| anyhow!("it {error:#}"))?;
        match name.ends_with(".tar") {
            true => self.visit_tar(bytes, visitor),
            false => self.visit_tar(Box::new(MultiGzDecoder::new(bytes)), visitor),
        }
    }

    fn room(&self) -> u64 {
        let most = self.sent_bytes.get().saturating_mul(MOST_GROWTH).clamp(FREE_BYTES, MOST_BYTES);
        most.saturating_sub(self.unpacked_bytes.get())
    }

    /// Before the work is done, so that a refusal is quick.
    fn spend(&self, bytes: u64) -> Result<()> {
        ensure!(
            bytes <= self.room(),
            "when unpacked, it is over the limit of {} GiB, or of {MOST_GROWTH} times its size",
            MOST_BYTES >> 30
        );
        self.unpacked_bytes.update(|unpacked| unpacked + bytes);
        Ok(())
    }

    /// Into a file that has no name.
    fn copy_to_disk(&self, item: &Item<'_>) -> Result<File> {
        self.spend(item.size)?;
        let unwritten = |error| {
            let place = format!("cannot write in {}", self.scratch.display());
            self.failure.set(Some(anyhow::Error::new(error).context(place)));
            anyhow!("it cannot be unpacked")
        };
        let mut file = tempfile::tempfile_in(self.scratch).map_err(unwritten)?;
        let mut bytes = (item.open)().map_err(|error| anyhow!("it {error:#}"))?.take(item.size);
        let mut buffer = vec![0; 1 << 16];
        loop {
            interrupt::check()?;
            match bytes.read(&mut buffer).map_err(|error| anyhow!("it is damaged ({error})"))? {
                0 => return Ok(file),
                length => file.write_all(&buffer[..length]).map_err(unwritten)?,
            }
        }
    }

    /// A tar has no index, so all of it must be unpacked to be read.
    fn visit_tar(&self, bytes: Stream<'_>, visitor: &mut dyn FnMut(&Item<'_>)) -> Result<()> {
        let mut tar = tar::Archive::new(bytes.take(self.room()));
        let damaged = |error| anyhow!("the archive is damaged, or is not a tar ({error})");
        let mut position = 0;
        for entry in tar.entries().map_err(damaged)? {
            self.counter.count()?;
            let entry = entry.map_err(damaged)?;
            let (sort, size) = (entry.header().entry_type(), entry.size());
            let end = entry.raw_file_position().saturating_add(size);
            self.spend(end.saturating_sub(std::mem::replace(&mut position, end)))?;
            let is_link = sort.is_symlink() || sort.is_hard_link();
            let name = archive::name_of(&entry.path_bytes(), is_link)
                .filter(|_| is_link || sort.is_file());
            let Some((path, kind)) = name else { continue };
            let entry = RefCell::new(Some(entry));
            let open = || -> Result<Stream<'_>> {
                Ok(Box::new(entry.take().context("can be read only once")?))
            };
            visitor(&Item { path, kind, size, stored_size: size, on_disk: None, open: &open });
        }
        Ok(())
    }
}
