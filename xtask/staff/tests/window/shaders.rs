//! A chapter of shaders as a student and an instructor use it, with a device and without one.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    common::{copy_workbook, root},
    driver::{Display, Window, assert_alike, dumped, folder, run, xtask},
};

/// Vulkan's loader then finds no driver.
const NO_DRIVER: (&str, &str) = ("VK_ICD_FILENAMES", "/nowhere");
const INVOCATION: &str = "exercises/11-gpu/invocation.wgsl";
const BIRTHS: &str = "exercises/11-gpu/births.wgsl";

/// The exit status, and all that it printed, with single spaces.
fn ran(folder: &TempDir, words: &str, variables: &[(&str, &str)]) -> (i32, String) {
    let output = xtask(folder, words).envs(variables.iter().copied()).output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    (output.status.code().unwrap(), text.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn assert_says((status, text): (i32, String), wanted: i32, phrases: &[&str]) {
    assert!(
        status == wanted && phrases.iter().all(|phrase| text.contains(phrase)),
        "{status}: {text}"
    );
}

fn solution(exercise: &str) -> String {
    fs::read_to_string(root().join(exercise.replace("exercises", "solutions"))).unwrap()
}

fn workbook() -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_workbook(copy.path());
    copy
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_published_populations_are_reached_on_a_device_and_without_one() {
    let (folder, table) = (folder(), "run gpu --solution --table --steps 91 --every 91");
    assert_says(ran(&folder, &format!("{table} --on device"), &[]), 0, &["91 606 606", "Vulkan"]);
    assert_says(
        ran(&folder, &format!("{table} --on interpreter"), &[]),
        0,
        &["91 606 606", "on the interpreter"],
    );
    assert_says(
        ran(&folder, table, &[NO_DRIVER]),
        0,
        &["91 606 606", "run on the interpreter: no graphics card"],
    );
    assert_says(
        ran(&folder, &format!("{table} --on device"), &[NO_DRIVER]),
        2,
        &["no graphics card"],
    );
    assert_says(ran(&folder, "test gpu --solution", &[NO_DRIVER]), 0, &["gpu/cull", "passed"]);

    let crowd = "run gpu --solution --count 100000 --on device --table --format csv --steps 300 --every 300";
    let (_, text) = ran(&folder, crowd, &[]);
    let live =
        text.rsplit(" 300,").next().and_then(|row| row.split(',').next()?.parse::<u32>().ok());
    assert!(live >= Some(95_000), "{text}");
}

#[test]
#[ignore = "needs Xvfb and a graphics driver"]
fn the_window_shows_the_devices_picture_and_takes_a_saved_kernel() {
    let workbook = workbook();
    fs::write(workbook.path().join(INVOCATION), solution(INVOCATION)).unwrap();
    let window = Window::of(xtask(&workbook, "run gpu --warmup 29"), Display::start(), workbook);
    let save = |text: &str| fs::write(window.folder.path().join(BIRTHS), text).unwrap();
    let comes_to_have = |live: u64| {
        (0..200).any(|_| {
            window.press("r period");
            window.save().live == live
        })
    };
    window.press("p");
    assert!(comes_to_have(30));
    save(&solution(BIRTHS));
    assert!(comes_to_have(200));
    // On the interpreter, whose invocations then all take the same slot.
    let racing = "let slot = atomicLoad(&counts.live); atomicStore(&counts.live, slot + 1u);";
    save(&solution(BIRTHS).replace("let slot = atomicAdd(&counts.live, 1u);", racing));
    assert!(comes_to_have(30));
    let workbook = window.leave();

    let endless = solution(INVOCATION)
        .replace("let index = id.x;", "let index = id.x; while index < live { }");
    fs::write(workbook.path().join(INVOCATION), endless).unwrap();
    let phrases = ["must pass its checks first", "`advance` was stopped", "ran on the interpreter"];
    assert_says(ran(&workbook, "run gpu --table --steps 3 --on device", &[]), 0, &phrases);

    let words = "gpu --solution --warmup 90";
    // With several threads, lavapipe lists overlapping particles in another order in each run.
    let folder = folder();
    let mut in_order = run(&folder, words);
    in_order.env("LP_NUM_THREADS", "1");
    let window = Window::of(in_order, Display::start(), folder);
    window.press("p r period");
    assert_alike(&window.save().picture, &dumped(words));
    window.leave();
}

#[test]
#[ignore = "builds the chapter"]
fn the_commands_treat_a_shader_as_they_treat_rust() {
    let workbook = workbook();
    let says = |words: &str, status, phrases: &[&str]| {
        assert_says(ran(&workbook, words, &[]), status, phrases)
    };
    let save = |bytes: &[u8]| fs::write(workbook.path().join(INVOCATION), bytes).unwrap();
    let edited = |find: &str, replacement: &str| {
        save(solution(INVOCATION).replace(find, replacement).as_bytes())
    };

    says(&format!("test {INVOCATION}"), 1, &["not started", "Still to do: todo() // update"]);
    says("hint 11.1", 0, &["needs no loop"]);
    edited("var particle", "let mut particle");
    says("test 11.1", 1, &["does not compile", "invocation.wgsl:39:9", "Use `var`"]);
    edited("id.x;", &format!("{}id.x{};", "(".repeat(9_000), ")".repeat(9_000)));
    says("test 11.1", 1, &["nested at most", "limit of the workbook"]);
    edited("pool[index] = particle;\n}", "pool[index] = particle;\n    todo();\n}\nfn todo() {}");
    says("test 11.1", 1, &["still reaches todo() (", "Delete the `todo()`"]);
    edited("index >= live", "index > live");
    says("test 11.1", 1, &["invocation 3 reads pool[3]", "lets one more invocation through"]);
    says("try 11.1 live=2 slots=2", 1, &["invocation 2 reads pool[2]"]);
    says("reset 11.1", 0, &["11.1"]);
    says("test 11.1", 1, &["not started"]);
    says("undo 11.1", 0, &["0001.wgsl"]);
    says("test 11.1", 1, &["known mistake"]);
    let windows = format!("\u{FEFF}// Größe\n{}", solution(INVOCATION)).replace('\n', "\r\n");
    for bytes in [windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()]
    {
        save(&bytes);
        says("test 11.1", 0, &["passed"]);
    }
    says("try 11.1 vx=10 dt=2", 0, &["x got 30"]);
    says("new gpu more", 2, &["are shaders"]);

    let student = workbook.path().join("class/ann");
    fs::create_dir_all(&student).unwrap();
    fs::write(student.join("invocation.wgsl"), solution(INVOCATION)).unwrap();
    fs::write(student.join("births.wgsl"), solution(BIRTHS).replace("atomicSub", "atomicMax"))
        .unwrap();
    fs::write(student.join("cull.wgsl"), "fn").unwrap();
    says("grade class --out grades --chapters 11", 0, &["ann: 1 of 6"]);

    // Offline, Cargo cannot get a crate that it does not have yet.
    for file in ["Cargo.toml", "Cargo.lock"]
        .map(|name| workbook.path().join("chapters/11-gpu/device").join(name))
    {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace("pollster", "not-downloaded"))
            .unwrap();
    }
    let phrases = ["needs the network", "wgpu could not be downloaded", "ran on the interpreter"];
    assert_says(
        ran(&workbook, "run gpu --table --steps 1", &[("CARGO_NET_OFFLINE", "true")]),
        0,
        &phrases,
    );
}

#[test]
#[ignore = "needs a graphics driver, and builds chapter 10's benchmarks"]
fn the_benchmark_names_its_adapter_and_is_skipped_without_one() {
    let (folder, words) = (folder(), "bench gpu-vs-cores --solution --count 4001 --format json");
    let output = xtask(&folder, words).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report = &serde_json::from_slice::<Value>(&output.stdout).unwrap()[0];
    let names = report["contenders"].as_array().unwrap().iter().map(|one| &one["name"]);
    assert_eq!(names.collect::<Vec<_>>(), ["cores", "gpu", "copy"]);
    assert!(
        report["adapter"].as_str().unwrap().contains("Vulkan")
            && report["ratio"].as_f64() > Some(0.0)
    );
    assert_says(ran(&folder, words, &[NO_DRIVER]), 0, &["is skipped: no graphics card", "[]"]);
}
