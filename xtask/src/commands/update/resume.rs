//! What `cargo xtask` runs during an update: the copy of xtask that lies beside this file.

use std::{env, io, path::PathBuf, process};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let xtask = folder.join(format!("xtask{}", env::consts::EXE_SUFFIX));
    let status = process::Command::new(xtask).args(env::args_os().skip(1)).status()?;
    process::exit(status.code().unwrap_or(2))
}
