//! What a sketch asks of the device. In the book, `book/site/device.js` obeys the same commands.
//!
//! Each command is one line of JSON. The device answers its start, and each [`Command::Finish`], with
//! one line of JSON: `{"Ok":N}`, which N bytes follow, or `{"Err":"why"}`. The first answer is the
//! adapter's name. Each later one has the results of the commands since the last, in order.

use serde::{Deserialize, Serialize};

/// Buffers and shaders are named by the sketch. Sizes are in bytes.
#[derive(Serialize, Deserialize)]
pub enum Command {
    /// Makes a buffer of zeros, or replaces one.
    Buffer {
        buffer: usize,
        size: usize,
    },
    Shader {
        shader: String,
        text: String,
    },
    /// So many bytes follow the line. They go to the start of the buffer.
    Write {
        buffer: usize,
        size: usize,
    },
    Copy {
        from: usize,
        to: usize,
    },
    Dispatch {
        kernel: Function,
        buffers: Bindings,
        workgroups: u32,
    },
    /// Its result is the first bytes of the buffer.
    Read {
        buffer: usize,
        size: usize,
    },
    /// Its result is the picture, row by row, with red, green, blue and alpha for each pixel.
    Draw(Draw),
    /// Waits until the card has done everything.
    Finish,
}

/// A shader, and one of its entry points.
pub type Function = (String, String);

/// Each `@binding`, with its buffer.
pub type Bindings = Vec<(usize, usize)>;

/// An indirect draw of triangle strips.
#[derive(Serialize, Deserialize)]
pub struct Draw {
    pub vertex: Function,
    pub fragment: Function,
    pub buffers: Bindings,
    /// The buffer that says how many vertices and instances there are.
    pub arguments: usize,
    pub size: [u32; 2],
    pub background: [f32; 4],
}
