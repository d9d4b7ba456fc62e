//! The harness as its users meet it: the real program, on a copy of the toy workbook in `../toy`.

mod authors;
mod backups;
mod book;
mod class;
mod commands;
mod grading;
mod handouts;
mod limits;
#[cfg(target_os = "linux")]
mod pages;
mod sandbox;
mod submissions;
mod toy;
mod verdicts;
#[cfg(unix)]
mod watch;
