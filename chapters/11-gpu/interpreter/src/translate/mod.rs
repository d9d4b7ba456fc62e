//! From naga's module to [`Code`].

mod builder;
mod builtins;
mod expressions;
mod places;
mod statements;
mod translator;

use std::collections::BTreeMap;

use naga::{
    Binding, Function, Handle, ShaderStage, Span, Type, TypeInner,
    valid::{FunctionInfo, ModuleInfo},
};

use crate::{code::Code, rejection::Problem};
use builder::{Builder, Words};
use translator::{Shader, Translator, Value};

/// What every WebGPU device must offer.
const MOST_INVOCATIONS: u64 = 256;

/// By its stage, which a plain function lacks, and its name.
pub type Functions = Vec<(Option<ShaderStage>, String, Code)>;

/// Every function that can be run alone.
pub fn all(module: &naga::Module, info: &ModuleInfo, source: &str) -> Result<Functions, Problem> {
    let (shader, mut all) = (Shader::new(module, info, source), Functions::new());
    for (index, entry) in module.entry_points.iter().enumerate() {
        let (name, size) = (&entry.name, entry.workgroup_size);
        if !matches!(entry.stage, ShaderStage::Compute | ShaderStage::Vertex) {
            continue;
        }
        if size.map(u64::from).iter().product::<u64>() > MOST_INVOCATIONS {
            let message =
                format!("a workgroup of `{name}` has over {MOST_INVOCATIONS} invocations");
            return Err(Problem::limit(message, None));
        }
        let code = one(&shader, (&entry.function, info.get_entry_point(index)), size)?;
        let written = code.buffers.iter().find(|buffer| buffer.is_writable);
        if let Some(buffer) = written.filter(|_| entry.stage == ShaderStage::Vertex) {
            let used = &buffer.name;
            let message =
                format!("the vertex shader `{name}` uses `{used}`, which is `read_write`");
            let advice =
                "A vertex shader may use only buffers that are declared `read`.".to_owned();
            return Err(Problem { advice: Some(advice), ..Problem::error(message, None) });
        }
        all.push((Some(entry.stage), name.clone(), code));
    }
    for (handle, function) in module.functions.iter() {
        let is_pointer = |ty: Handle<Type>| module.types[ty].inner.pointer_space().is_some();
        if !function.arguments.iter().any(|argument| is_pointer(argument.ty)) {
            let code = one(&shader, (function, &info[handle]), [1; 3])?;
            all.push((None, function.name.clone().unwrap_or_default(), code));
        }
    }
    Ok(all)
}

fn one<'a>(
    shader: &'a Shader<'a>,
    (function, info): (&'a Function, &'a FunctionInfo),
    workgroup_size: [u32; 3],
) -> Result<Code, Problem> {
    let builder = Builder::new(workgroup_size);
    let mut translator = Translator { shader, builder, globals: BTreeMap::new(), depth: 0 };
    let mut arguments = Vec::new();
    for argument in &function.arguments {
        let size = shader.dense().size(&shader.module.types[argument.ty].inner);
        let words = translator.builder.registers(size, Span::UNDEFINED)?;
        let code = &mut translator.builder.code;
        for (binding, words) in by_binding(shader, (argument.ty, &argument.binding), &words) {
            match binding {
                Some(Binding::BuiltIn(builtin)) => code.inputs.push((builtin, words)),
                _ => code.arguments.extend(words),
            }
        }
        arguments.push(Value::Words(words));
    }
    let words = translator.call((function, info), arguments, Span::UNDEFINED)?;
    if let Some(result) = &function.result {
        translator.builder.code.outputs = by_binding(shader, (result.ty, &result.binding), &words);
    }
    Ok(translator.builder.finish())
}

/// An entry point's argument or result has one binding, or is a struct with one for each member.
fn by_binding(
    shader: &Shader<'_>,
    (ty, binding): (Handle<Type>, &Option<Binding>),
    words: &Words,
) -> Vec<(Option<Binding>, Words)> {
    let (types, layout) = (&shader.module.types, shader.dense());
    let whole @ TypeInner::Struct { members, .. } = &types[ty].inner else {
        return vec![(binding.clone(), words.clone())];
    };
    let parts = members.iter().enumerate().map(|(at, member)| {
        let own = &words[layout.offset(whole, at)..][..layout.size(&types[member.ty].inner)];
        (member.binding.clone(), own.to_vec())
    });
    parts.collect()
}
