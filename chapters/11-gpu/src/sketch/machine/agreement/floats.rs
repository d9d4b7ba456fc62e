//! Single operations, with the errors that the section "Floating Point Accuracy" of WGSL allows.

use std::{f32::consts::PI, ops::Range};

use rand_xoshiro::{SplitMix64, rand_core::SeedableRng};

/// For each invocation: `a`, `b` and `c`, and then the vectors `u`, `v` and `w`.
pub const INPUTS: usize = 12;

pub struct Case {
    pub expression: &'static str,
    pub range: Range<f32>,
    /// From `a` and the result.
    pub error: fn(f32, f32) -> f32,
}

fn ulp(number: f32) -> f32 {
    number.abs().next_up() - number.abs()
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |expressions: &[&'static str], range: Range<f32>, error| {
        cases.extend(expressions.iter().map(|expression| Case {
            expression,
            range: range.clone(),
            error,
        }));
    };
    let exact = [
        "abs(a) * sign(b)",
        "floor(a) + 100.0 * ceil(b) + 10000.0 * trunc(c)",
        "round(floor(2.0 * a) / 2.0)",
        "clamp(a, min(b, c), max(b, c))",
        "step(a, b) + 2.0 * f32(a <= c) + 4.0 * f32(i32(a)) + 400.0 * f32(u32(b))",
        "select(u, v, u < w).y",
        "modf(a).whole + f32(frexp(b).exp) * 100.0",
        "ldexp(a, i32(b))",
        "faceForward(u, sign(v), sign(w)).z",
        "transpose(mat2x3f(u, v))[2].y",
        "unpack2x16float(pack2x16float(floor(u.xy))).y",
    ];
    add(&exact, -40.0..40.0, (|_, _| 0.0) as fn(f32, f32) -> f32);
    // Correctly rounded, in either direction.
    add(
        &["a + b", "a - b", "a * b", "fract(a)", "saturate(a)", "f32(bitcast<u32>(a))"],
        -9.0..9.0,
        |_, result| ulp(result),
    );
    // The interpreter's own rounding adds half a unit to these.
    add(&["a / b"], 0.1..90.0, |_, result| 3.0 * ulp(result));
    add(&["inverseSqrt(a)"], 0.01..900.0, |_, result| 3.0 * ulp(result));
    add(&["sqrt(a)"], 0.01..900.0, |_, result| 5.0 * ulp(result));
    add(&["exp(a)", "exp2(a)"], -9.0..9.0, |a, result| (4.0 + 2.0 * a.abs()) * ulp(result));
    add(&["log(a)", "log2(a)"], 0.5..2.0, |_, _| 2.0_f32.powi(-21) + ulp(1.0));
    add(&["sin(a)", "cos(a)"], -PI..PI, |_, _| 2.0_f32.powi(-11));
    add(&["atan(a)", "atan2(a, b)"], 0.1..9.0, |_, result| 4097.0 * ulp(result));
    // These inherit their errors from the operations above, on numbers near 1.
    let inherited = [
        "fma(a, b, c)",
        "mix(u, v, c).y",
        "smoothstep(0.25, 2.5, a)",
        "pow(a, b)",
        "(a + 8.0) % 16.0",
        "radians(a) + degrees(b) / 60.0",
        "dot(u, v)",
        "cross(u, v).x + cross(v, w).y + cross(w, u).z",
        "length(u) + distance(v, -w)",
        "normalize(u).z",
        "reflect(u, normalize(v)).y",
        "refract(normalize(u), -normalize(v), 0.5).x",
        "(mat3x3f(u, v, w) * u).y",
        "(u * mat2x3f(v, w)).y",
        "(mat2x3f(u, v) * mat3x2f(u.xy, v.xy, w.xy))[2].z",
        "(mat2x2f(u.xy, v.xy) * a - mat2x2f(w.xy, w.yz))[1].x",
        "determinant(mat4x4f(vec4f(u, a), vec4f(v, b), vec4f(w, c), vec4f(c, w)))",
        "unpack4x8unorm(bitcast<u32>(a)).y + unpack2x16snorm(bitcast<u32>(b)).x",
    ];
    add(&inherited, 0.5..2.0, |_, _| 64.0 * ulp(8.0));
    add(
        &[
            "tan(a)",
            "asin(a)",
            "acos(a)",
            "sinh(a) + cosh(b)",
            "tanh(a)",
            "asinh(a) + acosh(1.0 + b) + atanh(c)",
        ],
        0.1..0.8,
        |_, _| 2.0_f32.powi(-9),
    );
    cases
}

pub fn inputs(seed: u64, range: Range<f32>, invocations: usize) -> Vec<f32> {
    let mut random = SplitMix64::seed_from_u64(seed);
    let number = |_| range.start + (range.end - range.start) * particle_check::unit(&mut random);
    (0..INPUTS * invocations).map(number).collect()
}

pub fn shader(expression: &str) -> String {
    format!(
        "@group(0) @binding(0) var<storage, read> inputs: array<array<f32, {INPUTS}>>;
        @group(0) @binding(1) var<storage, read_write> outputs: array<f32>;
        @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {{
            let own = inputs[id.x];
            let a = own[0]; let b = own[1]; let c = own[2];
            let u = vec3f(own[3], own[4], own[5]);
            let v = vec3f(own[6], own[7], own[8]);
            let w = vec3f(own[9], own[10], own[11]);
            outputs[id.x] = {expression};
        }}"
    )
}
