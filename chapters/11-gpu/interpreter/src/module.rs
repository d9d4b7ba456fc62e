//! A shader that is ready to run.

use naga::{Binding, BuiltIn, ShaderStage};

use crate::{
    code::Code,
    fault::Fault,
    layout::StructLayout,
    machine::{self, Run},
    reading,
    rejection::{Problem, Rejection},
    translate::{self, Functions},
};

/// Its methods take buffers as a list in which the index is the `@binding`. An empty one is absent.
pub struct Module {
    functions: Functions,
    /// By binding.
    layouts: Vec<(u32, StructLayout)>,
    /// By entry point.
    bindings: Vec<(String, Vec<usize>)>,
}

/// What a vertex shader returns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vertex {
    pub position: [f32; 4],
    /// `@location(0)` and `@location(1)`. Missing components are 0.
    pub locations: [[f32; 4]; 2],
}

impl Module {
    /// `file` is the name that a rejection shows.
    pub fn read(file: &str, source: &str) -> Result<Self, Rejection> {
        let compile = || {
            let (module, info) = reading::read(source)?;
            let layouts = module.global_variables.iter().filter_map(|(_, variable)| {
                Some((variable.binding?.binding, StructLayout::of_elements(&module, variable.ty)?))
            });
            // As naga counts them, because a device refuses any other list.
            let bindings = module.entry_points.iter().enumerate().map(|(index, entry)| {
                let all = module.global_variables.iter();
                let used =
                    all.filter(|(handle, _)| !info.get_entry_point(index)[*handle].is_empty());
                let numbers =
                    used.filter_map(|(_, variable)| Some(variable.binding?.binding as usize));
                (entry.name.clone(), numbers.collect())
            });
            let functions = translate::all(&module, &info, source)?;
            Ok(Self { functions, layouts: layouts.collect(), bindings: bindings.collect() })
        };
        compile().map_err(|problem: Problem| problem.in_file(file, source))
    }

    fn code(&self, stage: Option<ShaderStage>, name: &str) -> Result<&Code, Fault> {
        let found = self.functions.iter().find(|(own, called, _)| *own == stage && called == name);
        let kind = match stage {
            Some(ShaderStage::Compute) => "@compute function",
            Some(_) => "@vertex function",
            None => "function",
        };
        let missing = || Fault::Mismatch(format!("there is no {kind} with the name `{name}`"));
        let code = &found.ok_or_else(missing)?.2;
        if stage.is_some() && !code.arguments.is_empty() {
            return Err(Fault::Mismatch(format!("nothing gives `{name}` its @location arguments")));
        }
        Ok(code)
    }

    pub fn workgroup_size(&self, kernel: &str) -> Result<[u32; 3], Fault> {
        Ok(self.code(Some(ShaderStage::Compute), kernel)?.workgroup_size)
    }

    /// Those that an entry point uses.
    pub fn bindings(&self, entry: &str) -> &[usize] {
        self.bindings.iter().find(|(name, _)| name == entry).map_or(&[], |(_, bindings)| bindings)
    }

    /// Of the elements of the array at this binding.
    pub fn layout(&self, binding: u32) -> Option<&StructLayout> {
        self.layouts.iter().find(|(own, _)| *own == binding).map(|(_, layout)| layout)
    }

    /// Runs a row of workgroups.
    pub fn dispatch(
        &self,
        kernel: &str,
        workgroups: u32,
        buffers: &mut [&mut [u32]],
        run: Run,
    ) -> Result<(), Fault> {
        machine::dispatch(self.code(Some(ShaderStage::Compute), kernel)?, workgroups, buffers, run)
    }

    /// Runs a vertex shader for each vertex of each instance.
    pub fn draw(
        &self,
        entry: &str,
        (vertices, instances): (u32, u32),
        buffers: &mut [&mut [u32]],
        run: Run,
    ) -> Result<Vec<Vertex>, Fault> {
        let (code, mut all) = (self.code(Some(ShaderStage::Vertex), entry)?, Vec::new());
        let start = |number: u32, registers: &mut [u32]| {
            for (builtin, to) in &code.inputs {
                let is_vertex = *builtin == BuiltIn::VertexIndex;
                registers[to[0]] = if is_vertex { number % vertices } else { number / vertices };
            }
        };
        let end = |registers: &[u32]| {
            let mut vertex = Vertex::default();
            for (binding, from) in &code.outputs {
                let to = match *binding {
                    Some(Binding::BuiltIn(BuiltIn::Position { .. })) => &mut vertex.position,
                    Some(Binding::Location { location: at @ 0..2, .. }) => {
                        &mut vertex.locations[at as usize]
                    }
                    _ => continue,
                };
                to.iter_mut()
                    .zip(from)
                    .for_each(|(to, &from)| *to = f32::from_bits(registers[from]));
            }
            all.push(vertex);
        };
        machine::separately(code, vertices * instances, (buffers, run), start, end)?;
        Ok(all)
    }

    /// Calls a function whose arguments and result are single numbers, given as their bits.
    pub fn call(
        &self,
        function: &str,
        arguments: &[u32],
        buffers: &mut [&mut [u32]],
        run: Run,
    ) -> Result<u32, Fault> {
        let (code, mut result) = (self.code(None, function)?, 0);
        let from = match &code.outputs[..] {
            [(_, from)] if from.len() == 1 && code.arguments.len() == arguments.len() => from[0],
            _ => {
                let why =
                    format!("`{function}` has other arguments, or another result, than expected");
                return Err(Fault::Mismatch(why));
            }
        };
        let start = |_, registers: &mut [u32]| {
            code.arguments.iter().zip(arguments).for_each(|(&to, &word)| registers[to] = word);
        };
        machine::separately(code, 1, (buffers, run), start, |registers| result = registers[from])?;
        Ok(result)
    }
}
