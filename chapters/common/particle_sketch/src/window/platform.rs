//! Which kind of display there is.

use std::env;

pub fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn is_x11() -> bool {
    cfg!(target_os = "linux") && is_set("DISPLAY")
}
