//! The way to a device: another process, or the page around the sketch.

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, anyhow};
use particle_sketch::Question;

const ENDED: &str = "the graphics driver has crashed";

pub enum Link {
    Process(Child, BufReader<ChildStdout>),
    /// With the question that is not answered yet.
    Page(Option<Question>),
}

impl Link {
    pub fn start(program: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        // Drivers print warnings that mean nothing to a student.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process =
            command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
        let answers = BufReader::new(process.stdout.take().expect("it is a pipe"));
        Ok(Self::Process(process, answers))
    }

    pub fn send(&mut self, commands: &[u8]) {
        match self {
            // If it has ended, its last answer says why.
            Self::Process(process, _) => {
                _ = process.stdin.as_mut().map(|input| input.write_all(commands))
            }
            Self::Page(question) => *question = Some(Question::ask("device", commands)),
        }
    }

    /// A process is waited for. A page may not have answered yet.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Process(_, answers) => read_answer(answers).map(Some),
            Self::Page(question) => {
                let reply = question.as_ref().and_then(Question::reply);
                reply.map(|reply| read_answer(&mut &reply[..])).transpose()
            }
        }
    }
}

fn read_answer(answers: &mut impl BufRead) -> Result<Vec<u8>> {
    let mut line = String::new();
    answers.read_line(&mut line).context(ENDED)?;
    let size: Result<usize, String> = serde_json::from_str(&line).map_err(|_| anyhow!(ENDED))?;
    let mut bytes = vec![0; size.map_err(|why| anyhow!(why))?];
    Read::read_exact(answers, &mut bytes).context(ENDED)?;
    Ok(bytes)
}

impl Drop for Link {
    fn drop(&mut self) {
        if let Self::Process(process, _) = self {
            // It holds nothing that is needed, and may be in the middle of long work.
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}
