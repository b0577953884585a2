//! What is dropped on the window, or pasted into it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Dropped {
    Files(Vec<PathBuf>),
    Text(String),
}
