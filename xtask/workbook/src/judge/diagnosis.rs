//! What an answer gives for its section's probes. A mistake is known by that, never by its text.

use particle_formats::report::Event;

use super::session::{Session, Stop};

/// Room for another order of `f32` operations.
const TOLERANCE: f64 = 1e-4;

/// The outputs of each topic, in order. After a hang or a crash there are no more.
pub struct Behaviour(Vec<(String, Vec<String>)>);

impl Behaviour {
    pub(super) fn of(session: Session) -> Self {
        let mut events = session.events.into_iter();
        let Some(Event::Topics(topics)) = events.next() else { return Self(Vec::new()) };
        let outputs = events.map_while(|event| match event {
            Event::Probed(output) => Some(output),
            _ => None,
        });
        let last = session.stop.map(|stop| match stop {
            // With a `println!` in it, an endless loop floods before it times out.
            Stop::Deadline(_) | Stop::Stall | Stop::Flood => "hangs",
            Stop::Memory => "runs out of memory",
            Stop::Stack => "overflows the stack",
            Stop::Ended(_) | Stop::Forgery => "ends the program",
        });
        let mut grouped: Vec<(String, Vec<String>)> = Vec::new();
        for (topic, output) in topics.into_iter().zip(outputs.chain(last.map(String::from))) {
            match grouped.iter_mut().find(|(known, _)| *known == topic) {
                Some((_, outputs)) => outputs.push(output),
                None => grouped.push((topic, vec![output])),
            }
        }
        Self(grouped)
    }

    pub fn outputs(&self, topic: &str) -> Option<&[String]> {
        self.0.iter().find(|(known, _)| known == topic).map(|(_, outputs)| &outputs[..])
    }

    /// The first topic in which this is unlike `right`, with its outputs.
    pub fn first_difference(&self, right: &Self) -> Option<&(String, Vec<String>)> {
        self.0.iter().find(|(topic, outputs)| {
            right.outputs(topic).is_none_or(|right| !same_outputs(outputs, right))
        })
    }
}

/// Equal, but for rounding in their floats. Whole numbers and numbers with a unit must be exact.
pub fn same_outputs(one: &[String], other: &[String]) -> bool {
    let same = |(one, other): (&String, &String)| {
        let (one, other) = (words(one), words(other));
        one.len() == other.len() && one.into_iter().zip(other).all(same_word)
    };
    one.len() == other.len() && one.iter().zip(other).all(same)
}

fn words(output: &str) -> Vec<&str> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '.' | '-' | '_');
    let pieces = output.split_inclusive(is_gap);
    pieces
        .flat_map(|piece| <[_; 2]>::from(piece.split_at(piece.find(is_gap).unwrap_or(piece.len()))))
        .collect()
}

fn same_word((one, other): (&str, &str)) -> bool {
    let float = |word: &str| word.parse::<f64>().ok().filter(|_| word.contains(['.', 'e']));
    match (float(one), float(other)) {
        (Some(one), Some(other)) => {
            (one - other).abs() <= TOLERANCE * one.abs().max(other.abs()).max(1.0)
        }
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_rounding_of_floats_is_overlooked() {
        let same = |one: &str, other: &str| super::same_outputs(&[one.into()], &[other.into()]);
        assert!(same("(Vec2(73.9046, -0.0), 2)", "(Vec2(73.90465, 1e-7), 2)"));
        assert!(same("[NaN, inf]", "[NaN, inf]"));
        assert!(!same("Vec2(73.90, 0.0)", "Vec2(73.92, 0.0)"));
        assert!(!same("(3.000001ms, 1.0)", "(3.000002ms, 1.0)"));
        assert!(!same("1000000", "1000001"));
        assert!(!same("([1.0], [])", "([], [1.0])"));
    }
}
