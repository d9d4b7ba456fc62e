//! How the student's program and the staff's begin and end.

use std::{env, path::Path, process::ExitCode};

use anyhow::Result;
use serde::de::DeserializeOwned;
use workbook::build::{Guard, wrap_rustc};
use workbook::system::{
    console::{self, BAD, paint},
    disk, files, interrupt,
};

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;
/// Wrong usage, or a damaged workbook.
const TROUBLE: u8 = 2;

/// Calls `run`, unless another program has started this one as its helper. `G` is as in [`wrap_rustc`].
pub fn main<G: Guard + DeserializeOwned>(run: fn() -> Result<ExitCode>) -> ExitCode {
    // For `xtask/start`, which does not know where Cargo has put this program.
    let copy = || {
        let to = env::var_os(xtask_start::COPY_VARIABLE)?;
        Some(files::copy_this_program(Path::new(&to)).map(|()| ExitCode::SUCCESS))
    };
    match wrap_rustc::<G>().or_else(copy).unwrap_or_else(run) {
        Ok(code) => code,
        Err(error) if error.is::<interrupt::Interrupted>() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            console::notice(&format!("{} {}", paint(BAD, "error:"), disk::explained(&error)));
            ExitCode::from(TROUBLE)
        }
    }
}

pub fn passed_if(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
