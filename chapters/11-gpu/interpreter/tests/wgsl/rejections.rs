use particle_shader::{Module, Rejection};

use crate::shader;

const GIVEN: &str = "
    struct Pair { both: array<f32, 2>, age: f32 }
    var<private> pair: Pair;
    var<workgroup> counter: atomic<u32>;
    var<workgroup> plain: u32;";

fn rejection(text: &str) -> Rejection {
    Module::read("test.wgsl", text).err().unwrap_or_else(|| panic!("it accepts {text:.300}"))
}

#[test]
fn a_rust_programmers_errors_are_explained() {
    for (body, advice) in [
        ("let mut a = 1;", "Use `var`"),
        ("let own = pair; own.age = 1.0;", "cannot change"),
        ("let a = id.x as f32;", "no `as`"),
        ("} fn twice(a: f32) -> f32 { a * 2.0", "`return value;`"),
        ("} fn twice(a: f32) -> f32 { let b = a;", "`return value;`"),
        ("let a = if id.x > 0u { 1 } else { 2 };", "select("),
        ("for n in 0..4 { }", "no ranges"),
        ("match id.x { }", "no `match`"),
        ("let a = pair.age.min(1.0);", "no methods"),
        ("let a = id.x.wrapping_mul(3u);", "always wrap"),
        ("let a = out.len();", "arrayLength"),
        ("let a: usize = 1;", "no `usize`"),
        ("let a = Pair { age: 1.0 };", "like a function call"),
        ("let a = [1.0, 2.0];", "array(1.0"),
        ("} struct More { a: [f32; 2]", "array<f32, 2>"),
        ("let a = &mut plain;", "no `&mut`"),
        ("println!(\"{}\", id.x);", "cannot print"),
        ("let a = u32::MAX;", "no paths"),
        ("let a = 1u32;", "one letter"),
        ("let a = 16_777_216.0;", "cannot contain `_`"),
        ("let a = 1; let a = 2;", "twice"),
        ("let a = 1 let b = 2;", "needs a `;`"),
        ("let a = 1；", "not ASCII"),
        ("let a = id.x * pair.age;", "`f32(value)`"),
        ("var n = 0; if n < id.x { }", "write `0u`"),
        ("if id >= 3u { }", "`id.x`"),
        ("if vec2f(pair.age) < vec2f(1.0) { }", "`all(...)`"),
        ("let a = pair.both.x;", "not a vector"),
        ("pair.both = vec2f(pair.age);", "not a vector"),
        ("counter += 1u;", "atomicAdd(&counter"),
        ("atomicAdd(&plain, 1u);", "`atomic<u32>`"),
    ] {
        let Rejection { text, advice: given, line, is_limit } = rejection(&shader(GIVEN, 1, body));
        assert!(given.as_ref().is_some_and(|given| given.contains(advice)), "{text}\n{given:?}");
        assert!(line == Some(5) && !is_limit && !text.contains("Scalar"), "{text}");
    }
}

#[test]
fn an_error_shows_its_line_in_the_shaders_own_terms() {
    assert_eq!(
        rejection("// é\nfn f(é: u32, b: f32) { _ = é * b; }").text,
        "error: this operator cannot combine `u32` with `f32`
 --> test.wgsl:2:28
  |
2 | fn f(é: u32, b: f32) { _ = é * b; }
  |                            ^^^^^"
    );
}

#[test]
fn what_is_not_supported_is_the_workbooks_limit() {
    for (declarations, body) in [
        ("", "out[0] = subgroupAdd(1u);"),
        ("", "let a = u64(id.x);"),
        ("override SIZE = 4u;", ""),
        ("@group(0) @binding(1) var picture: texture_2d<f32>;", ""),
        ("const ONE = bitcast<f32>(0x3f800000u);", ""),
    ] {
        let Rejection { text, is_limit, .. } = rejection(&shader(declarations, 1, body));
        assert!(is_limit && text.starts_with("limit: the workbook cannot run"), "{text}");
    }
    assert!(rejection("enable f16; fn f() { var a = 1.0h; }").is_limit);
}

#[test]
fn a_huge_or_deeply_nested_shader_is_refused() {
    let chain =
        |link: &dyn Fn(u32) -> String, links: u32| (1..=links).map(link).collect::<String>();
    for (declarations, body) in [
        (String::new(), "out[0]++;".repeat(10_000)),
        (String::new(), format!("out[0] = {}1u{};", "(".repeat(5_000), ")".repeat(5_000))),
        (String::new(), format!("out[0] = id.x{};", "+id.x".repeat(5_000))),
        (String::new(), format!("out[0] = id{};", "._a".repeat(5_000))),
        (String::new(), format!("if true {{ }}{}", " else if true { }".repeat(2_000))),
        (String::new(), "var big: array<array<u32, 9000>, 9000>;".to_owned()),
        ("var<workgroup> big: array<vec3f, 1300>;".to_owned(), "big[0].x = 1.0;".to_owned()),
        (
            format!(
                "const a0 = 1u; {}",
                chain(&|n| format!("const a{n} = array(a{0}, a{0});", n - 1), 28)
            ),
            String::new(),
        ),
        (
            format!(
                "struct S0 {{ a: u32 }} {}",
                chain(&|n| format!("struct S{n} {{ a: S{0}, b: S{0} }}", n - 1), 28)
            ),
            String::new(),
        ),
        (
            format!(
                "fn f0() {{ }} {}",
                chain(&|n| format!("fn f{n}() {{ f{0}(); f{0}(); }}", n - 1), 40)
            ),
            String::new(),
        ),
        (
            format!(
                "fn f0() {{ }} {}",
                chain(&|n| format!("fn f{n}() {{ f{}(); }}", n - 1), 1_000)
            ),
            String::new(),
        ),
    ] {
        let Rejection { text, is_limit, .. } = rejection(&shader(&declarations, 1, &body));
        assert!(is_limit && text.len() < 600, "{text}");
    }
    assert!(rejection(&shader("", 512, "")).is_limit);
}

#[test]
fn comments_count_for_no_limit() {
    let comments = format!("// {}\n/* /* {} */ */", "-(".repeat(500), "else ".repeat(500));
    assert!(Module::read("test.wgsl", &shader("", 1, &comments)).is_ok());
}
