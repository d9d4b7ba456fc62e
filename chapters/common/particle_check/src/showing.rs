//! Numbers, vectors and lists, as the lessons write them.

use std::fmt::Write;

use particle_model::Vec2;

/// A number as a person writes it: no `-0`, and no row of forty zeros.
pub fn plain(number: f32) -> String {
    let mut text = String::new();
    write_plain(&mut text, number);
    text
}

fn write_plain(text: &mut String, number: f32) {
    let written = match number.abs() {
        0.0 => write!(text, "0"),
        1e-5..1e9 => write!(text, "{number}"),
        _ => write!(text, "{number:e}"),
    };
    written.expect("a string takes any text");
}

/// A vector as the lessons write it: `(3, -4)`.
pub fn pair(vector: Vec2) -> String {
    tuple(&vector.to_array())
}

/// Numbers in a row, as [`pair`] writes two.
pub fn tuple(numbers: &[f32]) -> String {
    // One allocation, because the checks of some sections write thousands of these.
    let mut text = String::with_capacity(2 + 14 * numbers.len());
    text.push('(');
    for (index, &number) in numbers.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        write_plain(&mut text, number);
    }
    text + ")"
}

/// `[a, b, 5 more, y, z]`: a long list is shown by its ends.
pub fn ends(mut members: Vec<String>) -> String {
    if let hidden @ 3.. = members.len().saturating_sub(4) {
        members.splice(2..2 + hidden, [format!("{hidden} more")]);
    }
    format!("[{}]", members.join(", "))
}
