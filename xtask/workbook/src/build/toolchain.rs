//! The compiler and the settings that Cargo has used, as `particle_check`'s build script reports them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::system::cargo::rustc;

#[derive(Serialize, Deserialize)]
pub struct Toolchain {
    pub rustc: PathBuf,
    pub target: Option<String>,
    /// The user's linker and rustflags.
    pub flags: Vec<String>,
    pub aborts_on_panic: bool,
    /// The profile's.
    pub(super) opt_level: String,
    pub target_features: Vec<String>,
}

impl Toolchain {
    /// `reported` is what build scripts have set for their crates.
    pub(super) fn from_report(reported: &[(String, String)]) -> Self {
        let get = |name: &str| {
            let found =
                reported.iter().find(|(key, _)| key.strip_prefix("WORKBOOK_") == Some(name));
            found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
        };
        let linker = get("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}"));
        let flags = get("CARGO_ENCODED_RUSTFLAGS").into_iter().flat_map(|all| all.split('\x1F'));
        Self {
            // A bare name would be rustup's stand-in, which starts more slowly than the compiler does.
            rustc: (get("RUSTC").map(PathBuf::from).filter(|rustc| rustc.is_file()))
                .unwrap_or_else(rustc),
            target: get("TARGET").map(String::from),
            flags: linker.into_iter().chain(flags.map(String::from)).collect(),
            aborts_on_panic: get("CARGO_CFG_PANIC").is_some_and(|strategy| strategy != "unwind"),
            opt_level: get("OPT_LEVEL").unwrap_or("0").to_owned(),
            target_features: (get("CARGO_CFG_TARGET_FEATURE").into_iter())
                .flat_map(|all| all.split(',').map(String::from))
                .collect(),
        }
    }

    /// The one that the user has chosen, if any.
    pub fn linker(&self) -> Option<&str> {
        self.option("linker=")
    }

    /// The user's, or else the profile's.
    pub fn opt_level(&self) -> &str {
        self.option("opt-level=").unwrap_or(&self.opt_level)
    }

    fn option(&self, start: &str) -> Option<&str> {
        self.flags.iter().rev().find_map(|flag| {
            let option = flag.strip_prefix("-C").or(flag.strip_prefix("--codegen="));
            option.unwrap_or(flag).strip_prefix(start)
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_linker_among_the_flags_overrules_the_targets_as_it_does_for_cargo() {
        let linker = |flags: &str| {
            let reported = [("RUSTC_LINKER", "clang"), ("CARGO_ENCODED_RUSTFLAGS", flags)];
            let reported = reported.map(|(name, value)| (format!("WORKBOOK_{name}"), value.into()));
            super::Toolchain::from_report(&reported).linker().unwrap().to_owned()
        };
        assert_eq!(["", "-Clinker-flavor=gcc"].map(linker), ["clang"; 2]);
        assert_eq!(["-C\x1Flinker=my gcc", "-g\x1F-Clinker=my gcc"].map(linker), ["my gcc"; 2]);
    }
}
