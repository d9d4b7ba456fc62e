//! Collects the operations and registers of one [`Code`], within the limits.

use std::collections::BTreeMap;

use naga::Span;

use crate::{
    arithmetic::{Binary, Ternary, Unary},
    code::{Code, Operation, Register},
    rejection::Problem,
};

/// Of one invocation.
const MOST_REGISTERS: usize = 16_384;

/// A value, as the register of each of its scalars.
pub type Words = Vec<Register>;

/// A place to jump to, which may not be written yet.
#[derive(Clone, Copy)]
pub struct Label(pub usize);

pub struct Builder {
    pub code: Code,
    constants: BTreeMap<u32, Register>,
    labels: Vec<usize>,
}

impl Builder {
    pub fn new(workgroup_size: [u32; 3]) -> Self {
        let (operations, registers, inputs, arguments, outputs, loops, buffers) =
            Default::default();
        let code = Code {
            operations,
            registers,
            inputs,
            arguments,
            outputs,
            loops,
            buffers,
            workgroup_words: 0,
            workgroup_size,
        };
        Self { code, constants: BTreeMap::new(), labels: Vec::new() }
    }

    pub fn push(&mut self, operation: Operation) {
        self.code.operations.push(operation);
    }

    /// An error unless so many more registers are allowed.
    pub fn ensure_room(&self, words: usize, span: Span) -> Result<(), Problem> {
        if self.code.registers.len().saturating_add(words) <= MOST_REGISTERS {
            return Ok(());
        }
        let message = format!("one invocation may hold at most {MOST_REGISTERS} numbers");
        Err(Problem::limit(message, span.to_range()))
    }

    pub fn register(&mut self) -> Register {
        self.code.registers.push(0);
        self.code.registers.len() - 1
    }

    /// They follow each other.
    pub fn registers(&mut self, words: usize, span: Span) -> Result<Words, Problem> {
        self.ensure_room(words, span)?;
        Ok((0..words).map(|_| self.register()).collect())
    }

    pub fn constant(&mut self, word: u32) -> Register {
        *self.constants.entry(word).or_insert_with(|| {
            self.code.registers.push(word);
            self.code.registers.len() - 1
        })
    }

    pub fn copy(&mut self, to: &[Register], from: &[Register]) {
        to.iter().zip(from).for_each(|(&to, &from)| self.push(Operation::Copy { to, from }));
    }

    pub fn unary(&mut self, function: Unary, of: &[Register]) -> Words {
        self.each([of], |to, [of]| Operation::Unary { to, function, of })
    }

    pub fn binary(&mut self, function: Binary, one: &[Register], other: &[Register]) -> Words {
        self.each([one, other], |to, of| Operation::Binary { to, function, of })
    }

    pub fn ternary(&mut self, function: Ternary, of: [&[Register]; 3]) -> Words {
        self.each(of, |to, of| Operation::Ternary { to, function, of })
    }

    /// Combines all the components into one.
    pub fn reduce(&mut self, function: Binary, of: &[Register]) -> Words {
        of[1..].iter().fold(vec![of[0]], |all, &next| self.binary(function, &all, &[next]))
    }

    /// An operation for each component. A scalar among vectors is used for every component.
    fn each<const N: usize>(
        &mut self,
        of: [&[Register]; N],
        operation: impl Fn(Register, [Register; N]) -> Operation,
    ) -> Words {
        let size = of.iter().map(|words| words.len()).max().unwrap_or(0);
        let component = |index: usize| {
            let to = self.register();
            self.push(operation(to, of.map(|words| words[index % words.len()])));
            to
        };
        (0..size).map(component).collect()
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    /// The label leads to the next operation.
    pub fn place(&mut self, label: Label) {
        self.labels[label.0] = self.code.operations.len();
    }

    pub fn jump(&mut self, to: Label) {
        self.push(Operation::Jump { to: to.0 });
    }

    pub fn jump_if(&mut self, condition: Register, is: bool, to: Label) {
        self.push(Operation::JumpIf { condition, is, to: to.0 });
    }

    pub fn finish(mut self) -> Code {
        self.push(Operation::End);
        for operation in &mut self.code.operations {
            use Operation::{Jump, JumpIf, Repeat};
            if let Jump { to } | JumpIf { to, .. } | Repeat { to, .. } = operation {
                *to = self.labels[*to];
            }
        }
        self.code
    }
}
