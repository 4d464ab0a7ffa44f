//! A pass for `pixels` that puts the frame on whole pixels. Its own loses a column in a window of
//! odd width, and Vulkan allows no surface that is smaller than its window.

use pixels::{Pixels, wgpu};

use crate::gfx::Rect;

/// One triangle covers the viewport, and each fragment takes the nearest texel.
const SHADER: &str = "
struct Corner { @builtin(position) position: vec4<f32>, @location(0) along: vec2<f32> }

@group(0) @binding(0) var frame: texture_2d<f32>;

@vertex fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let along = 2.0 * vec2(f32(index & 1u), f32(index >> 1u));
    return Corner(vec4(2.0 * along.x - 1.0, 1.0 - 2.0 * along.y, 0.0, 1.0), along);
}

@fragment fn texel(corner: Corner) -> @location(0) vec4<f32> {
    return textureLoad(frame, vec2<i32>(corner.along * vec2<f32>(textureDimensions(frame))), 0);
}
";

pub struct WholePixels {
    pipeline: wgpu::RenderPipeline,
    frame: wgpu::BindGroup,
}

impl WholePixels {
    pub fn new(pixels: &Pixels) -> Self {
        let device = pixels.device();
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(SHADER.into()),
        });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.render_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let view = pixels.texture().create_view(&Default::default());
        let resource = wgpu::BindingResource::TextureView(&view);
        let frame = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource }],
        });
        Self { pipeline, frame }
    }

    pub fn render(&self, pixels: &Pixels, picture: Rect) -> Result<(), pixels::Error> {
        pixels.render_with(|encoder, window, _| {
            let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
            let target = wgpu::RenderPassColorAttachment {
                view: window,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(target)],
                ..Default::default()
            });
            let Rect { x, y, w, h } = picture;
            pass.set_viewport(x as f32, y as f32, w as f32, h as f32, 0.0, 1.0);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.frame, &[]);
            pass.draw(0..3, 0..1);
            Ok(())
        })
    }
}
