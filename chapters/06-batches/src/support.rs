//! Checks a random answer by making many particles, so the answer may sample in any order.

use particle_check::{InputError, Row, Trial, plain};

use crate::types::{Chance, Particle};

/// With this many particles, some values are almost certain to be near each end of a range.
pub const CROWD: usize = 500;
/// How much of a range a crowd may leave unused at either end.
const SLACK: f32 = 0.05;

type Measure = fn(&Particle) -> f32;

pub const QUANTITIES: [(&str, Measure); 6] = [
    ("x", |particle| particle.position.x),
    ("y", |particle| particle.position.y),
    ("vx", |particle| particle.velocity.x),
    ("vy", |particle| particle.velocity.y),
    ("size", |particle| particle.size),
    ("speed", |particle| particle.velocity.length()),
];

pub fn crowd(seed: u64, count: usize, born: impl Fn(&mut Chance) -> Particle) -> Vec<Particle> {
    let mut chance = Chance::seeded(seed);
    (0..count).map(|_| born(&mut chance)).collect()
}

/// The smallest and the largest value. If any value is NaN, both results are NaN.
fn extent(values: impl Iterator<Item = f32>) -> [f32; 2] {
    values.fold([f32::MAX, f32::MIN], |[least, most], value| {
        match value.is_nan() || least.is_nan() {
            true => [f32::NAN; 2],
            false => [least.min(value), most.max(value)],
        }
    })
}

/// An extent to two digits, which is the same for any order of samples.
pub fn rough(values: impl Iterator<Item = f32>) -> String {
    let [least, most] = extent(values);
    let digits = |end: f32| {
        if end.abs() < 0.01 * (most - least) { "0".to_owned() } else { format!("{end:.1e}") }
    };
    format!("{} to {}", digits(least), digits(most))
}

/// The rough extents of position, velocity and size, and whether they are tied, for a probe.
pub fn ranges_of(born: impl Fn(&mut Chance) -> Particle) -> (Vec<String>, bool) {
    let crowd = crowd(1, 6 * CROWD, born);
    let extents = QUANTITIES[..5].iter().map(|(_, measure)| rough(crowd.iter().map(measure)));
    (extents.collect(), tied(&crowd[..CROWD]).is_some())
}

/// Demands that values stay within a range, and use nearly all of it.
pub fn check_range(
    trial: &mut Trial,
    label: &str,
    [least, most]: [f32; 2],
    values: impl Iterator<Item = f32> + Clone,
) {
    let ([low, high], span) = (extent(values.clone()), most - least);
    let is_near = |gap: f32| (-1e-4..SLACK).contains(&(gap / span));
    let is_right = is_near(low - least) && is_near(most - high);
    let short = |end: f32| plain(format!("{end:.2e}").parse().unwrap_or(end));
    trial.expect(label, is_right, || {
        [
            format!("{} to {}", plain(least), plain(most)),
            format!("{} to {}", short(low), short(high)),
        ]
    });
    if is_right && values.into_iter().all(|value| ((value - least) / span - 0.5).abs() > SLACK) {
        let (least, most) = (plain(least), plain(most));
        let fault = format!(
            "wanted values everywhere from {least} to {most}, got no value near the middle"
        );
        trial.fault(label, fault);
    }
}

/// A row that gives the range of one quantity of the particles that `born` makes.
pub fn range_check<B: Fn(&mut Chance) -> Particle + Copy>(
    row: Row<'_>,
    born: B,
) -> Result<impl Fn(&mut Trial) + use<B>, InputError> {
    let (label, measure) =
        row.choice("quantity", &QUANTITIES.map(|quantity| (quantity.0, quantity)))?;
    let range = [row.number("want_least")?, row.number("want_most")?];
    if range[0] >= range[1] {
        return Err(row.error("`want_least` must be less than `want_most`"));
    }
    Ok(move |trial: &mut Trial| {
        trial.given(format!("{CROWD} new particles"));
        check_range(trial, label, range, crowd(1, CROWD, born).iter().map(measure));
    })
}

/// Two quantities that rise and fall together, as they do when one number is used for both.
pub fn tied(crowd: &[Particle]) -> Option<(&'static str, &'static str)> {
    let scores = |measure: Measure| {
        let mean = crowd.iter().map(measure).sum::<f32>() / crowd.len() as f32;
        let gaps: Vec<_> = crowd.iter().map(|particle| measure(particle) - mean).collect();
        let length = gaps.iter().map(|gap| gap * gap).sum::<f32>().sqrt();
        gaps.into_iter().map(|gap| gap / length).collect::<Vec<_>>()
    };
    let columns: Vec<_> =
        QUANTITIES[..5].iter().map(|&(name, measure)| (name, scores(measure))).collect();
    let mut pairs = columns
        .iter()
        .enumerate()
        .flat_map(|(at, one)| columns[at + 1..].iter().map(move |other| (one, other)));
    let correlation =
        |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    pairs
        .find(|(one, other)| correlation(&one.1, &other.1).abs() > 0.35)
        .map(|(one, other)| (one.0, other.0))
}

pub fn check_untied(trial: &mut Trial, crowd: &[Particle]) {
    if let Some((one, other)) = tied(crowd) {
        trial.fault(
            "dependence",
            format!("{one} and {other} depend on each other, but they must be sampled separately"),
        );
    }
}
