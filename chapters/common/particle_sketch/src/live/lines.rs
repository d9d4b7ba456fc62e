//! Messages to a child process: lines of JSON on its standard input.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver},
    thread,
};

use serde::{Serialize, de::DeserializeOwned};

/// `at_end` is called when the parent has closed the pipe, or has ended.
pub fn listen<T: DeserializeOwned + Send + 'static>(at_end: fn()) -> Receiver<T> {
    let (sender, messages) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lines().map_while(Result::ok);
        let _ = lines
            .map_while(|line| serde_json::from_str(&line).ok())
            .try_for_each(|one| sender.send(one));
        at_end();
    });
    messages
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}
