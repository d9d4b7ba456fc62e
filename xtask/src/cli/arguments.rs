//! The kinds of argument that commands have, and how to read them back.

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use workbook::judge::DEFAULT_SEED;

/// Known by its place, and required.
pub fn word(name: &'static str) -> Arg {
    Arg::new(name).required(true)
}

pub fn path(argument: Arg) -> Arg {
    argument.value_parser(value_parser!(std::path::PathBuf))
}

pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

pub fn seed(help: &'static str) -> Arg {
    let default: &str = DEFAULT_SEED.to_string().leak();
    option("seed", "N", help).value_parser(value_parser!(u64)).default_value(default)
}

pub trait Given {
    fn optional<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T>;

    fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T>;

    fn text(&self, name: &str) -> Option<&str>;

    fn wants_json(&self) -> bool {
        self.text("format") == Some("json")
    }

    /// Of a switch, or of an argument that is required or has a default.
    fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> T {
        self.optional(name).expect("clap has refused a line without it")
    }
}

impl Given for ArgMatches {
    fn text(&self, name: &str) -> Option<&str> {
        self.get_one::<String>(name).map(String::as_str)
    }

    fn optional<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.get_one(name).cloned()
    }

    fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.get_many(name).into_iter().flatten().cloned().collect()
    }
}
