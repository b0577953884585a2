//! The library's errors print in English, in the catalogue's words.

use std::error::Error;
use std::fmt;

use super::Language;
use crate::format::FormatError;
use crate::generate::DealError;
use crate::message::Message;
use crate::solver::SolveError;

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
