//! Names and numbers, as people write them.

/// The candidate that `typo` most probably meant, if any is close.
pub fn closest<'a>(typo: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    candidates
        .into_iter()
        .map(|candidate| (strsim::normalized_damerau_levenshtein(typo, candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// A column or key as programs spell it: `Drag rate` and `drag-rate` become `drag_rate`.
pub fn plain_name(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// `value` if it lies in `range`, otherwise what is wrong with it.
pub fn within(value: f64, range: &std::ops::RangeInclusive<f64>) -> Result<f64, String> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(format!("must be from {} to {}", range.start(), range.end()))
    }
}

/// `value` as a count in `range`, so that `3.0` reads as 3.
pub fn whole(value: f64, range: &std::ops::RangeInclusive<u32>) -> Result<u32, String> {
    let (least, most) = (*range.start(), *range.end());
    if value.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(&value) {
        Ok(value as u32)
    } else {
        Err(format!("must be a whole number from {least} to {most}"))
    }
}

/// What goes with `name`, in any letter case.
pub fn chosen<T: Copy>(name: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(choice, _)| choice.eq_ignore_ascii_case(name.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(choice, _)| *choice).collect();
        format!("must be one of {}", names.join(", "))
    })
}

/// A count as the lessons write it: `24,576`.
///
/// ```
/// let written = [0, 999, 1_000, 12_005_040].map(particle_formats::thousands);
/// assert_eq!(written, ["0", "999", "1,000", "12,005,040"]);
/// ```
pub fn thousands(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        high => format!("{},{:03}", thousands(high), count % 1000),
    }
}
