pub mod bench;
pub mod sections;
pub mod sketch;

pub use sections::{double::Double, total::Total};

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
