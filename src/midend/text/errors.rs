//! The library's errors print in English, in the catalogue's words.

use std::error::Error;
use std::fmt;

use super::Language;
use crate::engine::generate::DealError;
use crate::engine::solver::SolveError;
use crate::midend::format::FormatError;
use crate::midend::message::Message;

impl Error for SolveError {}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(&Message::unsolved(*self)))
    }
}

impl Error for DealError {}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(&Message::refusal(self)))
    }
}

impl Error for FormatError {}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(self.message()))
    }
}
