//! That each benchmark runs, and that its contenders agree. How fast they are is no test's business.

use serde_json::Value;

use crate::driver::{Display, folder, xtask};

#[test]
#[ignore = "builds the optimised sketch"]
fn the_benchmark_measures_five_stores_and_counts_no_allocation_in_the_pools() {
    let output = xtask(&folder(), "bench stores --solution --format json").output().unwrap();
    let report = &serde_json::from_slice::<Value>(&output.stdout).unwrap()[0];
    let column = |field: &str| {
        report["contenders"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one[field].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (&report["name"], column("name")),
        (&"stores".into(), ["boxed", "cloud", "slots", "swap", "retain"].map(Value::from).into())
    );
    let (allocations, times) = (column("allocations"), column("nanoseconds"));
    assert!(allocations[0].as_f64() >= Some(40.0) && allocations[1].as_f64() >= Some(1.0));
    assert_eq!([&allocations[2..4], &column("bytes")[2..4]].concat(), [0.0; 4]);
    assert_eq!(column("threads"), [1; 5]);
    let level = std::env::var("CARGO_PROFILE_SKETCH_OPT_LEVEL").unwrap_or("3".into());
    assert_eq!(report["terms"]["opt_level"], level);
    let ratio = times[0].as_f64().unwrap() / times[3].as_f64().unwrap();
    assert!((report["ratio"].as_f64().unwrap() / ratio - 1.0).abs() < 1e-9);
}

#[test]
#[ignore = "needs Xvfb, and builds the libraries"]
fn all_the_contenders_of_each_benchmark_give_the_same_results() {
    let all = [
        ("meshes", "brute cells sliced thread kiddo rstar"),
        ("threads", "one-core beside two-cores row-each"),
        ("world", "brute cells sliced thread sorted"),
        ("columns-vs-structs", "structs small-structs columns lanes lanes-tuned memory"),
        ("columns-vs-retain", "retain columns lanes lanes-tuned cores cores-tuned memory"),
        ("grid-vs-kiddo", "kiddo grid grid-tuned"),
        ("grid-vs-kiddo-clustered", "kiddo grid grid-tuned"),
        (
            "instances-vs-rectangles",
            "rectangles meshes instances instances-tuned meshes-frame instances-frame instances-frame-tuned",
        ),
        (
            "frame-vs-macroquad-particles",
            "macroquad-particles frame frame-tuned points points-tuned",
        ),
        (
            "effects-vs-macroquad-particles",
            "macroquad-particles effects macroquad-particles-frame effects-frame",
        ),
    ];
    let display = Display::start();
    for (name, contenders) in all {
        let words = format!("bench {name} --solution --count 4001 --format json");
        let output = xtask(&folder(), &words).env("DISPLAY", &display.name).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report = &serde_json::from_slice::<Value>(&output.stdout).unwrap()[0];
        let names = report["contenders"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["name"].as_str().unwrap());
        assert_eq!(
            (names.collect::<Vec<_>>().join(" "), &report["count"]),
            (contenders.to_owned(), &4001.into())
        );
        assert!(report["ratio"].as_f64() > Some(0.0));
    }
}

#[test]
#[ignore = "builds the libraries"]
fn without_a_display_a_benchmark_that_draws_is_skipped_with_a_notice() {
    let output = xtask(&folder(), "bench instances-vs-rectangles --solution --format json")
        .output()
        .unwrap();
    assert!(output.status.success());
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), Value::Array(Vec::new()));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("is skipped, because it draws: there is no display")
    );
}
