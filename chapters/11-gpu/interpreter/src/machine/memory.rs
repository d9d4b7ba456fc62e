//! The memory that an invocation can reach, and the rules for using it.

use super::races::{Event, Record, Target};
use crate::{
    code::{Component, Index, Length, Place, Region, Transfer},
    fault::{Access, Fault},
};

/// What all the invocations of a dispatch share.
pub struct Buffers<'a, 'b> {
    pub words: &'a mut [&'b mut [u32]],
    /// By binding. Without them, nothing is checked.
    pub records: Option<Vec<Record>>,
    /// The first one. It is reported only at the next barrier, because a barrier that some
    /// invocations miss would be its real cause.
    pub race: Option<Fault>,
}

/// What the invocations of one workgroup share.
#[derive(Default)]
pub struct Workgroup {
    pub number: u32,
    pub words: Vec<u32>,
    pub record: Record,
    /// The barriers that it has passed, for each kind of memory.
    pub storage_phase: u32,
    pub workgroup_phase: u32,
}

pub struct Memory<'m, 'a, 'b> {
    pub invocation: u32,
    pub registers: &'m mut [u32],
    pub workgroup: &'m mut Workgroup,
    pub buffers: &'m mut Buffers<'a, 'b>,
}

impl Memory<'_, '_, '_> {
    pub fn length(&self, length: Length) -> usize {
        match length {
            Length::Fixed(length) => length,
            Length::ToTheEnd { binding, start, stride } => {
                (self.buffers.words[binding].len() - start) / stride
            }
        }
    }

    pub fn word(&mut self, region: Region, address: usize) -> &mut u32 {
        match region {
            Region::Registers => &mut self.registers[address],
            Region::Workgroup => &mut self.workgroup.words[address],
            Region::Buffer(binding) => &mut self.buffers.words[binding][address],
        }
    }

    /// Unchecked, an index that is too large means the last element, as it does in Chromium.
    pub fn address(&self, place: &Place, line: u32, is_write: bool) -> Result<usize, Fault> {
        let mut address = place.start;
        for (number, index) in place.indices.iter().enumerate() {
            let (value, length) =
                (self.registers[index.register] as usize, self.length(index.length));
            if value >= length && self.buffers.records.is_some() {
                let name = self.name(place, number + 1);
                return Err(Fault::OutOfBounds {
                    access: Access { invocation: self.invocation, line, is_write },
                    array: name.rsplit_once('[').unwrap_or_default().0.to_owned(),
                    element: name,
                    length,
                });
            }
            address += value.min(length - 1) * index.stride;
        }
        Ok(address)
    }

    pub fn transfer(&mut self, transfer: &Transfer, is_write: bool) -> Result<(), Fault> {
        let (place, address) =
            (&transfer.place, self.address(&transfer.place, transfer.line, is_write)?);
        let is_watched = self.buffers.records.is_some() && self.buffers.race.is_none();
        if place.is_shared && !transfer.is_atomic && is_watched {
            self.buffers.race = self.record(transfer, address, is_write).err();
        }
        for &(offset, register) in &transfer.words {
            if is_write {
                *self.word(place.region, address + offset) = self.registers[register];
            } else {
                self.registers[register] = *self.word(place.region, address + offset);
            }
        }
        Ok(())
    }

    fn record(&mut self, transfer: &Transfer, address: usize, is_write: bool) -> Result<(), Fault> {
        let Transfer { place, words, line, .. } = transfer;
        let value = |index: &Index| self.registers[index.register] as usize;
        let element = place.indices.first().map(|index| (value(index), self.length(index.length)));
        // WGSL lets a write of one component write the whole vector.
        let vector = place.component.filter(|_| is_write).map(|Component { position, of }| {
            let start = address - position.or(place.indices.last().map(value)).unwrap_or(0);
            start..start + of
        });
        let words =
            words.iter().map(|(offset, _)| address + offset).chain(vector.unwrap_or_default());
        let (record, phase) = match (place.region, &mut self.buffers.records) {
            (Region::Buffer(binding), Some(records)) => {
                (&mut records[binding], self.workgroup.storage_phase)
            }
            _ => (&mut self.workgroup.record, self.workgroup.workgroup_phase),
        };
        let access = Access { invocation: self.invocation, line: *line, is_write };
        let event = Event { access, workgroup: self.workgroup.number, phase };
        let name = || name(place, self.registers, usize::MAX);
        record.add(event, &Target { place, address, element }, words, name).map_err(Fault::Race)
    }

    fn name(&self, place: &Place, indices: usize) -> String {
        name(place, self.registers, indices)
    }
}

/// With the values of its indices. It ends after so many of them.
fn name(place: &Place, registers: &[u32], indices: usize) -> String {
    let mut parts = place.name.split("{}]");
    let mut name = parts.next().unwrap_or_default().to_owned();
    for (number, (index, after)) in (1..).zip(place.indices.iter().zip(parts)).take(indices) {
        let word = registers[index.register];
        let value = if index.is_signed { i64::from(word.cast_signed()) } else { word.into() };
        name += &format!("{value}]{}", if number == indices { "" } else { after });
    }
    name
}
