//! The harness as its users meet it: the real program, on a copy of the toy workbook in `../toy`.

mod adjustments;
mod archives;
mod authors;
mod backups;
mod book;
mod causes;
mod class;
mod class_page;
mod commands;
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod containers;
mod courses;
mod cures;
mod debugging;
mod grading;
mod handouts;
mod leaks;
mod limits;
#[cfg(unix)]
mod names;
mod new;
#[cfg(target_os = "linux")]
mod pages;
mod private;
mod project;
mod regrading;
mod rules;
#[cfg(target_os = "linux")]
mod sandbox;
mod stalls;
mod strays;
mod submissions;
mod submit;
mod tools;
mod toy;
mod tuned;
#[cfg(target_os = "linux")]
mod updates;
mod verdicts;
#[cfg(unix)]
mod watch;
