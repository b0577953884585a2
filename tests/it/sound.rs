//! The real window, heard through a sound server of its own.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::home::{Home, comes_true};
use crate::table::*;
use crate::xvfb::{Process, Xvfb};

const RATE: usize = 48_000;

/// All that it does with sound stays within the folder.
fn in_private<'a>(command: &'a mut Command, home: &Home) -> &'a mut Command {
    let server = format!("unix:{}", home.path().join("socket").display());
    command.env("XDG_RUNTIME_DIR", home.path()).env("HOME", home.path()).env("PULSE_SERVER", server)
}

fn list(home: &Home, what: &str) -> String {
    let output = in_private(Command::new("pactl").args(["list", what]), home).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// A server with no device, and a recorder of what it plays.
fn listen(home: &Home) -> [Process; 2] {
    let socket =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", home.path().join("socket").display());
    let sink = format!("module-null-sink sink_name=null rate={RATE} channels=1 norewinds=1");
    let mut server = Command::new("pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "-L", &socket, "-L", &sink]).stderr(Stdio::null());
    let server = Process(in_private(&mut server, home).spawn().expect("PulseAudio is installed"));
    assert!(comes_true(|| list(home, "sinks").contains("null")));
    let mut recorder = Command::new("parec");
    recorder.args(["-d", "null.monitor", "--format=s16le", "--channels=1", "--latency-msec=20"]);
    recorder.arg(format!("--rate={RATE}")).stdout(File::create(home.path().join("heard")).unwrap());
    let recorder = Process(in_private(&mut recorder, home).spawn().unwrap());
    assert!(comes_true(|| !std::fs::read(home.path().join("heard")).unwrap().is_empty()));
    [recorder, server]
}

/// For how many milliseconds there has been sound.
fn heard(home: &Home) -> usize {
    let bytes = std::fs::read(home.path().join("heard")).unwrap();
    bytes.as_chunks().0.iter().filter(|&&sample| i16::from_le_bytes(sample) != 0).count() * 1000 / RATE
}

fn on_stripes<'a>(server: &'a Xvfb, home: &Home, flags: &str) -> Table<'a> {
    home.write("board.txt", striped_original());
    Table::open(server, in_private(&mut home.command(&format!("--board board.txt {flags}")), home))
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_tick_and_a_loss_are_heard_and_the_stream_is_then_closed() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let _listening = listen(&home);
    let table = on_stripes(&server, &home, "--sound");
    table.clicks(LEFT, [cell(0, 0)]);
    assert!(comes_true(|| (15..20).contains(&heard(&home))), "{} ms", heard(&home));
    table.clicks(LEFT, [cell(1, 0)]);
    assert!(comes_true(|| list(&home, "sink-inputs").is_empty() && heard(&home) > 500));
    assert!(heard(&home) < 530, "{} ms", heard(&home));
    table.quit();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn with_sound_off_the_server_is_left_alone() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let _listening = listen(&home);
    let table = on_stripes(&server, &home, "");
    table.clicks(LEFT, [cell(0, 0), cell(1, 0)]).shows(cell(1, 0), YELLOW);
    let clients = list(&home, "clients");
    assert!(clients.contains("pactl") && !clients.contains("Saolei") && heard(&home) == 0, "{clients}");
    table.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_server_the_game_says_so_and_plays_on() {
    let (server, home) = (Xvfb::start(SMALL_SCREEN), Home::new());
    let table = on_stripes(&server, &home, "--sound");
    let has_notice = || server.pixels(table.window, (0, 300), (640, 28)).contains(&YELLOW);
    table.clicks(LEFT, [cell(0, 0)]);
    assert!(comes_true(has_notice));
    table.clicks(LEFT, [cell(0, 1)]).shows(cell(0, 1), OPEN);
    assert!(comes_true(|| !has_notice()));
    table.quit();
}
