//! naga's validator speaks of its own data structures. This says the same in the shader's terms.

use std::error::Error;

use naga::{
    Expression, Function, Handle, Module, Span, TypeInner, WithSpan,
    common::wgsl::TypeContext,
    front::Typifier,
    proc::ResolveContext,
    valid::{
        CallError, EntryPointError, ExpressionError, FunctionError, LiteralError, TypeError,
        ValidationError,
    },
};

use crate::rejection::Problem;

pub fn problem(error: &WithSpan<ValidationError>, module: &Module) -> Problem {
    let innermost = error.spans().filter_map(|(span, _)| span.to_range()).last();
    let of_function = match error.as_inner() {
        ValidationError::Function { handle, source, .. } => {
            Some((&module.functions[*handle], source))
        }
        ValidationError::EntryPoint { name, source: EntryPointError::Function(source), .. } => {
            let entry = module.entry_points.iter().find(|entry| entry.name == *name);
            entry.map(|entry| (&entry.function, source))
        }
        ValidationError::Type { name, source: TypeError::EmptyStruct, .. } => {
            return Problem::error(
                format!("the struct `{name}` needs at least one member"),
                innermost,
            );
        }
        _ => None,
    };
    match of_function.and_then(|(function, error)| Within { module, function }.explain(error)) {
        Some((message, span)) => Problem::error(message, span.to_range().or(innermost)),
        None => Problem::error(last_cause(error.as_inner()), innermost),
    }
}

/// Without naga's numbers for things, such as `[12]`.
fn last_cause(error: &dyn Error) -> String {
    if let Some(cause) = error.source() {
        return last_cause(cause);
    }
    let text = error.to_string();
    text.split(' ').filter(|word| !word.starts_with('[')).collect::<Vec<_>>().join(" ")
}

struct Within<'a> {
    module: &'a Module,
    function: &'a Function,
}

impl Within<'_> {
    fn explain(&self, error: &FunctionError) -> Option<(String, Span)> {
        let at = |place: &Handle<Expression>, message: String| {
            Some((message, self.function.expressions.get_span(*place)))
        };
        let name = self.function.name.as_deref().unwrap_or_default();
        match error {
            FunctionError::Expression { handle, source } => {
                at(handle, self.about(*handle, source)?)
            }
            FunctionError::InvalidIfType(condition) => at(
                condition,
                format!("a condition must be a `bool`, found `{}`", self.ty(*condition)?),
            ),
            FunctionError::InvalidStoreTypes { pointer, value } => {
                let (wanted, got) = (self.ty(*pointer)?, self.ty(*value)?);
                at(value, format!("expected `{wanted}`, found `{got}`"))
            }
            FunctionError::InvalidStorePointer(pointer) => {
                at(pointer, "this buffer is read-only, so you cannot assign to it".to_owned())
            }
            FunctionError::InvalidReturnType { expression: None, .. } => {
                Some((format!("`{name}` can end without returning a value"), Span::UNDEFINED))
            }
            FunctionError::InvalidCall {
                error: CallError::ArgumentType { required, seen_expression, .. },
                ..
            } => {
                let wanted = self.module.to_ctx().type_to_string(*required);
                at(
                    seen_expression,
                    format!("expected `{wanted}`, found `{}`", self.ty(*seen_expression)?),
                )
            }
            _ => None,
        }
    }

    fn about(&self, handle: Handle<Expression>, error: &ExpressionError) -> Option<String> {
        Some(match (error, &self.function.expressions[handle]) {
            (_, &Expression::Binary { left, right, .. }) => {
                format!(
                    "this operator cannot combine `{}` with `{}`",
                    self.ty(left)?,
                    self.ty(right)?
                )
            }
            (ExpressionError::InvalidIndexType(index), _) => {
                format!("an index must be a `u32` or an `i32`, found `{}`", self.ty(*index)?)
            }
            (ExpressionError::Literal(LiteralError::Width(_)), _) => {
                "this number cannot be combined with the other value".to_owned()
            }
            (ExpressionError::InvalidPointerType(_), _) => {
                "an array without a fixed length cannot be used as one value".to_owned()
            }
            _ => return None,
        })
    }

    /// Of its value, or of what it points to.
    fn ty(&self, expression: Handle<Expression>) -> Option<String> {
        let Function { local_variables, arguments, expressions, .. } = self.function;
        let (mut types, names) = (Typifier::new(), self.module.to_ctx());
        let context = ResolveContext::with_locals(self.module, local_variables, arguments);
        types.grow(expression, expressions, &context).ok()?;
        let target = TypeInner::pointer_base_type(types.get(expression, &self.module.types));
        Some(names.type_resolution_to_string(target.as_ref().unwrap_or(&types[expression])))
    }
}
