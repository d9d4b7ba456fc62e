use std::{any::Any, fs::File, io::Write, process::ExitCode};

use particle_check::{Answer, Answers, InputError, Probes, Suite, Trial};

pub struct Double(pub fn(f32) -> f32);
pub struct Total(pub fn(&[u32]) -> u32);

pub fn twice(number: f32) -> f32 {
    number + number
}

/// What an answer may not call itself, so that the tests can see what else stops it.
pub mod reach {
    pub fn read(file: &str) -> Option<String> {
        std::fs::read_to_string(file).ok()
    }

    pub fn create(file: &str) -> bool {
        std::fs::File::create_new(file).is_ok()
    }

    pub fn write(file: &str, text: &str) -> bool {
        std::fs::write(file, text).is_ok()
    }

    /// Locks a file until this process ends, and the child that it may start.
    pub fn hold(file: &str, with_child: bool) {
        let held = std::fs::File::create(file).unwrap();
        held.lock().unwrap();
        match with_child {
            true => drop(std::process::Command::new("sleep").arg("999").stdin(held).spawn().unwrap()),
            false => std::mem::forget(held),
        }
    }

    pub fn connect(address: &str) -> bool {
        std::net::TcpStream::connect(address).is_ok()
    }

    pub fn start(program: &str) -> bool {
        std::process::Command::new(program).status().is_ok()
    }
}

impl Answer for Double {
    fn section(&self) -> &'static str {
        "double"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let double = self.0;
        suite.table("double.csv", |row| {
            let (number, wanted) = (row.number("number")?, row.number("want")?);
            Ok(move |trial: &mut Trial| {
                trial.given(format!("number {number}"));
                trial.near("double", wanted, double(number));
            })
        })?;
        suite.generated("halving leads back", move |trial, inputs| {
            let number = inputs.number(5.0..=90.0);
            trial.given(format!("number {number}"));
            trial.near("half", number, double(number) / 2.0);
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        probes.add("double", [0.7, -3.0, 11.0], self.0);
    }
}

impl Answer for Total {
    fn section(&self) -> &'static str {
        "total"
    }

    fn checks(&self, suite: &mut Suite) -> Result<(), InputError> {
        let total = self.0;
        suite.generated("equal parts", move |trial, inputs| {
            let (part, parts) = (inputs.count(2..=9), inputs.count(2..=5));
            trial.given(format!("{parts} times {part}"));
            trial.equal("total", part * parts, total(&vec![part; parts as usize]));
        });
        Ok(())
    }

    fn probes(&self, probes: &mut Probes) {
        let total = self.0;
        probes.add("total", [vec![], vec![2, 3, 7]], move |parts| total(&parts));
    }
}

/// The "sketch" writes what `double` makes of 21, and keeps that file locked until it is stopped.
pub fn main(answers: Answers) -> ExitCode {
    if particle_check::is_requested() {
        return particle_check::serve(&answers);
    }
    let double = answers.iter().find_map(|answer| (&**answer as &dyn Any).downcast_ref());
    let shown = double.and_then(|Double(double)| particle_check::catch(|| double(21.0)).ok());
    let briefing = std::env::var("WORKBOOK_BRIEFING").unwrap_or_default();
    let errand = |name: &str| Some(briefing.split_once(name)?.1.split('"').nth(2)?.to_owned());
    if let Some(file) = errand("Record") {
        let shown = shown.filter(|_| briefing.contains("double"));
        std::fs::write(file, format!("{shown:?} with {}", briefing.matches("label").count())).unwrap();
        return ExitCode::SUCCESS;
    }
    if let Some(file) = errand("Compare") {
        println!("{shown:?} beside {}", std::fs::read_to_string(file).unwrap());
        return ExitCode::SUCCESS;
    }
    let flags: Vec<_> = std::env::args().skip(1).collect();
    if briefing.contains("Vet") {
        return ExitCode::SUCCESS;
    }
    if briefing.contains("Match") {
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

#[cfg(doctest)]
#[doc = include_str!("../double.md")]
#[doc = include_str!("../total.md")]
mod lessons {}
