//! A function as the machine runs it: operations on the 32-bit registers of one invocation.
//!
//! WGSL has no recursion, so every call is replaced by the function's body, and there is no stack.

use naga::{Binding, BuiltIn};

pub type Register = usize;

pub struct Code {
    pub operations: Vec<Operation>,
    /// As each invocation begins. Constants are registers that nothing writes.
    pub registers: Vec<u32>,
    pub inputs: Vec<(BuiltIn, Vec<Register>)>,
    /// Of a plain function.
    pub arguments: Vec<Register>,
    /// The parts of the result.
    pub outputs: Vec<(Option<Binding>, Vec<Register>)>,
    /// The register that counts each loop's rounds while it runs, and the loop's line.
    pub loops: Vec<(Register, u32)>,
    pub buffers: Vec<UsedBuffer>,
    pub workgroup_words: usize,
    pub workgroup_size: [u32; 3],
}

pub struct UsedBuffer {
    pub name: String,
    pub group: u32,
    pub binding: usize,
    /// An array without a length counts as one element.
    pub least_words: usize,
    pub is_writable: bool,
}

pub enum Operation {
    Copy {
        to: Register,
        from: Register,
    },
    Unary {
        to: Register,
        function: fn(u32) -> u32,
        of: Register,
    },
    Binary {
        to: Register,
        function: fn(u32, u32) -> u32,
        of: [Register; 2],
    },
    Ternary {
        to: Register,
        function: fn(u32, u32, u32) -> u32,
        of: [Register; 3],
    },
    Length {
        to: Register,
        of: Length,
    },
    Load(Box<Transfer>),
    Store(Box<Transfer>),
    Atomic(Box<Atomic>),
    Jump {
        to: usize,
    },
    JumpIf {
        condition: Register,
        is: bool,
        to: usize,
    },
    /// The jump back to a loop's start.
    Repeat {
        to: usize,
        rounds: Register,
    },
    Barrier {
        line: u32,
        orders_storage: bool,
        orders_workgroup: bool,
    },
    Todo {
        line: u32,
        task: String,
    },
    End,
}

impl Operation {
    /// Whether other invocations may take their turn before it.
    pub fn ends_a_turn(&self) -> bool {
        match self {
            Self::Load(transfer) | Self::Store(transfer) => transfer.place.is_shared,
            Self::Atomic(_) | Self::Repeat { .. } => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    /// The invocation's own variables.
    Registers,
    Workgroup,
    Buffer(usize),
}

/// Where a pointer leads. Its indices are tested only when it is used, as in WGSL.
#[derive(Clone)]
pub struct Place {
    pub region: Region,
    /// In words, with every index at 0.
    pub start: usize,
    pub indices: Vec<Index>,
    /// As in the shader, with `{}` for each index: `pool[{}].age`.
    pub name: String,
    /// Another invocation can write it.
    pub is_shared: bool,
    /// If it is one component of a vector: how far in it is, and the vector's size.
    pub component: Option<Component>,
}

#[derive(Clone, Copy)]
pub struct Component {
    /// `None` if the last index chooses it.
    pub position: Option<usize>,
    pub of: usize,
}

#[derive(Clone)]
pub struct Index {
    pub register: Register,
    pub is_signed: bool,
    pub stride: usize,
    pub length: Length,
}

#[derive(Clone, Copy)]
pub enum Length {
    Fixed(usize),
    /// As many elements as fit between `start` and the end of the buffer.
    ToTheEnd {
        binding: usize,
        start: usize,
        stride: usize,
    },
}

pub struct Transfer {
    pub place: Place,
    /// Each word's distance from the place, and its register.
    pub words: Vec<(usize, Register)>,
    /// It is `atomicLoad` or `atomicStore`, which cannot be part of a data race.
    pub is_atomic: bool,
    pub line: u32,
}

pub struct Atomic {
    pub place: Place,
    /// From the old value and the operand to the new value.
    pub function: fn(u32, u32) -> u32,
    pub operand: Register,
    pub old: Register,
    /// For a compare-and-exchange: the expected value, and where to say whether it was exchanged.
    pub compare: Option<(Register, Register)>,
    pub line: u32,
}
