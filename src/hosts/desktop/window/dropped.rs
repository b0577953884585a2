//! What is dropped on the window, or pasted into it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dropped {
    Files(Vec<PathBuf>),
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 drops text"))]
    Text(String),
}
