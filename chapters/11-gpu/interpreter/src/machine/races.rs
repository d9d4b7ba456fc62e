//! Finds data races from the accesses that have happened, whatever their order was.
//!
//! Two accesses of one word race if they are by different invocations, one of them writes, and no
//! barrier lies between them. WGSL's atomics order nothing but themselves, and a barrier orders only
//! one workgroup and one kind of memory.

use crate::{
    code::{Place, Region},
    fault::{Access, Race},
};

/// An endless loop must not fill the memory.
const LONGEST_LOG: usize = 20_000;
const PICTURE_COLUMNS: usize = 6;

#[derive(Clone, Copy)]
pub struct Event {
    pub access: Access,
    pub workgroup: u32,
    /// The barriers for this kind of memory that its workgroup has passed.
    pub phase: u32,
}

impl Event {
    fn races_with(self, later: Self) -> bool {
        self.access.invocation != later.access.invocation
            && (self.workgroup != later.workgroup || self.phase == later.phase)
    }
}

/// What has happened to one word. A write that races with any read races with one of these two.
#[derive(Clone, Copy, Default)]
struct History {
    write: Option<Event>,
    reads: [Option<Event>; 2],
}

impl History {
    /// Gives an earlier event that it races with.
    fn add(&mut self, event: Event) -> Option<Event> {
        let reads = if event.access.is_write { self.reads } else { [None; 2] };
        let mut earlier = [self.write, reads[0], reads[1]].into_iter().flatten();
        let rival = earlier.find(|earlier| earlier.races_with(event));
        match self.reads {
            _ if event.access.is_write => *self = Self { write: Some(event), reads: [None; 2] },
            [Some(first), Some(second)] if first.workgroup != second.workgroup => {}
            [Some(first), _] if first.races_with(event) => self.reads[1] = Some(event),
            [Some(first), _] if first.phase == event.phase => {}
            _ => self.reads = [Some(event), None],
        }
        rival
    }
}

/// The record of one buffer, or of one workgroup's memory.
#[derive(Default)]
pub struct Record {
    words: Vec<History>,
    log: Vec<(Event, usize)>,
}

/// One access, with its indices worked out.
pub struct Target<'a> {
    pub place: &'a Place,
    pub address: usize,
    /// The value of its first index, and the length of that array.
    pub element: Option<(usize, usize)>,
}

impl Record {
    /// `name` gives the element's name, if that is needed.
    pub fn add(
        &mut self,
        event: Event,
        target: &Target<'_>,
        words: impl Iterator<Item = usize>,
        name: impl FnOnce() -> String,
    ) -> Result<(), Box<Race>> {
        if self.log.len() < LONGEST_LOG {
            self.log.push((event, target.address));
        }
        for word in words {
            if word >= self.words.len() {
                self.words.resize(word + 1, History::default());
            }
            if let Some(earlier) = self.words[word].add(event) {
                return Err(Box::new(Race {
                    element: name(),
                    accesses: [earlier.access, event.access],
                    is_in_workgroup_memory: target.place.region == Region::Workgroup,
                    is_between_workgroups: earlier.workgroup != event.workgroup,
                    picture: self.picture([earlier, event], target).unwrap_or_default(),
                }));
            }
        }
        Ok(())
    }

    /// A row for each of the two invocations, and a column for each nearby element of the array.
    fn picture(&self, events: [Event; 2], target: &Target<'_>) -> Option<Vec<String>> {
        let ((index, length), place) = (target.element?, target.place);
        if self.log.len() == LONGEST_LOG || place.indices.len() > 1 {
            return None;
        }
        let (first, stride) = (index.saturating_sub(2), place.indices[0].stride);
        let columns = first..length.min(first + PICTURE_COLUMNS);
        let address_of = |column: usize| target.address + column * stride - index * stride;
        let row = |title: &str, cell: &dyn Fn(usize) -> String| {
            let cells: String =
                columns.clone().map(|column| format!("{:>5}", cell(column))).collect();
            format!("{title:<15}{cells}").trim_end().to_owned()
        };
        let marks = |of: Event, column: usize| {
            let did = |is_write: bool| {
                self.log.iter().any(|(event, address)| {
                    (event.access.invocation, event.phase) == (of.access.invocation, of.phase)
                        && event.access.is_write == is_write
                        && *address == address_of(column)
                })
            };
            let did_race = |is_write| column == index && of.access.is_write == is_write;
            let [read, wrote] = [false, true].map(|is_write| did(is_write) || did_race(is_write));
            [".", "R", "W", "RW"][usize::from(read) + 2 * usize::from(wrote)].to_owned()
        };
        let mut rows = vec![row("R read, W wrote", &|column| format!("[{column}]"))];
        for event in events {
            let title = format!("invocation {}", event.access.invocation);
            rows.push(row(&title, &|column| marks(event, column)));
        }
        rows.push(row("", &|column| if column == index { "^" } else { "" }.to_owned()));
        Some(rows)
    }
}
