//! Decides which invocation of a dispatch runs next, and holds a workgroup at its barriers.

use naga::BuiltIn;
use rand_xoshiro::{
    SplitMix64,
    rand_core::{Rng, SeedableRng},
};

use super::{
    invocation::{Invocation, State, Turn},
    memory::{Buffers, Workgroup},
};
use crate::{
    code::{Code, Operation},
    fault::Fault,
};

/// In the orders that mix workgroups, so many run at the same time.
const WORKGROUPS_AT_ONCE: usize = 8;

/// WGSL allows all of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// One invocation at a time, from the first, each until it ends or must wait.
    Forward,
    /// The same, from the last.
    Backward,
    /// Each operation is done by all the invocations before any does the next.
    Together,
    /// After each use of shared memory, this seed chooses any invocation to go on.
    Shuffled(u64),
}

#[derive(Default)]
struct Team {
    shared: Workgroup,
    invocations: Vec<Invocation>,
}

pub fn run(
    code: &Code,
    workgroups: u32,
    buffers: &mut Buffers<'_, '_>,
    order: Order,
) -> Result<(), Fault> {
    let mut numbers: Vec<_> = (0..workgroups).collect();
    if order == Order::Backward {
        numbers.reverse();
    }
    let (at_once, seed) = match order {
        Order::Forward | Order::Backward => (1, 0),
        Order::Together => (WORKGROUPS_AT_ONCE, 0),
        Order::Shuffled(seed) => (WORKGROUPS_AT_ONCE, seed),
    };
    let (mut teams, mut random) = (Vec::new(), SplitMix64::seed_from_u64(seed));
    for numbers in numbers.chunks(at_once) {
        teams.resize_with(numbers.len(), Team::default);
        teams
            .iter_mut()
            .zip(numbers)
            .for_each(|(team, &number)| team.start(code, number, workgroups));
        match order {
            Order::Forward | Order::Backward => teams[0].one_by_one(code, buffers, order)?,
            Order::Together => together(code, &mut teams, buffers)?,
            Order::Shuffled(_) => shuffled(code, &mut teams, buffers, &mut random)?,
        }
    }
    Ok(())
}

/// Those that are furthest behind go first. So they meet again after an `if`, as on a graphics card.
fn together(code: &Code, teams: &mut [Team], buffers: &mut Buffers<'_, '_>) -> Result<(), Fault> {
    loop {
        let all = teams.iter().flat_map(|team| &team.invocations);
        let behind = all.filter(|one| one.state == State::Ready).map(|one| one.next).min();
        let Some(behind) = behind else { return Ok(()) };
        for team in &mut *teams {
            for one in &mut team.invocations {
                if one.state == State::Ready && one.next == behind {
                    one.run(code, &mut team.shared, buffers, Turn::Short)?;
                }
            }
            team.pass_barrier(code, buffers)?;
        }
    }
}

fn shuffled(
    code: &Code,
    teams: &mut [Team],
    buffers: &mut Buffers<'_, '_>,
    random: &mut SplitMix64,
) -> Result<(), Fault> {
    let mut ready: Vec<_> = (0..teams.len()).flat_map(|team| teams[team].ready(team)).collect();
    while !ready.is_empty() {
        let chosen = random.next_u32() as usize % ready.len();
        let (number, local) = ready[chosen];
        let team = &mut teams[number];
        team.invocations[local].run(code, &mut team.shared, buffers, Turn::Unlucky(random))?;
        if team.invocations[local].state != State::Ready {
            ready.swap_remove(chosen);
            if team.pass_barrier(code, buffers)? {
                ready.extend(team.ready(number));
            }
        }
    }
    Ok(())
}

impl Team {
    fn start(&mut self, code: &Code, number: u32, workgroups: u32) {
        let [width, height, depth] = code.workgroup_size;
        let size = width * height * depth;
        self.shared =
            Workgroup { number, words: vec![0; code.workgroup_words], ..Default::default() };
        self.invocations.resize_with(size as usize, Invocation::default);
        for (index, invocation) in (0..).zip(&mut self.invocations) {
            invocation.start(code, number * size + index);
            let [x, y, z] = [index % width, index / width % height, index / (width * height)];
            for (builtin, registers) in &code.inputs {
                let value = match builtin {
                    BuiltIn::GlobalInvocationId => [number * width + x, y, z],
                    BuiltIn::LocalInvocationId => [x, y, z],
                    BuiltIn::LocalInvocationIndex => [index; 3],
                    BuiltIn::WorkGroupId => [number, 0, 0],
                    _ => [workgroups, 1, 1],
                };
                registers.iter().zip(value).for_each(|(&to, word)| invocation.registers[to] = word);
            }
        }
    }

    fn ready(&self, own_number: usize) -> impl Iterator<Item = (usize, usize)> {
        let all = self.invocations.iter().enumerate();
        all.filter(|(_, one)| one.state == State::Ready).map(move |(local, _)| (own_number, local))
    }

    fn one_by_one(
        &mut self,
        code: &Code,
        buffers: &mut Buffers<'_, '_>,
        order: Order,
    ) -> Result<(), Fault> {
        loop {
            let size = self.invocations.len();
            for turn in 0..size {
                let local = if order == Order::Backward { size - 1 - turn } else { turn };
                if self.invocations[local].state == State::Ready {
                    self.invocations[local].run(
                        code,
                        &mut self.shared,
                        buffers,
                        Turn::ToABarrier,
                    )?;
                }
            }
            if !self.pass_barrier(code, buffers)? {
                return Ok(());
            }
        }
    }

    /// If no invocation can go on, lets those that wait do so. Says whether it did.
    fn pass_barrier(&mut self, code: &Code, buffers: &Buffers<'_, '_>) -> Result<bool, Fault> {
        if self.invocations.iter().any(|one| one.state == State::Ready) {
            return Ok(false);
        }
        let first = self.invocations.iter().find(|one| one.state == State::Waiting);
        let Some(first) = first else { return Ok(false) };
        let Operation::Barrier { line, orders_storage, orders_workgroup } =
            code.operations[first.next]
        else {
            unreachable!("an invocation waits only at a barrier")
        };
        let other = self.invocations.iter().find(|one| !one.waits_with(first, code));
        if let Some(other) = other.filter(|_| buffers.records.is_some()) {
            let those_with = |known: &Invocation| {
                let those = self.invocations.iter().filter(|one| one.waits_with(known, code));
                those.map(|one| one.number).collect()
            };
            let other_line = match code.operations[other.next] {
                Operation::Barrier { line, .. } => Some(line),
                _ => None,
            };
            let (waiting, absent) = (those_with(first), those_with(other));
            return Err(Fault::Barrier { line, waiting, absent, other_line });
        }
        buffers.race.clone().map_or(Ok(()), Err)?;
        self.shared.storage_phase += u32::from(orders_storage);
        self.shared.workgroup_phase += u32::from(orders_workgroup);
        for one in self.invocations.iter_mut().filter(|one| one.state == State::Waiting) {
            (one.next, one.state) = (one.next + 1, State::Ready);
        }
        Ok(true)
    }
}
