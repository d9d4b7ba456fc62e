//! The commands, in wgpu's terms.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use wgpu::{BufferUsages, TextureUsages};

use crate::protocol::{Bindings, Draw, Function};

/// For all the commands between two answers.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct Card {
    pub name: String,
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// What has been recorded, and not yet submitted.
    encoder: wgpu::CommandEncoder,
    buffers: HashMap<usize, wgpu::Buffer>,
    shaders: HashMap<String, wgpu::ShaderModule>,
    kernels: HashMap<Function, wgpu::ComputePipeline>,
    painters: HashMap<Function, wgpu::RenderPipeline>,
    results: Vec<Download>,
    first_error: Arc<OnceLock<String>>,
}

/// A result on its way from the card. Each row of a picture is padded.
struct Download {
    buffer: wgpu::Buffer,
    row: usize,
    padded_row: usize,
}

impl Card {
    pub fn open() -> Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let power_preference = wgpu::PowerPreference::HighPerformance;
        let wish = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&wish))
            .context("no graphics card with a Vulkan, Metal or DirectX 12 driver was found")?;
        let wish =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wish))
            .context("the graphics driver has refused to start")?;
        let first_error = Arc::new(OnceLock::new());
        let errors = Arc::clone(&first_error);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            errors.get_or_init(|| error.to_string());
        }));
        let info = adapter.get_info();
        let kind =
            if info.device_type == wgpu::DeviceType::Cpu { "the software adapter " } else { "" };
        Ok(Self {
            name: format!("{kind}{}, with {:?}", info.name, info.backend),
            encoder: device.create_command_encoder(&Default::default()),
            device,
            queue,
            buffers: HashMap::new(),
            shaders: HashMap::new(),
            kernels: HashMap::new(),
            painters: HashMap::new(),
            results: Vec::new(),
            first_error,
        })
    }

    fn new_buffer(&self, size: usize, usage: BufferUsages) -> wgpu::Buffer {
        let (size, usage) = (size as u64, usage | BufferUsages::COPY_DST);
        let buffer = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        self.device.create_buffer(&buffer)
    }

    pub fn make_buffer(&mut self, buffer: usize, size: usize) {
        let usage = BufferUsages::STORAGE | BufferUsages::UNIFORM | BufferUsages::INDIRECT;
        self.buffers.insert(buffer, self.new_buffer(size, usage | BufferUsages::COPY_SRC));
    }

    pub fn compile(&mut self, name: String, text: &str) {
        let source = wgpu::ShaderSource::Wgsl(text.into());
        let shader = self
            .device
            .create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(&name), source });
        self.shaders.insert(name, shader);
    }

    pub fn write(&mut self, buffer: usize, bytes: &[u8]) {
        // A write happens before the next submission, so it would overtake what is recorded.
        self.submit();
        self.queue.write_buffer(&self.buffers[&buffer], 0, bytes);
    }

    pub fn copy(&mut self, from: usize, to: usize) {
        self.encoder.copy_buffer_to_buffer(&self.buffers[&from], 0, &self.buffers[&to], 0, None);
    }

    fn bind(&self, layout: &wgpu::BindGroupLayout, buffers: &Bindings) -> wgpu::BindGroup {
        let entries = buffers.iter().map(|(binding, buffer)| wgpu::BindGroupEntry {
            binding: *binding as u32,
            resource: self.buffers[buffer].as_entire_binding(),
        });
        let entries = &entries.collect::<Vec<_>>();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
    }

    pub fn dispatch(&mut self, kernel: &Function, buffers: &Bindings, workgroups: u32) {
        let pipeline = self.kernels.entry(kernel.clone()).or_insert_with(|| {
            self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(&kernel.1),
                layout: None,
                module: &self.shaders[&kernel.0],
                entry_point: Some(&kernel.1),
                compilation_options: Default::default(),
                cache: None,
            })
        });
        let pipeline = pipeline.clone();
        let group = self.bind(&pipeline.get_bind_group_layout(0), buffers);
        let mut pass = self.encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(workgroups, 1, 1);
    }

    pub fn read(&mut self, from: usize, size: usize) {
        let buffer = self.new_buffer(size, BufferUsages::MAP_READ);
        self.encoder.copy_buffer_to_buffer(&self.buffers[&from], 0, &buffer, 0, size as u64);
        self.results.push(Download { buffer, row: size, padded_row: size });
    }

    fn painter(&mut self, Draw { vertex, fragment, .. }: &Draw) -> wgpu::RenderPipeline {
        let blend = Some(wgpu::BlendState::ALPHA_BLENDING);
        let topology = wgpu::PrimitiveTopology::TriangleStrip;
        let painter = self.painters.entry(vertex.clone()).or_insert_with(|| {
            self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(&vertex.1),
                layout: None,
                vertex: wgpu::VertexState {
                    module: &self.shaders[&vertex.0],
                    entry_point: Some(&vertex.1),
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.shaders[&fragment.0],
                    entry_point: Some(&fragment.1),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..FORMAT.into() })],
                }),
                primitive: wgpu::PrimitiveState { topology, ..Default::default() },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        });
        painter.clone()
    }

    pub fn draw(&mut self, draw: &Draw) {
        let ([width, height], pipeline) = (draw.size, self.painter(draw));
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        let picture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let ([r, g, b, a], group) = (
            draw.background.map(f64::from),
            self.bind(&pipeline.get_bind_group_layout(0), &draw.buffers),
        );
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &picture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.draw_indirect(&self.buffers[&draw.arguments], 0);
        drop(pass);

        let padded_row = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.new_buffer((padded_row * height) as usize, BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..Default::default() };
        let to = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        self.encoder.copy_texture_to_buffer(picture.as_image_copy(), to, size);
        self.results.push(Download {
            buffer,
            row: 4 * width as usize,
            padded_row: padded_row as usize,
        });
    }

    fn submit(&mut self) {
        let next = self.device.create_command_encoder(&Default::default());
        self.queue.submit([std::mem::replace(&mut self.encoder, next).finish()]);
    }

    pub fn finish(&mut self) -> Result<Vec<u8>> {
        self.submit();
        self.results
            .iter()
            .for_each(|result| result.buffer.map_async(wgpu::MapMode::Read, .., drop));
        let waited = self
            .device
            .poll(wgpu::PollType::Wait { submission_index: None, timeout: Some(TIME_LIMIT) });
        if let Some(error) = self.first_error.get() {
            bail!("{error}");
        }
        waited.context("the graphics card has not finished its work")?;
        let mut bytes = Vec::new();
        for Download { buffer, row, padded_row } in self.results.drain(..) {
            buffer
                .get_mapped_range(..)?
                .chunks(padded_row)
                .for_each(|padded| bytes.extend(&padded[..row]));
        }
        Ok(bytes)
    }
}
