//! What single chapters add: scenes, images, batches, Space, the camera and the benchmarks.

use std::fs;

use serde_json::Value;

use crate::driver::{Window, are_alike, assert_alike, dumped, folder, xtask};

const SMOKE: &str = "
    position = [200, 420]
    position_jitter = [30, 4]
    spawn_rate = 90
    lifetime = 3
    initial_velocity = [10, -90]
    velocity_jitter = [12, 8]
    gravity = [60, -10]
    drag = 0.1
    start_size = 3
    end_size = 30
    start_color = '#C0C0C0C0'
    end_color = '#50505000'
    max_particles = 120
    seed = 9
";

#[test]
#[ignore = "needs Xvfb"]
fn all_fourteen_inputs_reload_and_no_bad_edit_loses_them() {
    let folder = folder();
    let scene = folder.path().join("scene.toml");
    fs::write(&scene, SMOKE).unwrap();
    let name = folder.path().file_name().unwrap().display().to_string();
    let smoke = dumped(&format!("fountain --solution --warmup 90 --scene ../{name}/scene.toml"));
    fs::write(&scene, "").unwrap();

    let window = Window::open("fountain --solution --warmup 90 --scene scene.toml", folder);
    window.press("p");
    let replay = || {
        window.press("r period");
        window.save()
    };
    let published = replay();
    assert_eq!((published.step, published.live), (91, 606));
    assert_alike(&published.picture, &dumped("fountain --solution --warmup 90"));
    fs::write(&scene, SMOKE).unwrap();
    assert!((0..100).any(|_| are_alike(&replay().picture, &smoke)));
    for (key, value) in [
        ("lifetime", "-1"),
        ("drag", "2"),
        ("end_size", "nan"),
        ("sede", "1"),
        ("max_particles", "1e9"),
    ] {
        fs::write(&scene, format!("{key} = {value}")).unwrap();
        assert!(window.hear("note: scene.toml:1: ").starts_with(&format!("`{key}` ")));
        assert_eq!(replay().live, 120);
    }
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn fields_and_maps_look_as_they_do_in_a_dump_and_the_pointer_steers_a_weather() {
    for words in
        ["weather --solution --warmup 120", "pools --solution --leak --weather all --warmup 120"]
    {
        let window = Window::open(words, folder());
        window.press("p r period");
        let unsteered = window.save().picture;
        assert_alike(&unsteered, &dumped(words));
        window.press("r");
        window.point_at(800, 200);
        window.press("period");
        let steered = window.save();
        assert!(steered.origin == (800, 200) && steered.picture != unsteered);
        assert_eq!(window.resize(200, 700).picture.width(), 200);
        window.leave();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn space_goes_through_the_four_modes() {
    let window = Window::open("batches --solution", folder());
    window.press("p r");
    for mode in ["rain", "snow", "confetti", "fireworks", "rain"] {
        assert_alike(
            &window.save().picture,
            &dumped(&format!("batches --solution --steps 0 --mode {mode}")),
        );
        window.press("space");
    }
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn of_a_hundred_thousand_none_is_missing() {
    let window = Window::open("batches --solution --count 100000", folder());
    window.press("p r");
    let shown = window.save().picture;
    window.leave();
    assert_alike(&shown, &dumped("batches --solution --steps 0 --count 100000"));
    // The comparison is fine enough to miss the last of the ten draw calls.
    assert!(!are_alike(&shown, &dumped("batches --solution --steps 0 --count 90000")));
}

#[test]
#[ignore = "builds the optimised sketch"]
fn the_benchmark_measures_four_stores_and_counts_no_allocation_in_the_pools() {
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
        (&"stores".into(), ["boxed", "cloud", "slots", "swap"].map(Value::from).into())
    );
    let (allocations, times) = (column("allocations"), column("nanoseconds"));
    assert!(allocations[0].as_f64() >= Some(40.0) && allocations[1].as_f64() >= Some(1.0));
    assert_eq!([&allocations[2..], &column("bytes")[2..]].concat(), [0.0; 4]);
    let ratio = times[0].as_f64().unwrap() / times[3].as_f64().unwrap();
    assert!((report["ratio"].as_f64().unwrap() / ratio - 1.0).abs() < 1e-9);
}

#[test]
#[ignore = "needs Xvfb"]
fn space_goes_through_the_four_methods_and_the_pointer_picks_a_search() {
    let window = Window::open("neighbours --solution --count 200 --warmup 20", folder());
    window.press("p r");
    for mesh in ["cells", "sliced", "thread", "brute"] {
        let dump = dumped(&format!("neighbours --solution --count 200 --steps 20 --mesh {mesh}"));
        assert_alike(&window.save().picture, &dump);
        window.press("space");
    }
    let before = window.save().picture;
    window.point_at(500, 100);
    let after = window.save();
    assert!(after.origin == (500, 100) && after.picture != before);
    window.leave();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_large_world_pans_and_zooms_while_a_thread_keeps_its_mesh() {
    let words = "clumps --solution --mesh thread --warmup 400";
    let window = Window::open(&format!("{words} --zoom 1"), folder());
    window.press("p r period");
    let start = window.save();
    assert_eq!((start.step, start.origin), (401, (2560, 1440)));
    assert_alike(&start.picture, &dumped(&format!("{words} --zoom 1")));

    window.point_at(480, 300);
    window.xdotool("mousedown 1 mousemove_relative 100 40 mouseup 1 mousemove_relative 9 9");
    assert_eq!(window.save().origin, (2460, 1400));
    window.press("Right");
    assert!(window.save().origin.0 > 2460);
    window.xdotool("click --repeat 4 --delay 1 5");
    window.press("minus minus minus minus");
    assert_alike(&window.save().picture, &dumped(&format!("{words} --zoom 0")));
    window.leave();
}

#[test]
#[ignore = "builds the optimised sketch and the libraries"]
fn every_contender_of_the_mesh_benchmarks_gives_the_same_results() {
    let all = [
        ("meshes", "brute cells sliced thread kiddo rstar"),
        ("threads", "one-core beside two-cores row-each"),
        ("world", "brute cells sliced thread"),
    ];
    for (name, contenders) in all {
        let words = format!("bench {name} --solution --count 4000 --format json");
        let output = xtask(&folder(), &words).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report = &serde_json::from_slice::<Value>(&output.stdout).unwrap()[0];
        let names = report["contenders"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one["name"].as_str().unwrap());
        assert_eq!(
            (names.collect::<Vec<_>>().join(" "), &report["count"]),
            (contenders.to_owned(), &4000.into())
        );
    }
}
