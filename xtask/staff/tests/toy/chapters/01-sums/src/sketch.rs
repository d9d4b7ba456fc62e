use std::{any::Any, fs::File, io::Write, process::ExitCode};

use particle_check::Answers;

use crate::sections::double::Double;

/// The "sketch" writes what `double` makes of 21, and keeps that file locked until it is stopped.
pub fn run(answers: Answers) -> ExitCode {
    let double = answers.iter().find_map(|answer| (&**answer as &dyn Any).downcast_ref());
    let shown = double.and_then(|Double(double)| particle_check::catch(|| double(21.0)).ok());
    let setup = std::env::var("WORKBOOK_SKETCH_SETUP").unwrap_or_default();
    let request = |name: &str| Some(setup.split_once(name)?.1.split('"').nth(2)?.to_owned());
    if let Some(file) = request("Record") {
        let shown = shown.filter(|_| setup.contains("double"));
        std::fs::write(file, format!("{shown:?} with {}", setup.matches("label").count())).unwrap();
        return ExitCode::SUCCESS;
    }
    if let Some(file) = request("Compare") {
        println!("{shown:?} beside {}", std::fs::read_to_string(file).unwrap());
        return ExitCode::SUCCESS;
    }
    let flags: Vec<_> = std::env::args().skip(1).collect();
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
    if !flags.is_empty() {
        println!("{shown:?} {flags:?}");
        return ExitCode::SUCCESS;
    }
    let mut file = File::options().create(true).append(true).open("sketch.txt").unwrap();
    file.lock().unwrap();
    writeln!(file, "{shown:?}").unwrap();
    std::thread::sleep(std::time::Duration::from_secs(120));
    ExitCode::SUCCESS
}
