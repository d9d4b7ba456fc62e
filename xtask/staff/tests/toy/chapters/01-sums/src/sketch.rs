use std::{any::Any, fs::File, io::Write, process::{Command, ExitCode}};

use particle_check::Answers;

use crate::sections::double::Double;

/// The "sketch" shows what `double` makes of 21.
pub fn run(answers: Answers) -> ExitCode {
    let double = answers.iter().find_map(|answer| (&**answer as &dyn Any).downcast_ref());
    let shown = double.and_then(|Double(double)| particle_check::catch(|| double(21.0)).ok());
    let setup = std::env::var("WORKBOOK_SKETCH_SETUP").unwrap_or_default();
    let request = |name: &str| Some(setup.split_once(name)?.1.split('"').nth(2)?.to_owned());
    let flags: Vec<_> = std::env::args().skip(1).collect();
    if setup.contains(r#""role":"Ask""#) {
        eprint!("{}", if flags == ["--bogus"] { "error: unexpected argument '--bogus'" } else { "" });
        return ExitCode::from(u8::from(flags != ["--sliders"]));
    }
    if let Some(file) = request("Record") {
        let shown = shown.filter(|_| setup.contains("double"));
        std::fs::write(file, format!("{shown:?} with {}", setup.matches("label").count())).unwrap();
        return ExitCode::SUCCESS;
    }
    if let Some(file) = request("Compare") {
        println!("{shown:?} beside {}", std::fs::read_to_string(file).unwrap());
        return ExitCode::SUCCESS;
    }
    if setup.contains("Validate") {
        return ExitCode::SUCCESS;
    }
    if setup.contains("Match") {
        return ExitCode::FAILURE;
    }
    if let [flag, file] = &flags[..] && flag == "--dump-frame" {
        std::fs::write(file, format!("a picture of {shown:?}")).unwrap();
        return ExitCode::SUCCESS;
    }
    match setup.contains(r#""role":{"Window""#) {
        true => window(),
        false => println!("{shown:?} {flags:?}"),
    }
    ExitCode::SUCCESS
}

/// Writes down what each order has it show, and keeps that file locked until it ends.
fn window() {
    let mut file = File::options().create(true).append(true).open("sketch.txt").unwrap();
    file.lock().unwrap();
    for order in std::io::stdin().lines().map(Result::unwrap).filter(|order| order.contains("Play")) {
        let field = |name| Some(order.split_once(&format!("\"{name}\":\""))?.1.split('"').next()?.to_owned());
        let shown = field("program").map(|program| {
            let output = Command::new(program).env_remove("WORKBOOK_SKETCH_SETUP").output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        });
        (1..=5000).for_each(|line| println!("line {line} of {}", shown.as_deref().unwrap_or("").trim()));
        write!(file, "{}", shown.or(field("note")).unwrap_or_default()).unwrap();
    }
}
