//! Fixed inputs whose outputs are the fingerprint of a known mistake.

use std::fmt::Debug;

use crate::panics::catch;

pub(crate) struct Probe {
    pub topic: &'static str,
    call: Box<dyn Fn() -> String>,
}

impl Probe {
    pub fn output(&self) -> String {
        catch(&self.call).unwrap_or_else(|panic| {
            if panic.todo().is_some() { "unwritten" } else { "panics" }.to_owned()
        })
    }
}

#[derive(Default)]
pub struct Probes(pub(crate) Vec<Probe>);

impl Probes {
    /// Adds a probe for each input.
    ///
    /// A `topic` is usually one function. A mistake is recognised by the topics that it changes,
    /// whatever state the others are in. Return only what the contract fixes, so that all right
    /// answers give the same.
    pub fn add<I: Clone + 'static, O: Debug>(
        &mut self,
        topic: &'static str,
        inputs: impl IntoIterator<Item = I>,
        call: impl Fn(I) -> O + Copy + 'static,
    ) {
        self.0.extend(inputs.into_iter().map(|input| Probe {
            topic,
            call: Box::new(move || format!("{:?}", call(input.clone()))),
        }));
    }
}
