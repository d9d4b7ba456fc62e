//! Students whose names would mean something to a spreadsheet or a browser. Windows allows no such folders.

use serde_json::Value;

use crate::toy::Toy;

fn class_of_odd_names() -> Toy {
    let toy = Toy::new();
    for name in ["=1+1", "<b>", "\"><img src=x>", "Ré, \"R\" & co", "_b_"] {
        toy.hand_in(name, "panic!(\"]]><b>\\u{1b}[2J\\u{FFFF}\")");
    }
    toy.grade("").expect(0, &[]);
    toy
}

#[test]
fn a_name_stays_text_in_the_csv_and_has_a_file_of_its_own() {
    let toy = class_of_odd_names();
    let mut reader = csv::Reader::from_path(toy.path("out/grades.csv")).unwrap();
    let names: Vec<_> = reader.records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(names, ["\"><img src=x>", "<b>", "'=1+1", "Ré, \"R\" & co", "_b_"]);
    assert!(toy.text("out/feedback/_b_.txt").starts_with("<b>: 1 of 2"));
    assert!(toy.text("out/feedback/_b_ (2).txt").starts_with("_b_: 1 of 2"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_stays_text_in_a_browser() {
    let toy = class_of_odd_names();
    let script = "onload = () => document.body.textContent = JSON.stringify([0, 1].map(frame => {
        const all = selector => [...frames[frame].document.querySelectorAll(selector)];
        const names = all('.grid th a, testsuite').map(of => of.getAttribute('name') ?? of.textContent);
        return [names, all('b, img, parsererror').length];
    })).replace(/[<>&]/g, letter => '\\\\u00' + letter.charCodeAt().toString(16))";
    toy.write("out/look.html", format!("<script>{script}</script><iframe src=class.html></iframe><iframe src=junit.xml></iframe>"));
    let mut browser = toy.program("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--user-data-dir=profile",
    ]);
    browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = browser
        .args(["--allow-file-access-from-files", "--dump-dom", "out/look.html"])
        .output()
        .unwrap();
    let page = String::from_utf8(output.stdout).unwrap();
    let seen =
        page.split("<body>").nth(1).and_then(|rest| rest.split("</body>").next()).expect(&page);
    let wanted = serde_json::json!([["\"><img src=x>", "<b>", "=1+1", "Ré, \"R\" & co", "_b_"], 0]);
    assert_eq!(serde_json::from_str::<[Value; 2]>(seen).expect(seen), [wanted.clone(), wanted]);
}
