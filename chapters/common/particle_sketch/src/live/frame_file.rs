//! How a frame gets from the simulation to the window.
//!
//! It goes through a file, which the system keeps in memory. A pipe takes several times as long for
//! a million instances, and sharing memory needs `unsafe`. The file begins with the frame's number.
//! That is written last, so it tells the window that the rest is there.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    sync::Arc,
};

use anyhow::{Context, Result};
use bytemuck::Pod;
use particle_draw::{Batch, DrawCall, Form, Instance, Texture};
use particle_formats::sketch::FrameFiles;
use serde::{Deserialize, Serialize};

use crate::{
    frame::{Frame, Input, Opening},
    interactive::Handover,
};

/// From the window, as a line of JSON.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// From 1, and never used twice in a window's life.
    pub number: u64,
    pub input: Input,
    /// In a simulation's first request, unless it is the window's first. Only a simulation reads it.
    pub handover: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub frame: Frame,
    pub opening: Opening,
    pub handover: Vec<u8>,
}

pub fn pack(handover: &Handover) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(handover)?)
}

/// `None` if the workbook's own code has changed since it was packed.
pub fn unpack(bytes: &[u8]) -> Option<Handover> {
    postcard::from_bytes(bytes).ok()
}

/// There are two, so that one can be written while the other is read.
pub struct Files {
    files: [File; 2],
    /// Lists of earlier frames, to be filled again. Fresh memory would take longer than the copying.
    batches: Vec<Arc<Batch>>,
    instances: Vec<Arc<Vec<Instance>>>,
    /// Those that pictures still use. An unchanged one stays the same `Arc`, which the window knows.
    textures: Vec<Arc<Texture>>,
    texels: Vec<[u8; 4]>,
}

impl Files {
    pub fn open(paths: &FrameFiles) -> Result<Self> {
        let [one, other] = paths.each_ref().map(|path| {
            let file = File::options().read(true).write(true).open(path);
            file.with_context(|| format!("cannot open {}", path.display()))
        });
        let (batches, instances, textures, texels) = Default::default();
        Ok(Self { files: [one?, other?], batches, instances, textures, texels })
    }

    pub fn write(&self, number: u64, mut reply: Reply) -> Result<()> {
        let file = &mut at(&self.files, number, BODY)?;
        write_list(file, &postcard::to_allocvec(&reply)?)?;
        for shape in reply.frame.canvases().flat_map(|canvas| &canvas.shapes) {
            match &shape.form {
                Form::Instances { instances, .. } => write_list(file, instances)?,
                Form::Batch { batch, .. } => write_batch(file, batch)?,
                Form::Textured { batch, texture, .. } => {
                    write_batch(file, batch)?;
                    file.write_all(bytemuck::bytes_of(&texture.size()))?;
                    write_list(file, texture.texels())?;
                }
                _ => {}
            }
        }
        Ok(at(&self.files, number, 0)?.write_all(&number.to_ne_bytes())?)
    }

    pub fn has(&self, number: u64) -> bool {
        at(&self.files, number, 0).and_then(read_number).is_ok_and(|found| found == number)
    }

    pub fn read(&mut self, number: u64) -> Result<Reply> {
        let (file, mut bytes) = (at(&self.files, number, BODY)?, Vec::new());
        read_list(file, &mut bytes)?;
        let mut reply: Reply = postcard::from_bytes(&bytes)?;
        for shape in reply.frame.canvases().flat_map(|canvas| &mut canvas.shapes) {
            match &mut shape.form {
                Form::Instances { instances, .. } => {
                    *instances = refilled(&mut self.instances, |list| read_list(file, list))?;
                }
                Form::Batch { batch, .. } => {
                    *batch = refilled(&mut self.batches, |batch| read_batch(file, batch))?;
                }
                Form::Textured { batch, texture, .. } => {
                    *batch = refilled(&mut self.batches, |batch| read_batch(file, batch))?;
                    *texture = read_texture(file, &mut self.textures, &mut self.texels)?;
                }
                _ => {}
            }
        }
        self.textures.retain(|texture| Arc::strong_count(texture) > 1);
        Ok(reply)
    }
}

const BODY: u64 = size_of::<u64>() as u64;

fn at(files: &[File; 2], number: u64, position: u64) -> Result<&File> {
    let mut file = &files[number as usize % 2];
    file.seek(SeekFrom::Start(position))?;
    Ok(file)
}

fn write_list<T: Pod>(file: &mut &File, list: &[T]) -> Result<()> {
    file.write_all(&(list.len() as u64).to_ne_bytes())?;
    Ok(file.write_all(bytemuck::cast_slice(list))?)
}

fn write_batch(file: &mut &File, batch: &Batch) -> Result<()> {
    let ends = |DrawCall { vertices, indices }: &DrawCall| {
        [vertices.start, vertices.end, indices.start, indices.end]
    };
    write_list(file, &batch.vertices)?;
    write_list(file, &batch.indices)?;
    write_list(file, &Vec::from_iter(batch.calls.iter().map(ends)))
}

