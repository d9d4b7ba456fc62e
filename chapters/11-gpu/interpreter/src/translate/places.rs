//! Variables, constants, and the ways to reach their parts.

use naga::{
    AddressSpace, ArraySize, Expression, GlobalVariable, Handle, Literal, Span, StorageAccess,
    TypeInner,
};

use super::{builder::Words, translator::Translator};
use crate::{
    code::{Component, Index, Length, Operation, Place, Region, Register, Transfer, UsedBuffer},
    layout::Layout,
    rejection::Problem,
};

/// What every WebGPU device must offer.
const MOST_WORKGROUP_BYTES: usize = 16_384;

/// Which part of an array, a vector, a matrix or a struct.
#[derive(Clone, Copy)]
pub enum Part {
    Fixed(usize),
    Chosen { register: Register, is_signed: bool },
}

impl Place {
    pub fn new(region: Region, start: usize, name: &str, is_shared: bool) -> Self {
        Self {
            region,
            start,
            indices: Vec::new(),
            name: name.to_owned(),
            is_shared,
            component: None,
        }
    }
}

impl<'a> Translator<'a> {
    fn layout(&self, place: &Place) -> Layout<'a> {
        Layout { module: self.shader.module, is_padded: matches!(place.region, Region::Buffer(_)) }
    }

    pub fn global(&mut self, handle: Handle<GlobalVariable>) -> Result<Place, Problem> {
        if let Some(place) = self.globals.get(&handle) {
            return Ok(place.clone());
        }
        let module = self.shader.module;
        let (variable, span) =
            (&module.global_variables[handle], module.global_variables.get_span(handle));
        let (name, ty) =
            (variable.name.clone().unwrap_or_default(), &module.types[variable.ty].inner);
        let (size, code) = (self.shader.dense().size(ty), &mut self.builder.code);
        let place = match (variable.space, &variable.binding) {
            (AddressSpace::Private, _) => {
                let registers = self.builder.registers(size, span)?;
                let initial = variable.init.map(|init| self.constant(init)).transpose()?;
                for (&to, from) in registers.iter().zip(initial.unwrap_or_default()) {
                    self.builder.code.registers[to] = self.builder.code.registers[from];
                }
                Place::new(Region::Registers, registers[0], &name, false)
            }
            (AddressSpace::WorkGroup, _) => {
                let start = code.workgroup_words;
                code.workgroup_words =
                    start.saturating_add(size.max(Layout { module, is_padded: true }.size(ty)));
                if code.workgroup_words > MOST_WORKGROUP_BYTES / 4 {
                    let message = format!(
                        "a workgroup may have at most {MOST_WORKGROUP_BYTES} bytes of memory"
                    );
                    return Err(Problem::limit(message, span.to_range()));
                }
                Place::new(Region::Workgroup, start, &name, true)
            }
            (space @ (AddressSpace::Uniform | AddressSpace::Storage { .. }), Some(bound)) => {
                let (group, binding) = (bound.group, bound.binding as usize);
                let is_writable = space.access().contains(StorageAccess::STORE);
                let least_words = Layout { module, is_padded: true }.size(ty);
                let place = Place::new(Region::Buffer(binding), 0, &name, is_writable);
                code.buffers.push(UsedBuffer { name, group, binding, least_words, is_writable });
                place
            }
            _ => return Err(Problem::unsupported("this kind of variable", span.to_range())),
        };
        self.globals.insert(handle, place.clone());
        Ok(place)
    }

    /// One of the module's own expressions, which naga has already computed.
    pub fn constant(&mut self, handle: Handle<Expression>) -> Result<Words, Problem> {
        let expressions = &self.shader.module.global_expressions;
        let span = expressions.get_span(handle);
        let words = match expressions[handle] {
            Expression::Compose { ref components, .. } => {
                let parts = components.iter().map(|&part| self.constant(part));
                parts.collect::<Result<Vec<_>, _>>()?.concat()
            }
            Expression::Splat { size, value } => self.constant(value)?.repeat(size as usize),
            ref other => self.simple_constant(other, span)?,
        };
        self.shader.spend(words.len(), span)?;
        Ok(words)
    }

    /// Any expression that gets here and is not a constant is not supported.
    pub fn simple_constant(
        &mut self,
        expression: &Expression,
        span: Span,
    ) -> Result<Words, Problem> {
        let module = self.shader.module;
        let word = match *expression {
            Expression::Literal(Literal::F32(number)) => number.to_bits(),
            Expression::Literal(Literal::U32(number)) => number,
            Expression::Literal(Literal::I32(number)) => number.cast_unsigned(),
            Expression::Literal(Literal::Bool(flag)) => flag.into(),
            Expression::Literal(_) => {
                return Err(Problem::unsupported(
                    "numbers that do not have 32 bits",
                    span.to_range(),
                ));
            }
            Expression::Constant(constant) => {
                return self.constant(module.constants[constant].init);
            }
            Expression::ZeroValue(ty) => {
                let size = self.shader.dense().size(&module.types[ty].inner);
                self.builder.ensure_room(size, span)?;
                return Ok(vec![self.builder.constant(0); size]);
            }
            _ => return Err(Problem::unsupported("this expression", span.to_range())),
        };
        Ok(vec![self.builder.constant(word)])
    }

    /// `ty` is the type of what is at `place`.
    pub fn part(&mut self, mut place: Place, ty: &TypeInner, part: Part) -> Place {
        let layout = self.layout(&place);
        let position = if let Part::Fixed(position) = part { Some(position) } else { None };
        match (ty, position) {
            (TypeInner::Struct { members, .. }, Some(at)) => {
                place.name += &format!(".{}", members[at].name.as_deref().unwrap_or_default());
                return Place { start: place.start + layout.offset(ty, at), ..place };
            }
            (&TypeInner::Vector { size, .. }, _) => {
                place.component = Some(Component { position, of: size as usize });
            }
            _ => {}
        }
        let (length, stride) = (self.length(&place, ty), layout.stride(ty));
        let (register, is_signed) = match part {
            // In shared memory an index stays an index, for the picture of a race.
            Part::Fixed(at) if place.component.is_some() || place.region == Region::Registers => {
                place.name += &format!("[{at}]");
                return Place { start: place.start + at * stride, ..place };
            }
            Part::Fixed(at) => (self.builder.constant(at as u32), false),
            Part::Chosen { register, is_signed } => (register, is_signed),
        };
        place.name += "[{}]";
        place.indices.push(Index { register, is_signed, stride, length });
        place
    }

    pub fn length(&self, place: &Place, ty: &TypeInner) -> Length {
        match (ty, place.region) {
            (TypeInner::Array { size: ArraySize::Constant(length), .. }, _) => {
                Length::Fixed(length.get() as usize)
            }
            (&TypeInner::Vector { size, .. } | &TypeInner::Matrix { columns: size, .. }, _) => {
                Length::Fixed(size as usize)
            }
            (_, Region::Buffer(binding)) => {
                let stride = self.layout(place).stride(ty);
                Length::ToTheEnd { binding, start: place.start, stride }
            }
            _ => Length::Fixed(1),
        }
    }

    pub fn load(&mut self, place: Place, ty: &TypeInner, span: Span) -> Result<Words, Problem> {
        let to = self.builder.registers(self.shader.dense().size(ty), span)?;
        match own_registers(&place, to.len()) {
            Some(from) => self.builder.copy(&to, &from),
            None => self.builder.push(Operation::Load(self.transfer(place, ty, &to, span))),
        }
        Ok(to)
    }

    pub fn store(&mut self, place: Place, ty: &TypeInner, from: &[Register], span: Span) {
        match own_registers(&place, from.len()) {
            Some(to) => self.builder.copy(&to, from),
            None => self.builder.push(Operation::Store(self.transfer(place, ty, from, span))),
        }
    }

    fn transfer(
        &self,
        place: Place,
        ty: &TypeInner,
        words: &[Register],
        span: Span,
    ) -> Box<Transfer> {
        let words =
            self.layout(&place).scalars(ty).into_iter().zip(words.iter().copied()).collect();
        let is_atomic = matches!(ty, TypeInner::Atomic(_));
        Box::new(Transfer { place, words, is_atomic, line: self.shader.line(span) })
    }
}

/// If it is known already which registers a place is.
fn own_registers(place: &Place, size: usize) -> Option<Words> {
    let is_known = place.region == Region::Registers && place.indices.is_empty();
    is_known.then(|| (place.start..place.start + size).collect())
}
