//! Losing the GPU.

use std::env;
use std::process::Stdio;
use std::sync::Arc;

use tankade::gfx::Color;
use tankade::platform::{Layout, Presenter, PresenterChoice};
use tankade::store::Scaling;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::x11::EventLoopBuilderExtX11;
use winit::window::{Window, WindowId};

use crate::desktop::{Desktop, Process, await_true};

/// The first, and three rebuilt ones.
const DEVICES_TRIED: u32 = 4;
const LAST_COLOR: Color = Color::hex(0x123456);

/// Destroys the presenter's device for as long as it gets a new one.
#[derive(Default)]
struct Saboteur {
    shown: Option<(Presenter, Arc<Window>)>,
    devices_destroyed: u32,
}

impl ApplicationHandler for Saboteur {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let window = Arc::new(event_loop.create_window(Window::default_attributes()).unwrap());
        let presenter = Presenter::new(&window, PresenterChoice::Gpu).unwrap();
        self.shown = Some((presenter, window));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {
        let Some((presenter, window)) = &mut self.shown else { return };
        let layout = Layout::new(window.inner_size().into(), Scaling::Fill).unwrap();
        let is_cpus_turn = self.devices_destroyed == DEVICES_TRIED;
        let color = if is_cpus_turn { LAST_COLOR } else { Color::BLACK };
        let is_shown = presenter.present(layout, |canvas| canvas.clear(color)).unwrap();
        if is_shown && let Some(device) = presenter.device() {
            device.destroy();
            self.devices_destroyed += 1;
        }
        window.request_redraw();
    }
}

/// Not a test of its own: the next one runs it on a display.
#[test]
#[ignore = "is run by a_lost_device_is_rebuilt_and_at_last_the_cpu_takes_over"]
fn keep_losing_the_device() {
    if env::var_os("TANKADE_LOSE_DEVICE").is_some() {
        let event_loop = EventLoop::builder().with_any_thread(true).build().unwrap();
        event_loop.run_app(&mut Saboteur::default()).unwrap();
    }
}

#[test]
#[ignore = "opens a window"]
fn a_lost_device_is_rebuilt_and_at_last_the_cpu_takes_over() {
    let desktop = Desktop::new();
    let mut command = desktop.command(env::current_exe().unwrap().to_str().unwrap());
    command.args(["gpu::keep_losing_the_device", "--exact", "--ignored"]);
    command.env("TANKADE_LOSE_DEVICE", "1").stdout(Stdio::null());
    let _saboteur = Process { child: command.spawn().unwrap() };
    await_true("the CPU's picture", || desktop.count(LAST_COLOR) > 10_000);
}