fn read_number(mut file: &File) -> Result<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes)?;
    Ok(u64::from_ne_bytes(bytes))
}

fn read_list<T: Pod>(mut file: &File, list: &mut Vec<T>) -> Result<()> {
    list.resize(read_number(file)? as usize, T::zeroed());
    Ok(file.read_exact(bytemuck::cast_slice_mut(list))?)
}

fn read_batch(file: &File, batch: &mut Batch) -> Result<()> {
    let mut ends: Vec<[usize; 4]> = Vec::new();
    read_list(file, &mut batch.vertices)?;
    read_list(file, &mut batch.indices)?;
    read_list(file, &mut ends)?;
    let call = |[a, b, c, d]: [usize; 4]| DrawCall { vertices: a..b, indices: c..d };
    batch.calls = ends.into_iter().map(call).collect();
    Ok(())
}

/// One of `known` if it is the same, or else a new one. `texels` is memory to read into.
fn read_texture(
    mut file: &File,
    known: &mut Vec<Arc<Texture>>,
    texels: &mut Vec<[u8; 4]>,
) -> Result<Arc<Texture>> {
    let mut size = [0; 2];
    file.read_exact(bytemuck::bytes_of_mut(&mut size))?;
    read_list(file, texels)?;
    if let Some(same) = known.iter().find(|old| old.size() == size && old.texels() == &texels[..]) {
        return Ok(Arc::clone(same));
    }
    let texture = Texture::new(size[0], size[1], texels.clone());
    let texture = Arc::new(texture.context("a texture has the wrong number of texels")?);
    known.push(Arc::clone(&texture));
    Ok(texture)
}

/// One of `lists` that no picture uses any more, or else a new one.
fn refilled<T: Clone + Default>(
    lists: &mut Vec<Arc<T>>,
    fill: impl FnOnce(&mut T) -> Result<()>,
) -> Result<Arc<T>> {
    let unused = lists.iter().position(|list| Arc::strong_count(list) == 1);
    let mut list = unused.map(|at| lists.remove(at)).unwrap_or_default();
    fill(Arc::make_mut(&mut list))?;
    lists.push(Arc::clone(&list));
    Ok(list)
}

#[cfg(test)]
mod tests {
    use particle_draw::{Canvas, Color, Image, Sprite, Vertex};
    use particle_model::{Vec2, vec2};

    use super::*;

    fn canvas(count: usize) -> Canvas {
        let (mut canvas, at, color) = (Canvas::new(Color::BLACK), vec2(3.0, 4.0), Color::WHITE);
        let batch = Batch {
            vertices: vec![Vertex { position: at, uv: Vec2::ONE, color }; count],
            indices: vec![2; count],
            calls: vec![DrawCall { vertices: 1..count, indices: 2..7 }],
        };
        canvas.batch(at, 2.0, Arc::new(batch.clone()), Sprite::Round);
        let changing = Texture::new(1, 2, vec![[count as u8; 4]; 2]).unwrap();
        canvas.textured(Arc::new(batch), Arc::new(changing));
        canvas.textured(Arc::default(), Arc::default());
        canvas.text(at, 9.0, "é", color);
        canvas.image(Vec2::ZERO, at, Image::from_fn(2, 3, |_| color).smoothed());
        for size in [1.0, 2.0] {
            canvas.instances(Arc::new(vec![Instance { position: at, size, color: [7; 4] }; count]));
        }
        canvas
    }

    #[test]
    fn a_frame_arrives_whole_and_does_not_change_the_one_before() {
        let temporary = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let paths = temporary.each_ref().map(|file| file.path().to_owned());
        let (writer, mut reader) = (Files::open(&paths).unwrap(), Files::open(&paths).unwrap());
        let mut shown = (canvas(0), 0);
        for (number, count) in (1..).zip([5, 900, 0, 3, 40]) {
            assert!(!reader.has(number));
            let canvas_now = Some(canvas(count));
            let frame =
                Frame { canvas: canvas_now, margin: 0.0, magnification: 1.0, savings: vec![] };
            let opening = Opening { name: "".into(), size: Vec2::ONE, margin: 0.0, is_full: false };
            writer.write(number, Reply { frame, opening, handover: vec![] }).unwrap();
            assert!(reader.has(number));
            let arrived = reader.read(number).unwrap().frame.canvas.unwrap();
            assert_eq!((&shown.0, &arrived), (&canvas(shown.1), &canvas(count)));
            shown = (arrived, count);
        }
        assert_eq!((reader.batches.len(), reader.instances.len()), (6, 4));
        assert_eq!(reader.textures.len(), 3, "the last two frames share the one that is unchanged");
    }
}
