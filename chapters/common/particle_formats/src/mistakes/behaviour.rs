//! What an answer gives for its section's probes. A mistake is known by that, never by its text.

use super::recorded::Digest;

/// Room for another order of `f32` operations.
const TOLERANCE: f64 = 1e-4;

/// The outputs of each topic, in order. After a hang or a crash there are no more.
pub struct Behaviour(Vec<(String, Vec<String>)>);

impl Behaviour {
    /// From the topic and the output of each probe.
    pub fn of(probes: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut grouped: Vec<(String, Vec<String>)> = Vec::new();
        for (topic, output) in probes {
            match grouped.iter_mut().find(|(known, _)| *known == topic) {
                Some((_, outputs)) => outputs.push(output),
                None => grouped.push((topic, vec![output])),
            }
        }
        Self(grouped)
    }

    pub fn topics(&self) -> &[(String, Vec<String>)] {
        &self.0
    }

    pub fn gives(&self, topic: &str, outputs: &[String]) -> bool {
        self.0.iter().any(|(known, own)| known == topic && same_outputs(own, outputs))
    }

    /// The topics in which this is unlike `right`, with their outputs.
    pub fn differences<'a>(
        &'a self,
        right: &Self,
    ) -> impl Iterator<Item = &'a (String, Vec<String>)> {
        self.0.iter().filter(|(topic, outputs)| !right.gives(topic, outputs))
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

fn float(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| word.contains(['.', 'e']))
}

pub fn digest(outputs: &[String]) -> Digest {
    // FNV-1a, because the standard library's hash may change with its version.
    let add = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let (mut hash, mut sums) = (0x811C_9DC5, [0.0; 2]);
    for word in outputs.iter().flat_map(|output| words(output).into_iter().chain(["\n"])) {
        hash = if float(word).is_some() { add(hash, 0) } else { word.bytes().fold(hash, add) };
        for (sum, bits) in sums.iter_mut().zip([hash >> 16, hash & 0xFFFF]) {
            // From 1 to 2, with either sign. `asinh` gives large and small numbers equal errors.
            let weight =
                (1.0 + f64::from(bits & 0x7FFF) / 32768.0) * if bits > 0x7FFF { -1.0 } else { 1.0 };
            *sum += weight * float(word).unwrap_or(0.0).asinh();
        }
    }
    Digest { hash, sums }
}

pub fn is_same_digest(one: Digest, other: Digest) -> bool {
    let is_near = |(one, other): (f64, f64)| (one - other).abs() <= 2.0 * TOLERANCE;
    one.hash == other.hash && one.sums.into_iter().zip(other.sums).all(is_near)
}

fn same_word((one, other): (&str, &str)) -> bool {
    match (float(one), float(other)) {
        (Some(one), Some(other)) => {
            (one - other).abs() <= TOLERANCE * one.abs().max(other.abs()).max(1.0)
        }
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_rounding_of_floats_is_overlooked() {
        let same = |one: &str, other: &str| {
            let [one, other] = [one, other].map(|output| [output.to_owned()]);
            let is_same = same_outputs(&one, &other);
            assert_eq!(is_same_digest(digest(&one), digest(&other)), is_same, "{one:?}");
            is_same
        };
        assert!(same("(Vec2(73.9046, -0.0), 2)", "(Vec2(73.90465, 1e-7), 2)"));
        assert!(same("[NaN, inf]", "[NaN, inf]"));
        assert!(!same("Vec2(73.90, 0.0)", "Vec2(73.92, 0.0)"));
        assert!(!same("(3.000001ms, 1.0)", "(3.000002ms, 1.0)"));
        assert!(!same("Vec2(1.5, 2.5)", "Vec2(2.5, 1.5)"));
        assert!(!same("1000000", "1000001"));
        assert!(!same("([1.0], [])", "([], [1.0])"));
    }
}
