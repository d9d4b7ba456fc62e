use particle_shader::{Fault, Order, Run};

use crate::{ORDERS, run, shader};

const SHARED: &str = "
    var<workgroup> sums: array<u32, 4>;
    var<workgroup> pair: vec2u;
    @group(0) @binding(1) var<storage, read_write> counter: atomic<u32>;";

/// The same in every order.
fn fault_of(workgroups: u32, body: &str) -> Option<&'static str> {
    let text = shader(SHARED, 4, body);
    let kinds = ORDERS
        .map(|order| run(&text, workgroups, Run::Checked(order)).err().map(|fault| fault.kind()));
    assert_eq!(kinds, [kinds[0]; 5], "{body}");
    kinds[0]
}

#[test]
fn a_race_is_found_in_every_order() {
    for (workgroups, body) in [
        (1, "out[0] = 1u;"),
        (1, "sums[local] = 1u; out[local] = sums[3u - local];"),
        (1, "let seen = sums[0]; if local == 3u { sums[0] = 1u; }"),
        (1, "let seen = sums[0]; if local == 0u { sums[0] = 1u; }"),
        // Each barrier orders only its own kind of memory, and only one workgroup.
        (1, "out[local] = 1u; workgroupBarrier(); sums[local] = out[3u - local];"),
        (1, "sums[local] = 1u; storageBarrier(); out[local] = sums[3u - local];"),
        (2, "let seen = out[0]; storageBarrier(); if id.x == 7u { out[0] = 1u; }"),
        (2, "let seen = out[0]; storageBarrier(); if id.x == 0u { out[0] = 1u; }"),
        // An atomic orders nothing else.
        (1, "out[local] = 1u; if atomicAdd(&counter, 1u) == 3u { out[7] = out[0] + out[1]; }"),
        (1, "if local < 2u { pair[local] = 1u; }"),
    ] {
        assert_eq!(fault_of(workgroups, body), Some("data race"), "{body}");
    }
}

#[test]
fn code_without_a_race_is_not_accused() {
    for (workgroups, body) in [
        (2, "sums[local] = id.x; workgroupBarrier(); out[id.x] = sums[3u - local];"),
        (1, "out[local] = 1u; storageBarrier(); out[4u + local] = out[3u - local];"),
        (1, "let seen = sums[0]; workgroupBarrier(); if local == 3u { sums[0] = 1u; }"),
        (2, "out[atomicAdd(&counter, 1u)] = id.x;"),
        (2, "if id.x > 0u { out[id.x] = out[0]; out[id.x]++; }"),
        (
            2,
            "if local == 0u { sums[0] = 5u; } out[id.x] = workgroupUniformLoad(&sums[0]); if local == 1u { sums[0] = 6u; }",
        ),
        (2, "if id.x / 4u == 1u { return; } workgroupBarrier();"),
        (1, "for (var n = 0u; n < local; n++) { if n == 1u { break; } } workgroupBarrier();"),
    ] {
        assert_eq!(fault_of(workgroups, body), None, "{body}");
    }
}

#[test]
fn the_other_faults_are_found_in_every_order() {
    for (kind, body) in [
        ("barrier", "if local == 3u { return; } workgroupBarrier();"),
        ("barrier", "if local < 2u { workgroupBarrier(); } else { workgroupBarrier(); }"),
        ("barrier", "for (var n = 0u; n < 2u; n++) { if n == local % 2u { workgroupBarrier(); } }"),
        ("out of bounds", "out[5u + local] = 1u;"),
        ("out of bounds", "out[local] = sums[local + 1u];"),
        ("out of bounds", "let own = array(1u, 2u); out[local] = own[i32(local) - 1];"),
        ("loop", "for (var n = 0u; n < 4u; n *= 2u) { }"),
        ("loop", "for (var n = 3u; n >= 0u; n--) { workgroupBarrier(); }"),
        ("loop", "while atomicLoad(&counter) == 0u { }"),
    ] {
        assert_eq!(fault_of(1, body), Some(kind), "{body}");
    }
}

fn said(workgroups: u32, body: &str) -> String {
    let fault =
        run(&shader(SHARED, 4, body), workgroups, Run::Checked(Order::Forward)).unwrap_err();
    fault.lines().iter().map(|(label, text)| format!("{label}|{text}\n")).collect()
}

#[test]
fn a_fault_names_its_lines_its_invocations_and_its_element() {
    assert_eq!(
        said(2, "sums[local] = 1u;\nif id.x == 6u { out[0] = sums[1]; }"),
        "data race|two invocations use sums[1]. No workgroupBarrier() is between them, so either may be first
line 5|invocation 5 writes sums[1]
line 6|invocation 6 reads sums[1]
|R read, W wrote  [0]  [1]  [2]  [3]
|invocation 5       .    W    .    .
|invocation 6       .    R    W    .
|                        ^
"
    );
    assert!(said(1, "out[i32(local) - 1] = 1u;").ends_with("line 5|invocation 0 writes out[-1]\n"));
    let outer = "loop {\nfor (var n = 0; n < 50; n++) { }\n}";
    assert!(said(1, outer).ends_with("line 5|invocation 0 is still in this loop\n"));
}

#[test]
fn the_orders_differ_and_a_seed_repeats_its_order() {
    let text = shader(SHARED, 4, "out[atomicAdd(&counter, 1u)] = id.x;");
    let [forward, backward, _, one, other] =
        ORDERS.map(|order| run(&text, 2, Run::Checked(order)).unwrap());
    assert_eq!((forward, backward), ([0, 1, 2, 3, 4, 5, 6, 7], [7, 6, 5, 4, 3, 2, 1, 0]));
    assert!(one != other && one != forward);
    assert_eq!(run(&text, 2, Run::Checked(Order::Shuffled(0))), Ok(one));
}

#[test]
fn a_weak_exchange_may_fail_for_no_reason() {
    let body = "for (var n = 0u; n < 40u; n++) { out[0] += u32(atomicCompareExchangeWeak(&counter, 0u, 0u).exchanged); }";
    let exchanges = |order| run(&shader(SHARED, 1, body), 1, Run::Checked(order)).unwrap()[0];
    assert_eq!(exchanges(Order::Forward), 40);
    assert!((1..40).contains(&exchanges(Order::Shuffled(0))));
}

#[test]
fn unchecked_a_fault_only_spoils_the_results() {
    let unchecked = |body| run(&shader(SHARED, 4, body), 1, Run::Unchecked(Order::Together));
    assert_eq!(unchecked("out[0] += 1u;").unwrap()[0], 1);
    assert_eq!(unchecked("out[50] = 9u;").unwrap()[7], 9);
    assert!(matches!(unchecked("loop { }"), Err(Fault::Endless { .. })));
}
