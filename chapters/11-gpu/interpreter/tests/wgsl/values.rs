use particle_shader::{Module, Order, Run};

use crate::{run, shader};

const ALONE: Run = Run::Checked(Order::Forward);
/// So that naga computes nothing in advance.
const HIDDEN: &str = "
    fn u(a: u32) -> u32 { return a; }
    fn i(a: i32) -> i32 { return a; }
    fn f(a: f32) -> f32 { return a; }";

#[test]
fn the_edge_cases_of_arithmetic_are_as_specified() {
    for fact in [
        "u(7u) / u(0u) == 7u && u(7u) % u(0u) == 0u",
        "i(-2147483648) / i(-1) == i(-2147483648) && i(-2147483648) % i(-1) == 0",
        "i(-7) / i(2) == -3 && i(-7) % i(2) == -1 && f(-7.5) % f(2.0) == -1.5",
        "u(4294967295u) + u(2u) == 1u && u(1u) - u(2u) == 4294967295u",
        "(u(1u) << u(33u)) == 2u && (i(-8) >> u(1u)) == -4 && (u(0x80000000u) >> u(31u)) == 1u",
        "abs(i(-2147483648)) == i(-2147483648) && -i(-2147483648) == i(-2147483648)",
        "u32(f(-3.0)) == 0u && u32(f(1e20)) == 4294967040u && i32(f(1e20)) == 2147483520",
        "i32(f(-2.9)) == -2 && u32(i(-1)) == 4294967295u && bool(f(0.5)) && f32(u(1u) > 0u) == 1.0",
        "round(f(2.5)) == 2.0 && round(f(3.5)) == 4.0 && fract(f(-0.25)) == 0.75",
        "sign(f(0.0)) == 0.0 && step(f(1.0), f(1.0)) == 1.0 && clamp(i(5), i(9), i(2)) == 2",
        "firstLeadingBit(i(-1)) == -1 && firstLeadingBit(i(-8)) == 2 && firstTrailingBit(u(0u)) == 4294967295u",
        "extractBits(i(0xF0), 4u, u(4u)) == -1 && extractBits(u(0xF0000000u), u(28u), u(9u)) == 15u",
        "insertBits(u(0xFFFFu), 0u, u(4u), 8u) == 0xF00Fu && insertBits(u(1u), 7u, u(0u), 32u) == 7u",
        "pack4x8unorm(vec4f(f(1.0), 0.5, -1.0, 9.0)) == 0xFF0080FFu && unpack4x8snorm(u(0x80u)).x == -1.0",
        "modf(f(-1.5)).whole == -1.0 && frexp(f(12.0)).exp == 4 && ldexp(f(0.75), 4) == 12.0",
        "all(mat2x2f(f(1.0), 2.0, 3.0, 4.0) * vec2f(1.0, 10.0) == vec2f(31.0, 42.0))",
        "all(vec2f(1.0, 10.0) * mat2x2f(f(1.0), 2.0, 3.0, 4.0) == vec2f(21.0, 43.0))",
        "determinant(mat3x3f(f(2.0), 0.0, 1.0, 1.0, 3.0, 0.0, 0.0, 1.0, 4.0)) == 25.0",
        "transpose(mat2x3f(f(1.0), 2.0, 3.0, 4.0, 5.0, 6.0))[2].y == 6.0",
        "all(cross(vec3f(f(1.0), 0.0, 0.0), vec3f(0.0, 1.0, 0.0)) == vec3f(0.0, 0.0, 1.0))",
    ] {
        let out = run(&shader(HIDDEN, 1, &format!("out[0] = u32({fact});")), 1, ALONE);
        assert_eq!(out.unwrap()[0], 1, "{fact}");
    }
}

#[test]
fn variables_calls_and_jumps_are_as_specified() {
    let declarations = "
        var<private> calls = 10u;
        fn next() -> u32 { calls++; return calls; }
        fn swap(a: ptr<function, u32>, b: ptr<function, u32>) { let was = *a; *a = *b; *b = was; }
        fn first_above(least: u32) -> u32 { for (var n = 0u; ; n += 3u) { if n > least { return n; } } return 0u; }";
    for (body, wanted) in [
        ("var a = 1u; let copy = a; a = 5u; out[0] = copy;", 1),
        ("for (var n = 0; n < 3; n++) { var fresh: u32; fresh++; out[0] += fresh; }", 3),
        (
            "var a = array(1u, 2u); var b = 9u; swap(&a[id.x + 1u], &b); out[0] = 10u * a[1] + b;",
            92,
        ),
        ("if id.x > 0u && next() > 0u { } out[0] = next() * 100u + next();", 1112),
        ("out[0] = first_above(4u) + first_above(0u);", 9),
        (
            "for (var n = 0u; n < 5u; n++) { switch n { case 1u, 2u: { continue; } case 3u: { break; } default: { out[0] += 10u; } } out[0]++; }",
            23,
        ),
        ("var n = 0u; loop { n++; continuing { out[0] += n; break if n == 4u; } }", 10),
        ("let table = array(vec2u(1u, 2u), vec2u(3u, 4u)); out[0] = table[id.x + 1u][id.x];", 3),
        ("let later = &out[99u + id.x]; out[0] = arrayLength(&out);", 8),
    ] {
        assert_eq!(run(&shader(declarations, 1, body), 1, ALONE).unwrap()[0], wanted, "{body}");
    }
}

/// The example of the specification's section "Structure Member Layout".
#[test]
fn a_struct_is_laid_out_as_specified() {
    let text = "
        struct A { u: f32, v: f32, w: vec2f, x: f32 }
        struct B { a: vec2f, b: vec3f, c: f32, d: f32, e: A, f: vec3f, g: array<A, 3>, h: i32 }
        @group(0) @binding(0) var<storage, read_write> all: array<B>;
        @compute @workgroup_size(1) fn main() { var own = all[0]; own.g[2].x = 1.0; all[1] = own; }";
    let module = Module::read("test.wgsl", text).unwrap();
    let layout = module.layout(0).unwrap();
    let offsets: Vec<_> = layout.members.iter().map(|member| member.offset).collect();
    assert_eq!(
        (layout.size, layout.alignment, offsets),
        (160, 16, vec![0, 16, 28, 32, 40, 64, 80, 152])
    );
    let mut words = [[7; 40], [0; 40]].concat();
    module.dispatch("main", 1, &mut [&mut words], ALONE).unwrap();
    // The padding is not written.
    assert_eq!(words[40..45], [7, 7, 0, 0, 7]);
    assert_eq!(words[40 + (80 + 2 * 24 + 16) / 4], 1.0_f32.to_bits());
}
