//! Text from outside, made fit for a terminal.

use std::ffi::OsStr;

pub(super) use crate::midend::text::printable;

/// An argument as it is shown to people. A board code can fill pages, so it is cut short.
pub(super) fn label(argument: &OsStr) -> String {
    let text = printable(&argument.to_string_lossy());
    if text.len() > 60 && crate::midend::format::is_inline(&text) {
        text.chars().take(40).chain("...".chars()).collect()
    } else {
        text
    }
}
