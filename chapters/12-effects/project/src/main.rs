//! Plays effect.toml in a window, or records it as a film. Your game starts in game.rs.

mod film;
mod game;
mod stage;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, value_parser};

#[derive(Parser)]
#[command(about = "Plays effect.toml")]
struct Options {
    /// Write a film to this new file, and open no window
    #[arg(long, value_name = "FILE.gif")]
    record: Option<PathBuf>,

    /// The length of the film, in steps of the effect
    #[arg(long, value_name = "N", default_value_t = 180, requires = "record")]
    #[arg(value_parser = value_parser!(u32).range(1..=6000))]
    steps: u32,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let Some(file) = options.record else {
        macroquad::Window::from_config(game::window(), game::play());
        return ExitCode::SUCCESS;
    };
    match film::record(&file, options.steps) {
        Ok(()) => {
            println!("wrote {}", file.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
