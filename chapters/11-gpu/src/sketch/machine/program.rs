//! For tests: the program in `device/`, built where the harness builds it.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

pub fn build() -> PathBuf {
    let chapter = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut cargo, target) = (Command::new(env!("CARGO")), chapter.join("../../target/device"));
    cargo.args(["build", "--quiet", "--locked", "--release", "--target-dir"]).arg(&target);
    assert!(cargo.current_dir(chapter.join("device")).status().unwrap().success());
    target.join(format!("release/particle_device{}", env::consts::EXE_SUFFIX))
}
