//! Which shaders a sketch has.

use particle_check::{Answer, Source};
use particle_shader::Fault;
use particle_sketch::Cast;

use super::machine::Function;
use crate::{
    sections::{
        births::Births, compact::Compact, cull::Cull, hashing::Hashing, invocation::Invocation,
        layout::Layout,
    },
    support::shader::Shader,
};

pub struct Kernels {
    own: Shader,
    /// The answers' entry points. One that has been stopped is removed.
    answers: Vec<Function>,
    /// A section that fails its checks.
    pub failing: Option<&'static str>,
    /// Why each entry point was removed, unless it was not written.
    pub notes: Vec<String>,
}

impl Kernels {
    pub fn of(cast: &Cast) -> Self {
        let own = Shader::new(Source::new("workbook.wgsl", include_bytes!("workbook.wgsl")));
        let mut kernels = Self { own, answers: Vec::new(), failing: None, notes: Vec::new() };
        kernels.add(cast, |Invocation(shader)| shader, &["advance"]);
        kernels.add(cast, |Layout(shader)| shader, &["fade"]);
        kernels.add(cast, |Hashing(shader)| shader, &["jitter"]);
        kernels.add(cast, |Births(shader)| shader, &["spawn"]);
        kernels.add(cast, |Compact(shader)| shader, &["count", "scatter"]);
        kernels.add(cast, |Cull(shader)| shader, &["cull", "corner"]);
        kernels
    }

    fn add<A: Answer>(&mut self, cast: &Cast, shader: fn(&A) -> &Shader, names: &[&'static str]) {
        if let Some(answer) =
            cast.answer::<A>().filter(|answer| !cast.is_unstarted(answer.section()))
        {
            self.failing =
                self.failing.or(Some(answer.section()).filter(|section| cast.fails(section)));
            self.answers
                .extend(names.iter().map(|name| Function { shader: shader(answer).clone(), name }));
        }
    }

    pub fn own(&self, name: &'static str) -> Function {
        Function { shader: self.own.clone(), name }
    }

    pub fn has(&self, name: &str) -> bool {
        self.answers.iter().any(|function| function.name == name)
    }

    /// `None` if no answer has this entry point, or if it is stopped now.
    pub fn run<T>(
        &mut self,
        name: &str,
        work: impl FnOnce(&Function) -> Result<T, Fault>,
    ) -> Option<T> {
        let at = self.answers.iter().position(|function| function.name == name)?;
        let result = work(&self.answers[at]);
        let stop = |fault: Fault| {
            self.answers.remove(at);
            if !matches!(fault, Fault::Unwritten { .. }) {
                self.notes.push(format!("`{name}` was stopped: {}", fault.lines()[0].1));
            }
        };
        result.map_err(stop).ok()
    }
}
