//! From statements and calls to operations and jumps.

use naga::{
    AtomicFunction, Barrier, Block, Expression, Function, Handle, Span, Statement, SwitchCase,
    SwitchValue, valid::FunctionInfo,
};

use super::{
    builder::Words,
    translator::{Frame, Translator, Value},
};
use crate::{
    arithmetic,
    code::{Atomic, Operation, Place, Region},
    rejection::Problem,
};

/// A call of the function with this name stops the shader, like Rust's macro.
const TODO: &str = "todo";
const DEEPEST: usize = 100;

impl<'a> Translator<'a> {
    /// Writes out the function's body, and gives the registers of its result.
    pub fn call(
        &mut self,
        (function, info): (&'a Function, &'a FunctionInfo),
        arguments: Vec<Value>,
        span: Span,
    ) -> Result<Words, Problem> {
        let (types, layout) = (&self.shader.module.types, self.shader.dense());
        let size =
            function.result.as_ref().map_or(0, |result| layout.size(&types[result.ty].inner));
        let (result, end) = (self.builder.registers(size, span)?, self.builder.label());
        let (locals, values, breaks, continues) = Default::default();
        let mut frame =
            Frame { function, info, arguments, locals, values, result, end, breaks, continues };
        for (handle, local) in function.local_variables.iter() {
            let span = function.local_variables.get_span(handle);
            let registers = self.builder.registers(layout.size(&types[local.ty].inner), span)?;
            let initial = match local.init {
                Some(init) => self.words(&mut frame, init)?,
                None => vec![self.builder.constant(0); registers.len()],
            };
            self.shader.spend(registers.len(), span)?;
            self.builder.copy(&registers, &initial);
            let name = local.name.as_deref().unwrap_or_default();
            frame.locals.push(Place::new(Region::Registers, registers[0], name, false));
        }
        let earlier_loops = self.builder.code.loops.len();
        self.block(&mut frame, &function.body)?;
        self.builder.place(end);
        // A `return` leaves loops without passing their ends.
        let rounds =
            Words::from_iter(self.builder.code.loops[earlier_loops..].iter().map(|one| one.0));
        let zero = self.builder.constant(0);
        self.builder.copy(&rounds, &vec![zero; rounds.len()]);
        Ok(frame.result)
    }

    fn block(&mut self, frame: &mut Frame<'a>, block: &'a Block) -> Result<(), Problem> {
        self.depth += 1;
        for (statement, &span) in block.span_iter() {
            if self.depth > DEEPEST {
                let message = format!("blocks and calls may be nested at most {DEEPEST} deep");
                return Err(Problem::limit(message, span.to_range()));
            }
            self.shader.spend(1, span)?;
            self.statement(frame, statement, span)?;
        }
        self.depth -= 1;
        Ok(())
    }

    fn statement(
        &mut self,
        frame: &mut Frame<'a>,
        statement: &'a Statement,
        span: Span,
    ) -> Result<(), Problem> {
        match *statement {
            Statement::Emit(ref names) => {
                names.clone().try_for_each(|name| self.compute(frame, name).map(drop))?;
            }
            Statement::Block(ref block) => self.block(frame, block)?,
            Statement::If { condition, ref accept, ref reject } => {
                let (otherwise, end) = (self.builder.label(), self.builder.label());
                let condition = self.words(frame, condition)?[0];
                self.builder.jump_if(condition, false, otherwise);
                self.block(frame, accept)?;
                if !reject.is_empty() {
                    self.builder.jump(end);
                }
                self.builder.place(otherwise);
                self.block(frame, reject)?;
                self.builder.place(end);
            }
            Statement::Switch { selector, ref cases } => self.switch(frame, selector, cases)?,
            Statement::Loop { ref body, ref continuing, break_if } => {
                self.repeat(frame, [body, continuing], break_if, span)?;
            }
            Statement::Break => self.builder.jump(*frame.breaks.last().expect("it is valid")),
            Statement::Continue => self.builder.jump(*frame.continues.last().expect("it is valid")),
            Statement::Return { value } => {
                let words = value.map(|value| self.words(frame, value)).transpose()?;
                self.builder.copy(&frame.result, &words.unwrap_or_default());
                self.builder.jump(frame.end);
            }
            Statement::Store { pointer, value } => {
                let (place, from) = (self.pointer(frame, pointer)?, self.words(frame, value)?);
                self.store(place, &self.target_of(frame, pointer), &from, span);
            }
            Statement::Atomic { pointer, fun, value, result } => {
                let words = self.atomic(frame, fun, [pointer, value], span)?;
                frame.values.extend(result.map(|result| (result, Value::Words(words))));
            }
            Statement::ControlBarrier(kind) if !kind.contains(Barrier::SUB_GROUP) => {
                self.barrier(kind, span);
            }
            Statement::WorkGroupUniformLoad { pointer, result } => {
                let (place, ty) = (self.pointer(frame, pointer)?, self.target_of(frame, pointer));
                self.barrier(Barrier::WORK_GROUP, span);
                frame.values.insert(result, Value::Words(self.load(place, &ty, span)?));
                self.barrier(Barrier::WORK_GROUP, span);
            }
            Statement::Call { function, ref arguments, result } => {
                let called = (&self.shader.module.functions[function], &self.shader.info[function]);
                if called.0.name.as_deref() == Some(TODO) {
                    self.todo(span);
                }
                let arguments = arguments.iter().map(|&argument| self.value(frame, argument));
                let arguments = arguments.collect::<Result<_, _>>()?;
                let words = self.call(called, arguments, span)?;
                frame.values.extend(result.map(|result| (result, Value::Words(words))));
            }
            _ => return Err(Problem::unsupported("this operation", span.to_range())),
        }
        Ok(())
    }

