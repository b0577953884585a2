//! Text from outside, made fit for a terminal.

use std::ffi::OsStr;

/// Text with no control character left to reach the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// An argument as it is shown to people. A board code can fill pages, so it is cut short.
pub(super) fn label(argument: &OsStr) -> String {
    let text = printable(&argument.to_string_lossy());
    if text.len() > 60 && crate::format::code::is_code(&text) {
        text.chars().take(40).chain("...".chars()).collect()
    } else {
        text
    }
}
