//! A private X server, with real mouse and key events through XTEST. The benchmarks use it too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask, ImageFormat, Window};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

/// How often the threads of a process have gone to sleep so far.
pub(crate) fn sleeps(process: u32) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let statuses = threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("status")).ok());
    let count = |line: &str| line.strip_prefix("voluntary_ctxt_switches:")?.trim().parse::<u64>().ok();
    statuses.filter_map(|status| status.lines().find_map(count)).sum()
}

/// A child that does not outlive its owner.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn sleeps(&self) -> u64 {
        sleeps(self.0.id())
    }

    /// A figure from `/proc`, in KiB.
    pub(crate) fn memory(&self, name: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1)?.parse().ok()).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Asked politely, Xvfb removes its socket.
            let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

pub(crate) struct Xvfb {
    pub(crate) x: RustConnection,
    pub(crate) root: Window,
    pub(crate) display: String,
    pub(crate) _server: Process,
}

impl Xvfb {
    /// `screen` is such as `1366x768x24`.
    pub(crate) fn start(screen: &str) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let x = x11rb::connect(Some(&display)).unwrap().0;
        let root = x.setup().roots[0].root;
        let watch = xproto::ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        x.change_window_attributes(root, &watch).unwrap().check().unwrap();
        Self { x, root, display, _server: server }
    }

    /// Starts a program, and waits until it maps a window.
    pub(crate) fn launch(&self, command: &mut Command) -> (Process, Window) {
        while self.x.poll_for_event().unwrap().is_some() {}
        let mut process = Process(command.env("DISPLAY", &self.display).spawn().unwrap());
        let window = self.next_window(|| assert_eq!(process.0.try_wait().unwrap(), None, "it ended without a window"));
        (process, window)
    }

    /// Waits until a window is mapped, and calls `meanwhile` now and then.
    pub(crate) fn next_window(&self, mut meanwhile: impl FnMut()) -> Window {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(120) {
            match self.x.poll_for_event().unwrap() {
                Some(Event::MapNotify(mapped)) if !mapped.override_redirect => return mapped.window,
                _ => meanwhile(),
            }
            std::thread::sleep(Duration::from_micros(100));
        }
        panic!("no window came");
    }

    /// A window's corner and size.
    pub(crate) fn place(&self, window: Window) -> ((i16, i16), (u16, u16)) {
        let place = self.x.get_geometry(window).unwrap().reply().unwrap();
        ((place.x, place.y), (place.width, place.height))
    }

    pub(crate) fn pixels(&self, window: Window, (x, y): (i16, i16), (width, height): (u16, u16)) -> Vec<u32> {
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0).unwrap().reply().unwrap();
        image.data.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes) & 0xFF_FFFF).collect()
    }

    /// Queues an event, which goes out with the next request that has a reply, or with a flush.
    pub(crate) fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, 0, self.root, x, y, 0).unwrap();
    }

    /// Queues a click with no time between its press and its release, at a point of the whole screen.
    pub(crate) fn click(&self, button: u8, at: (i16, i16)) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, at);
        self.fake(xproto::BUTTON_PRESS_EVENT, button, at);
        self.fake(xproto::BUTTON_RELEASE_EVENT, button, at);
    }
}
