//! The questions before a game. `None` means that the input has ended.

use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;

use crate::generate::{Dimensions, MineCount};
use crate::play::{BoardKind, Saved, words};
use crate::rules::Size;

pub(crate) fn ask_to_continue(saved: &Saved) -> io::Result<Option<bool>> {
    let question =
        format!("Continue your {} game at {}? [Y/n]", BoardKind::of(saved.recipe), words::seconds(saved.record.time));
    ask(&question, |answer| match answer.to_lowercase().as_str() {
        "" | "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Answer y to continue it, or n to put it in the history and start another.".to_owned()),
    })
}

pub(crate) fn ask_dimensions(usual: Dimensions) -> io::Result<Option<Dimensions>> {
    writeln!(io::stdout(), "Saolei: choose a board. Enter takes the value in brackets.")?;
    let Some(width) = ask_number("Width", 1..=Size::MAX_SIDE, usual.size.width())? else {
        return Ok(None);
    };
    let Some(height) = ask_number("Height", 1..=Size::MAX_SIDE, usual.size.height())? else {
        return Ok(None);
    };
    let size = Size::clamped(width, height);
    let mines = match usual.count {
        MineCount::Exactly(mines) if size == usual.size => mines,
        _ => size.area() / 8,
    };
    Ok(ask_number("Mines", 0..=size.area() - 1, mines)?
        .map(|mines| Dimensions { size, count: MineCount::Exactly(mines) }))
}

fn ask_number(name: &str, range: RangeInclusive<usize>, usual: usize) -> io::Result<Option<usize>> {
    let (low, high) = (range.start(), range.end());
    ask(&format!("{name} ({low}-{high}) [{usual}]:"), |answer| {
        let number = if answer.is_empty() { Some(usual) } else { answer.parse().ok() };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("{name} must be a whole number from {low} to {high}, not {answer:?}."))
    })
}

/// Asks until the answer is understood.
fn ask<T>(question: &str, understand: impl Fn(&str) -> Result<T, String>) -> io::Result<Option<T>> {
    let mut out = io::stdout();
    loop {
        write!(out, "{question} ")?;
        out.flush()?;
        let mut line = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut line)? == 0 {
            return writeln!(out).map(|()| None);
        }
        match understand(String::from_utf8_lossy(&line).trim()) {
            Ok(answer) => return Ok(Some(answer)),
            Err(why) => writeln!(out, "{why}")?,
        }
    }
}
