//! Smooth noise, for the wind and for the textures.

use particle_model::{Vec2, vec2};

/// The pattern repeats after so many cells, so a time can be wrapped without a jump.
pub const PERIOD: i32 = 256;

fn corner(x: i32, y: i32) -> f32 {
    let cell = (x & (PERIOD - 1)) as u32 | ((y & (PERIOD - 1)) as u32) << 16;
    let mixed = cell.wrapping_add(0x51ED).wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 13).wrapping_mul(0xC2B2_AE35) >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// The usual `floor` is a slow call on most targets.
fn floor(number: f32) -> f32 {
    // From 2²³ on, every `f32` is whole.
    let whole = if number.abs() < (1 << 23) as f32 { number as i32 as f32 } else { number };
    if whole > number { whole - 1.0 } else { whole }
}

/// Value noise: a height from -1 to 1, and its exact gradient.
pub fn noise(point: Vec2) -> (f32, Vec2) {
    let cell = point.map(floor);
    let (x, y, t) = (cell.x as i32, cell.y as i32, point - cell);
    let (right, down) = (x.wrapping_add(1), y.wrapping_add(1));
    let [a, b, c, d] = [corner(x, y), corner(right, y), corner(x, down), corner(right, down)];
    let (eased, ease_slope) = (t * t * (3.0 - 2.0 * t), 6.0 * t * (1.0 - t));
    let twist = a - b - c + d;
    let slope = vec2(b - a + twist * eased.y, c - a + twist * eased.x);
    (a + slope.x * eased.x + (c - a) * eased.y, slope * ease_slope)
}

/// Noise with finer detail, from about -1 to 1.
pub fn billows(point: Vec2) -> f32 {
    let turn = vec2(0.8, 0.6) * 2.1;
    let finer = turn.rotate(point) + 17.3;
    0.65 * noise(point).0 + 0.35 * noise(finer).0 + 0.16 * noise(turn.rotate(finer)).0
}

/// A wind with a length of about 1, in which nothing gathers or thins out. It is the sum of two
/// patterns that `drift` moves in different directions.
pub fn swirl(point: Vec2, drift: f32) -> Vec2 {
    let turn = vec2(0.6, 0.8);
    let one = noise(point + vec2(0.0, drift)).1;
    let other = noise(turn.rotate(point) + vec2(drift, 40.5)).1;
    (one + vec2(turn.x, -turn.y).rotate(other)).perp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_floor_is_the_usual_one() {
        for number in [0.0, 0.4, 1.0, 255.99, 8_388_607.5, 3e9, f32::MAX] {
            assert_eq!([floor(number), floor(-number)], [number.floor(), (-number).floor()]);
        }
    }

    #[test]
    fn the_wind_has_no_sources_and_a_length_of_about_one() {
        let points = (0..2000).map(|index| vec2(index as f32 * 0.0173, index as f32 * -0.0291));
        let (mut length, mut outflow) = (0.0, 0.0);
        for point in points {
            let change = |axis: Vec2| {
                (swirl(point + axis * 0.002, 3.3) - swirl(point - axis * 0.002, 3.3)).dot(axis)
            };
            outflow += ((change(Vec2::X) + change(Vec2::Y)) / 0.004).abs() / 2000.0;
            length += swirl(point, 3.3).length() / 2000.0;
        }
        assert!(outflow < 0.02 && (0.8..1.5).contains(&length), "{outflow} {length}");
    }

    #[test]
    fn the_wind_does_not_jump_when_its_drift_is_wrapped() {
        let point = vec2(1.3, -2.6);
        assert!(swirl(point, 0.0).abs_diff_eq(swirl(point, PERIOD as f32), 1e-3));
    }
}
