//! From a text to naga's module, or to the reason why that is not possible.

mod advice;
mod size;
mod validation;

use naga::{
    ArraySize, Binding, BuiltIn, Module, ScalarKind, TypeInner,
    front::wgsl,
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};

use crate::rejection::Problem;

pub fn read(source: &str) -> Result<(Module, ModuleInfo), Problem> {
    let code = size::without_comments(source);
    size::check(&code)?;
    let advised = |mut problem: Problem| {
        let advice = || advice::of(&problem, &code);
        problem.advice = problem.advice.clone().or_else(advice);
        problem
    };
    let module = wgsl::parse_str(source).map_err(|error| {
        let (span, label) = error.labels().next().unwrap_or_default();
        if error.message().contains("enable-extension")
            || error.message().contains("enable extension")
        {
            return Problem::unsupported("extensions of WGSL", span.to_range());
        }
        if error.message().contains("Not implemented as constant expression") {
            return Problem::unsupported(
                "this function in a `const`. Use `let` instead",
                span.to_range(),
            );
        }
        let label = if error.message().starts_with(label) { "" } else { label }.to_owned();
        advised(Problem { label, ..Problem::error(error.message(), span.to_range()) })
    })?;
    ensure_supported(&module)?;
    // With every capability, so that an extension is called a limit and not an error.
    let info = Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module);
    let info = info.map_err(|error| advised(validation::problem(&error, &module)))?;
    Ok((module, info))
}

fn ensure_supported(module: &Module) -> Result<(), Problem> {
    if let Some((handle, _)) = module.overrides.iter().next() {
        let span = module.overrides.get_span(handle).to_range();
        return Err(Problem::unsupported("`override`. Use `const` instead", span));
    }
    let mut bindings = Vec::new();
    for (handle, ty) in module.types.iter() {
        let what = match ty.inner {
            TypeInner::Scalar(scalar)
            | TypeInner::Vector { scalar, .. }
            | TypeInner::Matrix { scalar, .. } => match (scalar.kind, scalar.width) {
                (ScalarKind::Bool | ScalarKind::AbstractInt | ScalarKind::AbstractFloat, _)
                | (_, 4) => continue,
                _ => "numbers that do not have 32 bits",
            },
            TypeInner::Atomic(scalar) if scalar.width == 4 && scalar.kind != ScalarKind::Float => {
                continue;
            }
            TypeInner::Struct { ref members, .. } => {
                bindings.extend(members.iter().map(|member| &member.binding));
                continue;
            }
            TypeInner::Array { size: ArraySize::Constant(_) | ArraySize::Dynamic, .. }
            | TypeInner::Pointer { .. }
            | TypeInner::ValuePointer { .. } => continue,
            TypeInner::Image { .. } | TypeInner::Sampler { .. } => "textures",
            _ => "this type",
        };
        return Err(Problem::unsupported(what, module.types.get_span(handle).to_range()));
    }
    let arguments = module.entry_points.iter().flat_map(|entry| &entry.function.arguments);
    for binding in bindings.into_iter().chain(arguments.map(|argument| &argument.binding)) {
        use BuiltIn::*;
        match binding {
            Some(Binding::BuiltIn(
                GlobalInvocationId
                | LocalInvocationId
                | LocalInvocationIndex
                | WorkGroupId
                | NumWorkGroups
                | VertexIndex
                | InstanceIndex
                | Position { .. }
                | FrontFacing,
            )) => {}
            Some(Binding::BuiltIn(other)) => {
                return Err(Problem::unsupported(&format!("the built-in value {other:?}"), None));
            }
            _ => {}
        }
    }
    Ok(())
}
