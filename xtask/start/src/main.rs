//! What `cargo xtask` starts. It builds in a second, so it can say that the long build has begun.

use std::{env, path::PathBuf, process::ExitCode};

use xtask_start::{STUDENT, notice};

fn main() -> ExitCode {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let root = package.ancestors().nth(2).ok_or_else(|| "start this with `cargo xtask`".to_owned());
    root.and_then(|root| STUDENT.run(root)).unwrap_or_else(|error| {
        notice(&format!("error: {error}"));
        ExitCode::from(2)
    })
}
