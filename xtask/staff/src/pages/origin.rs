//! A comment that says where something on a page comes from: `<!-- WHAT from: COMMAND with: SCENE -->`.

use std::ops::Range;

use super::page::Page;
use crate::markdown;

pub struct Origin {
    pub quoted: Quoted,
    /// What follows `cargo xtask`. A sketch is always the solutions'.
    pub command: String,
    /// TOML.
    pub scene: String,
}

pub enum Quoted {
    /// `file` is from the root. In the book, a live one is a sketch.
    Picture { file: String, is_live: bool },
    /// The lines of the next code block.
    Block(String),
    /// Numbers of the next paragraph. One that begins with `~` may be a tenth off.
    Figures { figures: Vec<String>, paragraph: String },
}

impl Page<'_> {
    pub fn origins(&self) -> Vec<Origin> {
        let origin = |(comment, place): (String, Range<usize>)| {
            let rest = &self.text[place.end..];
            let (what, command) = comment.split_once(" from: ")?;
            let (command, scene) = command.split_once(" with: ").unwrap_or((command, ""));
            let quoted = match what.trim_start_matches("live ") {
                "block" => {
                    Quoted::Block(markdown::blocks(rest).into_iter().next().unwrap_or_default().1)
                }
                file if file.ends_with(".png") || file.ends_with(".gif") => {
                    Quoted::Picture { file: self.resolve(file)?, is_live: file != what }
                }
                figures => Quoted::Figures {
                    figures: figures.split(' ').map(str::to_owned).collect(),
                    paragraph: markdown::prose(rest).trim().split("\n\n").next()?.to_owned(),
                },
            };
            Some(Origin { quoted, command: command.to_owned(), scene: scene.replace("; ", "\n") })
        };
        markdown::comments(&self.text).filter_map(origin).collect()
    }
}

impl Origin {
    /// A plot of timings, which no second run would repeat.
    pub fn is_measured(&self) -> bool {
        self.command.starts_with("bench ")
    }
}
