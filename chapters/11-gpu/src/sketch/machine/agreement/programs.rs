//! Random kernels on integers, whose results do not depend on the order of their invocations.

use rand_xoshiro::{
    SplitMix64,
    rand_core::{Rng, SeedableRng},
};

const EDGES: [u32; 10] = [0, 1, 2, 31, 32, 33, 255, 0x7FFF_FFFF, 0x8000_0000, u32::MAX];
/// Each type of a struct's member, and how to make one from the `u32` at `#`.
const MEMBERS: [(&str, &str); 7] = [
    ("u32", "#"),
    ("vec2u", "vec2u(#, 2u)"),
    ("vec3u", "vec3u(3u, #, 4u)"),
    ("vec4i", "vec4i(i32(#))"),
    ("array<u32, 3>", "array(5u, 6u, #)"),
    ("array<vec3u, 2>", "array(vec3u(#), vec3u(7u))"),
    ("mat2x3f", "mat2x3f(vec3f(f32(# % 99u)), vec3f(8.0))"),
];
/// More than the largest struct has.
const RECORD_WORDS: usize = 48;
/// `#` is any `u32`.
const EXPRESSIONS: &[&str] = &[
    "(# + #)",
    "(# - #)",
    "(# * #)",
    "(# / #)",
    "(# % #)",
    "(# & #)",
    "(# | #)",
    "(# ^ #)",
    "(~#)",
    "(# << #)",
    "(# >> #)",
    "u32(i32(#) >> #)",
    "u32(-i32(#))",
    "u32(i32(#) / i32(#))",
    "u32(i32(#) % i32(#))",
    "u32(i32(#) * i32(#))",
    "u32(abs(i32(#)))",
    "u32(sign(i32(#)))",
    "min(#, #)",
    "u32(max(i32(#), i32(#)))",
    "clamp(#, # / 2u, 0x80000000u)",
    "select(#, #, ?)",
    "u32(?)",
    "countOneBits(#)",
    "countLeadingZeros(#)",
    "countTrailingZeros(#)",
    "reverseBits(#)",
    "firstLeadingBit(#)",
    "u32(firstLeadingBit(i32(#)))",
    "firstTrailingBit(#)",
    "extractBits(#, # % 40u, # % 40u)",
    "u32(extractBits(i32(#), # % 40u, # % 40u))",
    "insertBits(#, #, # % 40u, # % 40u)",
    "dot(vec2u(#, #), vec2u(#))",
    "dot4U8Packed(#, #)",
    "u32(dot4I8Packed(#, #))",
    "pack4xU8Clamp(vec4u(# % 400u))",
    "pack4xI8Clamp(unpack4xI8(#).wzyx * 2)",
    "(vec3u(#, #, 9u).zxy * #)[# % 3u]",
    "array(#, #, 11u)[# % 3u]",
    "cells[# % 4u]",
    "stir(#, #)",
    "u32(f32(# % 65536u) * 0.25)",
];
const CONDITIONS: &[&str] = &[
    "(# < #)",
    "(i32(#) >= i32(#))",
    "(# % 4u == # % 4u)",
    "(? && ?)",
    "(? || ?)",
    "(!?)",
    "any(vec2u(#, #) > vec2u(#))",
    "all(vec2u(#, #) != vec2u(#))",
];
/// `@` is a block. No pointer to an element is passed to a function, because wgpu 31 panics on that.
const STATEMENTS: &[&str] = &[
    "a = #;",
    "b ^= #;",
    "c += #;",
    "cells[a % 4u] = #;",
    "pair.y *= #; b += pair.y;",
    "bump(&c, #);",
    "atomicAdd(&out.sum, #);",
    "atomicXor(&out.bits, #);",
    "atomicMin(&out.least, i32(#));",
    "if ? @ else @",
    "if ? @",
    "for (var n = # % 4u; n > 0u; n--) { var fresh: u32; fresh += n; a += fresh; if ? { continue; } @ if ? { break; } }",
    "{ var n = 0u; loop { @ continuing { n++; break if n > a % 3u; } } }",
    "switch # % 5u { case 0u, 3u: @ case 1u: { if ? { break; } @ } default: @ }",
];
const SIMPLE_STATEMENTS: usize = 9;

