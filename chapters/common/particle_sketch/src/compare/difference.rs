//! The first difference between two runs of a script.

use std::fmt;

use crate::snapshot::Snapshot;

/// Far above what another order of `f32` operations gives in a script, and far below a pixel.
const TOLERANCE: f64 = 0.02;

pub struct Difference {
    /// The index of the snapshot.
    pub at: usize,
    /// `step 3, after a pause`.
    pub when: String,
    /// The particle that is not as it should be, if it is one.
    pub particle: Option<u64>,
    /// Name, wanted and got.
    pub values: Vec<[String; 3]>,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = self
            .values
            .iter()
            .map(|[name, wanted, got]| format!("{name} wanted {wanted}, got {got}"));
        let whose =
            self.particle.map(|number| format!(", in particle {number}")).unwrap_or_default();
        write!(
            formatter,
            "they first differ at {}{whose}: {}",
            self.when,
            values.collect::<Vec<_>>().join("; ")
        )
    }
}

pub fn find(wanted: &[Snapshot], got: &[Snapshot], columns: &[&str]) -> Option<Difference> {
    wanted.iter().zip(got).enumerate().find_map(|(at, (wanted, got))| {
        let (particle, values) = between(wanted, got, columns)?;
        Some(Difference { at, when: wanted.when(), particle, values })
    })
}

/// The sketch's own numbers come first, for a wrong count of steps makes every particle wrong.
fn between(
    wanted: &Snapshot,
    got: &Snapshot,
    columns: &[&str],
) -> Option<(Option<u64>, Vec<[String; 3]>)> {
    let both = wanted.numbers.iter().zip(&got.numbers);
    let mut values: Vec<_> =
        both.filter_map(|((name, wanted), (_, got))| unequal(name, *wanted, *got)).collect();
    let order = |snapshot: &Snapshot| {
        snapshot.particles.iter().map(|(number, _)| *number).collect::<Vec<_>>()
    };
    if order(wanted) != order(got) {
        values.push([
            "particles".to_owned(),
            format!("{:?}", order(wanted)),
            format!("{:?}", order(got)),
        ]);
    }
    if !values.is_empty() {
        return Some((None, values));
    }
    wanted.particles.iter().zip(&got.particles).find_map(|((number, wanted), (_, got))| {
        let all = columns.iter().zip(wanted).zip(got);
        let values: Vec<_> =
            all.filter_map(|((name, wanted), got)| unequal(name, *wanted, *got)).collect();
        (!values.is_empty()).then_some((Some(*number), values))
    })
}

fn unequal(name: &str, wanted: f64, got: f64) -> Option<[String; 3]> {
    let show = |number: f64| particle_check::plain(((number * 100.0).round() / 100.0) as f32);
    ((wanted - got).abs() > TOLERANCE || got.is_nan())
        .then(|| [name.to_owned(), show(wanted), show(got)])
}
