//! Numbers, vectors and lists, as the lessons write them.

use particle_model::Vec2;

/// A number as a person writes it: no `-0`, and no row of forty zeros.
pub fn plain(number: f32) -> String {
    match number.abs() {
        0.0 => "0".to_owned(),
        1e-5..1e9 => format!("{number}"),
        _ => format!("{number:e}"),
    }
}

/// A vector as the lessons write it: `(3, -4)`.
pub fn pair(vector: Vec2) -> String {
    tuple(&vector.to_array())
}

/// Numbers in a row, as [`pair`] writes two.
pub fn tuple(numbers: &[f32]) -> String {
    format!("({})", numbers.iter().map(|&number| plain(number)).collect::<Vec<_>>().join(", "))
}

/// `[a, b, 5 more, y, z]`: a long list is shown by its ends.
pub fn ends(mut members: Vec<String>) -> String {
    if let hidden @ 3.. = members.len().saturating_sub(4) {
        members.splice(2..2 + hidden, [format!("{hidden} more")]);
    }
    format!("[{}]", members.join(", "))
}
