//! One invocation, which can be paused between two operations.

use rand_xoshiro::{SplitMix64, rand_core::Rng};

use super::memory::{Buffers, Memory, Workgroup};
use crate::{
    code::{Atomic, Code, Operation},
    fault::Fault,
};

/// Of all the loops of one invocation together.
const MOST_ROUNDS: u32 = 5_000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Ready,
    /// At a barrier, which is its next operation.
    Waiting,
    Ended,
}

#[derive(Default)]
pub struct Invocation {
    pub number: u32,
    pub registers: Vec<u32>,
    pub next: usize,
    pub state: State,
    rounds: u32,
}

/// How far an invocation may go.
pub enum Turn<'a> {
    ToABarrier,
    /// Until it is about to use shared memory again, or to repeat a loop.
    Short,
    /// The same, and a compare-and-exchange may fail for no reason, as WGSL allows.
    Unlucky(&'a mut SplitMix64),
}

impl Invocation {
    pub fn start(&mut self, code: &Code, number: u32) {
        self.registers.clone_from(&code.registers);
        (self.number, self.next, self.state, self.rounds) = (number, 0, State::Ready, 0);
    }

    /// Whether both are at the same barrier, in the same round of every loop. Or both have ended.
    pub fn waits_with(&self, other: &Self, code: &Code) -> bool {
        let is_in_step =
            |&(rounds, _): &(usize, u32)| self.registers[rounds] == other.registers[rounds];
        self.next == other.next && (self.state == State::Ended || code.loops.iter().all(is_in_step))
    }

    pub fn run(
        &mut self,
        code: &Code,
        workgroup: &mut Workgroup,
        buffers: &mut Buffers<'_, '_>,
        mut turn: Turn<'_>,
    ) -> Result<(), Fault> {
        let (invocation, is_short) = (self.number, !matches!(turn, Turn::ToABarrier));
        let mut memory = Memory { invocation, registers: &mut self.registers, workgroup, buffers };
        let mut next = self.next;
        loop {
            let registers = &mut *memory.registers;
            next += 1;
            match code.operations[next - 1] {
                Operation::Copy { to, from } => registers[to] = registers[from],
                Operation::Unary { to, function, of } => registers[to] = function(registers[of]),
                Operation::Binary { to, function, of: [a, b] } => {
                    registers[to] = function(registers[a], registers[b]);
                }
                Operation::Ternary { to, function, of: [a, b, c] } => {
                    registers[to] = function(registers[a], registers[b], registers[c]);
                }
                Operation::Length { to, of } => memory.registers[to] = memory.length(of) as u32,
                Operation::Load(ref transfer) => memory.transfer(transfer, false)?,
                Operation::Store(ref transfer) => memory.transfer(transfer, true)?,
                Operation::Atomic(ref atomic) => apply(atomic, &mut memory, &mut turn)?,
                Operation::Jump { to } => next = to,
                Operation::JumpIf { condition, is, to } => {
                    next = if (registers[condition] != 0) == is { to } else { next };
                }
                Operation::Repeat { to, rounds } => {
                    (next, registers[rounds], self.rounds) =
                        (to, registers[rounds] + 1, self.rounds + 1);
                    if self.rounds > MOST_ROUNDS {
                        let longest =
                            code.loops.iter().max_by_key(|(rounds, _)| registers[*rounds]);
                        let line = longest.map_or(0, |&(_, line)| line);
                        return Err(Fault::Endless { line, invocation, rounds: MOST_ROUNDS });
                    }
                }
                Operation::Barrier { .. } => {
                    (self.next, self.state) = (next - 1, State::Waiting);
                    return Ok(());
                }
                Operation::Todo { line, ref task } => {
                    return Err(Fault::Unwritten { line, task: task.clone() });
                }
                Operation::End => {
                    (self.next, self.state) = (next - 1, State::Ended);
                    return Ok(());
                }
            }
            if is_short && code.operations[next].ends_a_turn() {
                self.next = next;
                return Ok(());
            }
        }
    }
}

fn apply(
    atomic: &Atomic,
    memory: &mut Memory<'_, '_, '_>,
    turn: &mut Turn<'_>,
) -> Result<(), Fault> {
    let (region, address) =
        (atomic.place.region, memory.address(&atomic.place, atomic.line, true)?);
    let (old, operand) = (*memory.word(region, address), memory.registers[atomic.operand]);
    memory.registers[atomic.old] = old;
    if let Some((expected, exchanged)) = atomic.compare {
        let fails =
            if let Turn::Unlucky(random) = turn { random.next_u32() % 4 == 0 } else { false };
        let succeeds = old == memory.registers[expected] && !fails;
        memory.registers[exchanged] = succeeds.into();
        if !succeeds {
            return Ok(());
        }
    }
    *memory.word(region, address) = (atomic.function)(old, operand);
    Ok(())
}
