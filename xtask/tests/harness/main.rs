//! The harness as its users meet it: the real program, on a copy of the toy workbook in `../toy`.

mod authors;
mod backups;
mod commands;
mod limits;
mod toy;
mod verdicts;
#[cfg(unix)]
mod watch;