    fn switch(
        &mut self,
        frame: &mut Frame<'a>,
        selector: Handle<Expression>,
        cases: &'a [SwitchCase],
    ) -> Result<(), Problem> {
        let (selector, end) = (self.words(frame, selector)?, self.builder.label());
        let (labels, mut default) =
            (Vec::from_iter(cases.iter().map(|_| self.builder.label())), end);
        for (case, &label) in cases.iter().zip(&labels) {
            let word = match case.value {
                SwitchValue::I32(number) => number.cast_unsigned(),
                SwitchValue::U32(number) => number,
                SwitchValue::Default => {
                    default = label;
                    continue;
                }
            };
            let word = self.builder.constant(word);
            let is_equal = self.builder.binary(|a, b| (a == b).into(), &selector, &[word]);
            self.builder.jump_if(is_equal[0], true, label);
        }
        self.builder.jump(default);
        frame.breaks.push(end);
        for (case, label) in cases.iter().zip(labels) {
            self.builder.place(label);
            self.block(frame, &case.body)?;
            if !case.fall_through {
                self.builder.jump(end);
            }
        }
        frame.breaks.pop();
        self.builder.place(end);
        Ok(())
    }

    fn repeat(
        &mut self,
        frame: &mut Frame<'a>,
        [body, continuing]: [&'a Block; 2],
        break_if: Option<Handle<Expression>>,
        span: Span,
    ) -> Result<(), Problem> {
        let [start, onward, end] = [(); 3].map(|()| self.builder.label());
        let (rounds, zero) = (self.builder.register(), self.builder.constant(0));
        self.builder.code.loops.push((rounds, self.shader.line(span)));
        self.builder.place(start);
        frame.breaks.push(end);
        frame.continues.push(onward);
        self.block(frame, body)?;
        frame.breaks.pop();
        frame.continues.pop();
        self.builder.place(onward);
        self.block(frame, continuing)?;
        if let Some(condition) = break_if {
            let condition = self.words(frame, condition)?[0];
            self.builder.jump_if(condition, true, end);
        }
        self.builder.push(Operation::Repeat { to: start.0, rounds });
        self.builder.place(end);
        self.builder.copy(&[rounds], &[zero]);
        Ok(())
    }

    fn atomic(
        &mut self,
        frame: &mut Frame<'a>,
        function: AtomicFunction,
        [pointer, value]: [Handle<Expression>; 2],
        span: Span,
    ) -> Result<Words, Problem> {
        let (place, operand) = (self.pointer(frame, pointer)?, self.words(frame, value)?[0]);
        let (old, line) = (self.builder.register(), self.shader.line(span));
        let compare = match function {
            AtomicFunction::Exchange { compare: Some(expected) } => {
                Some((self.words(frame, expected)?[0], self.builder.register()))
            }
            _ => None,
        };
        let function = arithmetic::atomic(function, self.kind_of(frame, value));
        let atomic = Atomic { place, function, operand, old, compare, line };
        self.builder.push(Operation::Atomic(Box::new(atomic)));
        Ok([old].into_iter().chain(compare.map(|(_, exchanged)| exchanged)).collect())
    }

    fn barrier(&mut self, kind: Barrier, span: Span) {
        self.builder.push(Operation::Barrier {
            line: self.shader.line(span),
            orders_storage: kind.contains(Barrier::STORAGE),
            orders_workgroup: kind.contains(Barrier::WORK_GROUP),
        });
    }

    /// The comment after the call says what is to be done.
    fn todo(&mut self, span: Span) {
        let line = self.shader.line(span);
        let text = self.shader.source.lines().nth(line as usize - 1).unwrap_or_default();
        let task = text.split_once("//").unwrap_or_default().1.trim().to_owned();
        self.builder.push(Operation::Todo { line, task });
    }
}
