//! One step of a case, as data: its named inputs, and each output beside what was wanted.

use std::cell::OnceCell;

use crate::value::{Value, split_outside_brackets};

pub struct Sample {
    pub given: String,
    /// Inputs that `given` does not show as `name value`.
    pub extra_inputs: Vec<Input>,
    /// How often the answer has been called on the same state.
    pub calls: u32,
    pub outputs: Vec<Output>,
    inputs: OnceCell<Vec<Input>>,
}

#[derive(Clone, PartialEq)]
pub struct Input {
    pub name: String,
    pub value: Value,
}

pub struct Output {
    /// Without its numbers, so that `size of 2` and `size of 3` are one output.
    pub label: String,
    pub wanted: Value,
    pub got: Value,
    pub is_right: bool,
    /// A verdict would show its fault. It hides those that may only follow from an earlier one.
    pub is_shown: bool,
    /// The largest error that the check allowed.
    pub room: f64,
}

impl Sample {
    pub fn new(given: String) -> Self {
        let (extra_inputs, outputs, inputs) = Default::default();
        Self { given, extra_inputs, calls: 1, outputs, inputs }
    }

    pub fn is_wrong(&self) -> bool {
        self.outputs.iter().any(|output| !output.is_right)
    }

    pub fn outputs_called<'a>(&'a self, label: &str) -> impl Iterator<Item = &'a Output> {
        self.outputs.iter().filter(move |output| output.label == label)
    }

    pub fn is_wrong_in(&self, label: &str) -> bool {
        self.outputs.iter().any(|output| !output.is_right && output.label == label)
    }

    /// The parts of `given` between its commas, semicolons, colons and line ends.
    pub fn clauses(&self) -> Vec<&str> {
        split_outside_brackets(&self.given)
    }

    /// Each clause that is one name and one value. A name that comes twice means two things, and is left out.
    pub fn inputs(&self) -> &[Input] {
        self.inputs.get_or_init(|| {
            let mut inputs = self.extra_inputs.clone();
            let mut repeated = Vec::new();
            for input in self.clauses().into_iter().filter_map(Input::read) {
                match inputs.iter().position(|other| other.name == input.name) {
                    None => inputs.push(input),
                    Some(at) if at >= self.extra_inputs.len() => repeated.push(input.name),
                    Some(_) => {}
                }
            }
            repeated.iter().for_each(|name| inputs.retain(|input| input.name != *name));
            inputs
        })
    }

    pub fn input(&self, name: &str) -> Option<&Value> {
        self.inputs().iter().find(|input| input.name == name).map(|input| &input.value)
    }

    /// An input that is a number, or a part of a vector, such as `velocity.x`.
    pub fn number(&self, name: &str) -> Option<f64> {
        if let Some(value) = self.input(name) {
            return value.number();
        }
        match (name.rsplit_once('.')).and_then(|(whole, part)| Some((self.input(whole)?, part)))? {
            (&Value::Vector([x, _]), "x") => Some(x),
            (&Value::Vector([_, y]), "y") => Some(y),
            _ => None,
        }
    }

    /// The names for which [`Self::number`] has a value.
    pub fn number_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for Input { name, value } in self.inputs() {
            match value {
                Value::Vector(_) => names.extend([format!("{name}.x"), format!("{name}.y")]),
                _ => names.extend(value.number().map(|_| name.clone())),
            }
        }
        names
    }
}

impl Input {
    fn read(clause: &str) -> Option<Self> {
        let (name, text) = clause.split_once(' ')?;
        let value = Value::read(text);
        let is_value = !matches!(value, Value::Text(_)) || matches!(text, "true" | "false");
        let is_name = name.starts_with(|letter: char| letter.is_ascii_lowercase());
        (is_name && is_value).then(|| Self { name: name.to_owned(), value })
    }
}

/// `label`, with `N` for each whole number that stands alone in it. A remark with numbers, as
/// in `age, bytes 16 to 19`, is left out.
pub fn without_numbers(label: &str) -> String {
    // This is called for every output, in a crate that is not optimised.
    if !has_digit(label.as_bytes()) {
        return label.to_owned();
    }
    let remark = label.split_once(", ").filter(|(_, remark)| remark.contains(char::is_numeric));
    let label = remark.map_or(label, |(name, _)| name);
    let mut general = String::with_capacity(label.len());
    let mut last = ' ';
    for letter in label.chars() {
        let continues_a_name = last.is_alphabetic() || last == '_';
        match letter.is_ascii_digit() && !continues_a_name {
            true if last.is_ascii_digit() => {}
            true => general.push('N'),
            false => general.push(letter),
        }
        if !(letter.is_ascii_digit() && continues_a_name) {
            last = letter;
        }
    }
    general
}

fn has_digit(mut bytes: &[u8]) -> bool {
    while let [first, rest @ ..] = bytes {
        if let b'0'..=b'9' = first {
            return true;
        }
        bytes = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clause_of_one_name_and_one_value_is_an_input() {
        let sample = Sample::new(
            "a body: position (1, -2.5), dt 0.5, 3 steps\nwalls from 0 to 9; step 10ms, ids [4, 5], \
             mass 1, mass 2, width 3 ± 1"
                .into(),
        );
        let names: Vec<_> = sample.inputs().iter().map(|input| input.name.as_str()).collect();
        assert_eq!(names, ["position", "dt", "step", "ids"]);
        assert_eq!(sample.number_names(), ["position.x", "position.y", "dt", "step"]);
        assert_eq!([sample.number("position.y"), sample.number("step")], [Some(-2.5), Some(0.01)]);
    }

    #[test]
    fn labels_that_differ_in_a_number_are_one_output() {
        let labels = ["particle 12 vx", "nearest[3]", "0's size", "as f32", "age, byte 4"]
            .map(without_numbers);
        assert_eq!(labels, ["particle N vx", "nearest[N]", "N's size", "as f32", "age"]);
    }
}
