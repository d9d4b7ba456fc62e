use std::{any::Any, process::ExitCode};

use particle_check::Answers;

use crate::sections::double::Double;

/// Measures nothing. The peer's time is 1, and each version's is what its `double` makes of 0.125.
pub fn run(answers: Answers) -> ExitCode {
    let setup = std::env::var("WORKBOOK_SKETCH_SETUP").unwrap();
    let text_after = |key: &str| setup.split_once(key).unwrap().1.split('"').nth(2).unwrap();
    let row = |name: &str, sections: &str, code: &str, time: f32| {
        format!(
            r#"{{"name":"{name}","sections":[{sections}],"code":{code},"nanoseconds":{time},"quartiles":[0,0],"allocations":0,"bytes":0}}"#
        )
    };
    let versions = setup.split_once("\"versions\"").unwrap().1.split("\"name\":\"").skip(1);
    let versions = versions.map(|rest| rest.split('"').next().unwrap());
    let versions = versions.map(|name| (format!("ours-{name}"), format!("{name:?}")));
    let names = [("ours".to_owned(), "null".to_owned())].into_iter().chain(versions);
    let doubles = answers.iter().filter_map(|answer| (&**answer as &dyn Any).downcast_ref());
    let mut rows = vec![row("peer", "", "null", 1.0)];
    for ((name, code), Double(double)) in names.zip(doubles) {
        rows.push(row(&name, "\"double\"", &code, double(0.125)));
    }
    let results = format!(r#"{{"Run":[{{"count":null,"turns":1,"contenders":[{}]}}]}}"#, rows.join(","));
    std::fs::write(text_after("\"results"), results).unwrap();
    ExitCode::SUCCESS
}
