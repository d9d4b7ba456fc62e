//! Whether a page's commands, scenes, figures and pictures are still those of the code.

use anyhow::{Result, ensure};
use workbook::system::interrupt;

use crate::{
    markdown,
    pages::{Origin, Page, QuoteRunner, Quoted},
};

pub fn page(page: &Page<'_>, runner: &QuoteRunner<'_>) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let mut note = |what: &str, outcome: Result<()>| {
        problems.extend(outcome.err().map(|why| format!("{what}: {why:#}")));
    };
    let (spans, blocks) = (markdown::spans(&page.text), markdown::blocks(&page.text));
    let lines = blocks.iter().filter(|(kind, _)| kind == "sh").flat_map(|(_, lines)| lines.lines());
    for line in lines.chain(spans.iter().map(String::as_str)) {
        let command = line.split(" #").next().and_then(|line| line.strip_prefix("cargo xtask "));
        // Capitals stand for something that the reader supplies.
        let is_pattern = |text: &&str| text.contains(char::is_uppercase) || text.contains("...");
        if let Some(command) = command.filter(|command| !is_pattern(command)) {
            note(&format!("quotes `{line}`"), runner.validate(command, ""));
        }
    }
    if let Some(chapter) = page.chapter {
        let scenes =
            blocks.iter().filter(|(kind, _)| kind == "toml").map(|(_, lines)| lines.as_str());
        for scene in scenes.chain(spans.iter().map(String::as_str).filter(|span| is_key(span))) {
            let validated = runner.validate(&format!("run {}", chapter.name), scene);
            note(&format!("quotes the scene `{}`", markdown::one_line(scene)), validated);
        }
    }
    for origin in page.origins() {
        note(&format!("quotes from `{}`", origin.command), is_fresh(&origin, runner));
    }
    interrupt::check()?;
    Ok(problems)
}

/// As in `rain.push = [1, 0]`.
fn is_key(span: &str) -> bool {
    let is_of_a_key = |letter: char| matches!(letter, 'a'..='z' | '_' | '.');
    span.split_once(" = ").is_some_and(|(key, _)| key.chars().all(is_of_a_key))
}

fn is_fresh(origin: &Origin, runner: &QuoteRunner<'_>) -> Result<()> {
    let output = || runner.output(&origin.command, &origin.scene);
    match &origin.quoted {
        Quoted::Picture { file, .. } => ensure!(
            runner.redraw(origin, file)?.is_none(),
            "{file} is out of date or missing. If you intended the change, run `cargo xtask pictures`"
        ),
        Quoted::Block(block) => {
            let is_there = markdown::one_line(&output()?).contains(&markdown::one_line(block));
            ensure!(is_there && !block.is_empty(), "it no longer prints the block that follows");
        }
        Quoted::Figures { figures, paragraph } => {
            let (printed, written) = (numbers(&output()?), numbers(paragraph));
            for figure in figures {
                let wanted = numbers(figure).pop().unwrap_or(f64::NAN);
                let slack = if figure.starts_with('~') { wanted / 10.0 } else { 0.0 };
                ensure!(written.contains(&wanted), "the next paragraph does not say {figure}");
                let is_near = |number: &f64| (number - wanted).abs() <= slack;
                ensure!(printed.iter().any(is_near), "it no longer prints {figure}");
            }
        }
    }
    Ok(())
}

/// Those that stand as words, and so not the digits of a hash.
fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !".,".contains(letter));
    let digits = words.map(|word| word.trim_matches(['.', ',']).replace(',', ""));
    digits
        .filter(|word| !word.contains(char::is_alphabetic))
        .flat_map(|word| word.parse())
        .collect()
}
