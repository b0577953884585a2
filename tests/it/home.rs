//! A scratch folder that is both the working folder and the data folder of the binary.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub(crate) const SAOLEI: &str = env!("CARGO_BIN_EXE_saolei");

pub(crate) struct Home(tempfile::TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The arguments are split at spaces. There is no display, and no sound server but one that a test starts in the folder.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        self.command_of(SAOLEI.as_ref(), arguments)
    }

    /// Permissions do not bind root, so the game then runs as nobody, from a copy that nobody can reach.
    #[cfg(target_os = "linux")]
    pub(crate) fn unprivileged(&self, arguments: &str) -> Command {
        let copy = self.path().join("saolei");
        assert!(copy.exists() || Command::new("cp").arg(SAOLEI).arg(&copy).status().unwrap().success());
        let mut command = self.command_of(&copy, arguments);
        if rustix::process::geteuid().is_root() {
            std::os::unix::process::CommandExt::uid(&mut command, 65534);
        }
        command
    }

    fn command_of(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env("SAOLEI_HOME", self.path())
            .env("LANGUAGE", "en")
            .env("PULSE_SERVER", format!("unix:{}", self.path().join("socket").display()))
            .env_remove("DISPLAY");
        command
    }

    #[track_caller]
    pub(crate) fn text(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Vec<Value> {
        json_lines(&self.text(&format!("{arguments} --json")))
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, arguments: &str, status: i32, says: &str) {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(says),
            "{arguments}: {} {message}",
            output.status
        );
    }
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Waits for another process. The limit only ends a test that has failed.
#[cfg(unix)]
pub(crate) fn comes_true(mut condition: impl FnMut() -> bool) -> bool {
    use std::time::{Duration, Instant};

    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(30) {
        if condition() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    false
}

/// Plays a review's `click_path` by the plain rules, with none of the game's code, and gives its length if it wins.
#[track_caller]
pub(crate) fn clicks_to_win(review: &Value) -> usize {
    use std::collections::BTreeSet;
    let cell = |list: &[Value]| (list[0].as_i64().unwrap(), list[1].as_i64().unwrap());
    let (width, height) = (review["width"].as_i64().unwrap(), review["height"].as_i64().unwrap());
    let mines: BTreeSet<_> =
        review["mine_cells"].as_array().unwrap().iter().map(|mine| cell(mine.as_array().unwrap())).collect();
    let around = |(x, y): (i64, i64)| {
        let block = (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| (x, y)));
        BTreeSet::from_iter(block.filter(|(x, y)| (0..width).contains(x) && (0..height).contains(y)))
    };
    let (mut open, mut flags, path) = (BTreeSet::new(), BTreeSet::new(), review["click_path"].as_array().unwrap());
    for click in path {
        let at = cell(&click.as_array().unwrap()[1..]);
        let mut opening = match click[0].as_str().unwrap() {
            "flag" if flags.insert(at) => Vec::new(),
            "open" => vec![at],
            "chord" if open.contains(&at) => around(at).difference(&flags).copied().collect(),
            _ => panic!("{click} cannot be played"),
        };
        while let Some(next) = opening.pop() {
            assert!(!mines.contains(&next), "{click} loses");
            if open.insert(next) && around(next).is_disjoint(&mines) {
                opening.extend(around(next));
            }
        }
    }
    assert!(flags.is_subset(&mines) && (open.len() + mines.len()) as i64 == width * height);
    path.len()
}
