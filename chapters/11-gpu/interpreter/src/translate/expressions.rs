//! From an expression to the registers that hold its value.

use naga::{BinaryOperator, Expression, Handle, RelationalFunction, TypeInner};

use super::{
    builder::Words,
    places::Part,
    translator::{Frame, Translator, Value},
};
use crate::{
    arithmetic::{self, SELECT},
    code::{Operation, Place, Region},
    rejection::Problem,
};

type Name = Handle<Expression>;

impl<'a> Translator<'a> {
    /// naga says when to compute each expression, except for constants and variables' places.
    pub fn value(&mut self, frame: &mut Frame<'a>, name: Name) -> Result<Value, Problem> {
        match frame.values.get(&name) {
            Some(value) => Ok(value.clone()),
            None => self.compute(frame, name),
        }
    }

    pub fn words(&mut self, frame: &mut Frame<'a>, name: Name) -> Result<Words, Problem> {
        let span = frame.function.expressions.get_span(name);
        match self.value(frame, name)? {
            Value::Words(words) => self.shader.spend(words.len(), span).map(|()| words),
            Value::Pointer(_) => Err(Problem::unsupported("a pointer here", span.to_range())),
        }
    }

    pub fn pointer(&mut self, frame: &mut Frame<'a>, name: Name) -> Result<Place, Problem> {
        let span = frame.function.expressions.get_span(name);
        match self.value(frame, name)? {
            Value::Pointer(place) => Ok(place),
            Value::Words(_) => Err(Problem::unsupported("a value here", span.to_range())),
        }
    }

    pub fn compute(&mut self, frame: &mut Frame<'a>, name: Name) -> Result<Value, Problem> {
        let value = match frame.function.expressions[name] {
            Expression::FunctionArgument(index) => frame.arguments[index as usize].clone(),
            Expression::GlobalVariable(global) => Value::Pointer(self.global(global)?),
            Expression::LocalVariable(local) => Value::Pointer(frame.locals[local.index()].clone()),
            Expression::AccessIndex { base, index } => {
                self.access(frame, name, base, Part::Fixed(index as usize))?
            }
            Expression::Access { base, index } => {
                let is_signed = self.kind_of(frame, index) == naga::ScalarKind::Sint;
                let part = Part::Chosen { register: self.words(frame, index)?[0], is_signed };
                self.access(frame, name, base, part)?
            }
            _ => Value::Words(self.calculate(frame, name)?),
        };
        frame.values.insert(name, value.clone());
        Ok(value)
    }

    fn access(
        &mut self,
        frame: &mut Frame<'a>,
        name: Name,
        base: Name,
        part: Part,
    ) -> Result<Value, Problem> {
        let (whole, span) =
            (self.target_of(frame, base), frame.function.expressions.get_span(name));
        let (own, layout) = (self.type_of(frame, name), self.shader.dense());
        Ok(match (self.value(frame, base)?, part) {
            (Value::Pointer(place), _) => Value::Pointer(self.part(place, &whole, part)),
            (Value::Words(words), Part::Fixed(at)) => {
                Value::Words(words[layout.offset(&whole, at)..][..layout.size(own)].to_vec())
            }
            (Value::Words(words), Part::Chosen { .. }) => {
                let copy = self.builder.registers(words.len(), span)?;
                self.builder.copy(&copy, &words);
                let written = &self.shader.source[span.to_range().unwrap_or_default()];
                let array = written.split('[').next().unwrap_or_default();
                let place =
                    self.part(Place::new(Region::Registers, copy[0], array, false), &whole, part);
                Value::Words(self.load(place, own, span)?)
            }
        })
    }

    fn calculate(&mut self, frame: &mut Frame<'a>, name: Name) -> Result<Words, Problem> {
        let (function, span) = (frame.function, frame.function.expressions.get_span(name));
        self.builder.ensure_room(0, span)?;
        Ok(match function.expressions[name] {
            Expression::Compose { ref components, .. } => self.all(frame, components)?.concat(),
            Expression::Splat { size, value } => self.words(frame, value)?.repeat(size as usize),
            Expression::Swizzle { size, vector, pattern } => {
                let vector = self.words(frame, vector)?;
                pattern[..size as usize].iter().map(|&at| vector[at as usize]).collect()
            }
            Expression::Load { pointer } => {
                let (place, ty) = (self.pointer(frame, pointer)?, self.target_of(frame, pointer));
                self.load(place, &ty, span)?
            }
            Expression::ArrayLength(array) => {
                let (place, to) = (self.pointer(frame, array)?, self.builder.register());
                let of = self.length(&place, &self.target_of(frame, array));
                self.builder.push(Operation::Length { to, of });
                vec![to]
            }
            Expression::Unary { op, expr } => {
                let of = self.words(frame, expr)?;
                self.builder.unary(arithmetic::unary(op, self.kind_of(frame, expr)), &of)
            }
            Expression::Binary { op, left, right } => self.binary(frame, op, [left, right])?,
            Expression::Select { condition, accept, reject } => {
                let of = self.all(frame, &[reject, accept, condition])?;
                self.builder.ternary(SELECT, [&of[0], &of[1], &of[2]])
            }
            Expression::Relational { fun: RelationalFunction::All, argument } => {
                let of = self.words(frame, argument)?;
                self.builder.reduce(|one, other| one & other, &of)
            }
            Expression::Relational { fun: RelationalFunction::Any, argument } => {
                let of = self.words(frame, argument)?;
                self.builder.reduce(|one, other| one | other, &of)
            }
            Expression::As { expr, target } if target.width <= 4 => {
                let of = self.words(frame, expr)?;
                self.builder
                    .unary(arithmetic::conversion(self.kind_of(frame, expr), target.kind), &of)
            }
            Expression::Bitcast { expr, .. } => self.words(frame, expr)?,
            Expression::Math { fun, arg, arg1, arg2, arg3 } => {
                let names = Vec::from_iter([Some(arg), arg1, arg2, arg3].into_iter().flatten());
                let first = (self.kind_of(frame, arg), rows(self.type_of(frame, arg)).unwrap_or(1));
                let arguments = self.all(frame, &names)?;
                let unsupported = || Problem::unsupported("this function", span.to_range());
                self.builder.builtin(fun, first, &arguments).ok_or_else(unsupported)?
            }
            ref other => self.simple_constant(other, span)?,
        })
    }

    fn all(&mut self, frame: &mut Frame<'a>, names: &[Name]) -> Result<Vec<Words>, Problem> {
        names.iter().map(|&name| self.words(frame, name)).collect()
    }

    fn binary(
        &mut self,
        frame: &mut Frame<'a>,
        operator: BinaryOperator,
        names: [Name; 2],
    ) -> Result<Words, Problem> {
        let (left, right) = (self.words(frame, names[0])?, self.words(frame, names[1])?);
        let rows = names.map(|name| rows(self.type_of(frame, name)));
        let is_product = operator == BinaryOperator::Multiply
            && rows != [None, None]
            && left.len().min(right.len()) > 1;
        let function = arithmetic::binary(operator, self.kind_of(frame, names[0]));
        Ok(match is_product {
            true => self.builder.product(&left, rows[0].unwrap_or(1), &right),
            false => self.builder.binary(function, &left, &right),
        })
    }
}

fn rows(ty: &TypeInner) -> Option<usize> {
    if let TypeInner::Matrix { rows, .. } = *ty { Some(rows as usize) } else { None }
}
