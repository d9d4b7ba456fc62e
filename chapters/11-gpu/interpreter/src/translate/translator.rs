//! What is known while one function, with all that it calls, is translated.

use std::{cell::Cell, collections::BTreeMap};

use naga::{
    Expression, Function, GlobalVariable, Handle, Module, ScalarKind, Span, TypeInner,
    valid::{FunctionInfo, ModuleInfo},
};

use super::builder::{Builder, Label, Words};
use crate::{code::Place, layout::Layout, rejection::Problem};

/// For a whole shader. Functions that call each other twice double it at each level.
const MOST_WORK: usize = 200_000;

/// The same for all the functions of a shader.
pub struct Shader<'a> {
    pub module: &'a Module,
    pub info: &'a ModuleInfo,
    pub source: &'a str,
    line_starts: Vec<usize>,
    work: Cell<usize>,
}

impl<'a> Shader<'a> {
    pub fn new(module: &'a Module, info: &'a ModuleInfo, source: &'a str) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self { module, info, source, line_starts, work: Cell::new(0) }
    }

    pub fn line(&self, span: Span) -> u32 {
        let start = span.to_range().unwrap_or_default().start;
        self.line_starts.partition_point(|&line| line <= start) as u32 + 1
    }

    pub fn spend(&self, work: usize, span: Span) -> Result<(), Problem> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() <= MOST_WORK {
            return Ok(());
        }
        let message = format!("with all its calls, the shader has over {MOST_WORK} operations");
        Err(Problem::limit(message, span.to_range()))
    }

    pub fn dense(&self) -> Layout<'a> {
        Layout { module: self.module, is_padded: false }
    }
}

pub struct Translator<'a> {
    pub shader: &'a Shader<'a>,
    pub builder: Builder,
    pub globals: BTreeMap<Handle<GlobalVariable>, Place>,
    /// Of blocks and calls together.
    pub depth: usize,
}

#[derive(Clone)]
pub enum Value {
    Words(Words),
    Pointer(Place),
}

/// One call of a function.
pub struct Frame<'a> {
    pub function: &'a Function,
    pub info: &'a FunctionInfo,
    pub arguments: Vec<Value>,
    pub locals: Vec<Place>,
    pub values: BTreeMap<Handle<Expression>, Value>,
    pub result: Words,
    pub end: Label,
    /// Where `break` and `continue` lead. The innermost is last.
    pub breaks: Vec<Label>,
    pub continues: Vec<Label>,
}

impl<'a> Translator<'a> {
    pub fn type_of(&self, frame: &Frame<'a>, expression: Handle<Expression>) -> &'a TypeInner {
        frame.info[expression].ty.inner_with(&self.shader.module.types)
    }

    pub fn kind_of(&self, frame: &Frame<'a>, expression: Handle<Expression>) -> ScalarKind {
        self.type_of(frame, expression).scalar_kind().unwrap_or(ScalarKind::Uint)
    }

    /// The type that a pointer leads to.
    pub fn target_of(&self, frame: &Frame<'a>, pointer: Handle<Expression>) -> TypeInner {
        let ty = self.type_of(frame, pointer);
        let target = ty.pointer_base_type();
        target.map_or(ty.clone(), |target| target.inner_with(&self.shader.module.types).clone())
    }
}