pub struct Program {
    pub text: String,
    pub inputs: Vec<u32>,
    /// In words.
    pub outputs: usize,
}

/// `PROGRAMS=1000` tries more.
pub fn count() -> u64 {
    std::env::var("PROGRAMS").map_or(40, |count| count.parse().unwrap())
}

struct Writer(SplitMix64);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    /// Every leaf is a variable, so that no compiler can compute a part in advance and refuse it.
    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let part = |mark: char| {
            let pattern = match (mark, depth) {
                ('#', 0) => self.pick(&["a", "b", "c", "own.x", "own.y", "own.z", "local"]),
                ('#', _) => self.pick(EXPRESSIONS),
                ('?', 0) => self.pick(&["(a < b)", "(own.x % 2u == 0u)"]),
                ('?', _) => self.pick(CONDITIONS),
                ('@', 0) => &format!("{{ {} }}", self.pick(&STATEMENTS[..SIMPLE_STATEMENTS])),
                ('@', _) => &format!("{{ {} {} }}", self.pick(STATEMENTS), self.pick(STATEMENTS)),
                _ => return mark.to_string(),
            };
            self.fill(pattern, depth.saturating_sub(1))
        };
        pattern.chars().map(part).collect()
    }
}

pub fn generate(seed: u64, invocations: usize) -> Program {
    let mut writer = Writer(SplitMix64::seed_from_u64(seed));
    let members: Vec<_> = (0..4).map(|_| writer.pick(&MEMBERS)).collect();
    let declared: String =
        (0..).zip(&members).map(|(at, (ty, _))| format!("m{at}: {ty}, ")).collect();
    let made: String = members.iter().map(|(_, value)| writer.fill(value, 2) + ", ").collect();
    let (size, distance) = (writer.pick(&[32, 64, 128]), writer.pick(&[1, 5, 31]));
    let [first, second] = [(); 2].map(|()| writer.fill("@\n@\n@", 3).replace('\n', "\n    "));
    let text = format!(
        "struct Record {{ {declared} total: u32 }}
struct Out {{ sum: atomic<u32>, bits: atomic<u32>, least: atomic<i32>, records: array<Record> }}
@group(0) @binding(0) var<storage, read> inputs: array<vec3u>;
@group(0) @binding(1) var<storage, read_write> out: Out;
var<workgroup> board: array<vec2u, {size}>;
var<workgroup> tally: atomic<u32>;
var<private> pair = vec2u(1u, 3u);
fn bump(target_: ptr<function, u32>, by: u32) {{ *target_ = *target_ * 3u + by; }}
fn stir(one: u32, other: u32) -> u32 {{ if one > other {{ return one - other; }} return one ^ 5u; }}
@compute @workgroup_size({size})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) local: u32,
        @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {{
    let own = inputs[id.x];
    var a = own.x; var b = own.y; var c = own.z + group.x * groups.x; var cells: array<u32, 4>;
    {first}
    board[local] = vec2u(a, b);
    atomicAdd(&tally, c);
    workgroupBarrier();
    a += board[(local + {distance}u) % {size}u].y + atomicLoad(&tally);
    {second}
    let total = a + 3u * b + 5u * c + dot(vec4u(cells[0], cells[1], cells[2], cells[3]), vec4u(7u, 11u, 13u, 17u));
    out.records[id.x] = Record({made} total + arrayLength(&out.records));
}}"
    );
    let input = |_| {
        let choices = [writer.pick(&EDGES), writer.0.next_u32(), writer.0.next_u32() % 100];
        writer.pick(&choices)
    };
    Program {
        text,
        inputs: (0..4 * invocations).map(input).collect(),
        outputs: RECORD_WORDS * invocations,
    }
}
