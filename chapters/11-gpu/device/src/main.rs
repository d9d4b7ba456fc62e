//! Obeys the commands on standard input, until that closes. `--adapter` only prints the adapter.

mod card;
#[path = "../../src/sketch/machine/protocol.rs"]
mod protocol;

use std::{
    env,
    io::{self, BufRead, Read, Write},
    process::ExitCode,
};

use anyhow::Result;

use card::Card;
use protocol::Command;

fn main() -> Result<ExitCode> {
    let is_asked = env::args().any(|word| word == "--adapter");
    match Card::open() {
        Ok(card) if is_asked => println!("{}", card.name),
        Err(error) if is_asked => {
            println!("{error}");
            return Ok(ExitCode::FAILURE);
        }
        card => {
            if let Err(error) = card.and_then(serve) {
                answer(Err(format!("{error:#}")))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn serve(mut card: Card) -> Result<()> {
    // wgpu panics on some valid shaders, and the sketch should be able to say so.
    std::panic::set_hook(Box::new(|panic| _ = answer(Err(format!("wgpu {panic}")))));
    answer(Ok(card.name.as_bytes()))?;
    let (mut input, mut line) = (io::stdin().lock(), String::new());
    while input.read_line(&mut line)? > 0 {
        match serde_json::from_str(&std::mem::take(&mut line))? {
            Command::Buffer { buffer, size } => card.make_buffer(buffer, size),
            Command::Shader { shader, text } => card.compile(shader, &text),
            Command::Write { buffer, size } => {
                let mut bytes = vec![0; size];
                input.read_exact(&mut bytes)?;
                card.write(buffer, &bytes);
            }
            Command::Copy { from, to } => card.copy(from, to),
            Command::Dispatch { kernel, buffers, workgroups } => {
                card.dispatch(&kernel, &buffers, workgroups)
            }
            Command::Read { buffer, size } => card.read(buffer, size),
            Command::Draw(draw) => card.draw(&draw),
            Command::Finish => answer(Ok(&card.finish()?))?,
        }
    }
    Ok(())
}

fn answer(answer: Result<&[u8], String>) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(&answer.as_ref().map(|bytes| bytes.len()))?)?;
    output.write_all(answer.unwrap_or_default())?;
    Ok(output.flush()?)
}
