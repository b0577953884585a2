//! The questions before a game. `None` means that the input has ended.

use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;

use crate::engine::generate::{Dimensions, MineCount};
use crate::engine::rules::Size;
use crate::midend::career::BoardKind;
use crate::midend::message::{Message, Time};
use crate::midend::play::SavedGame;
use crate::midend::text::Language;

pub(crate) fn ask_to_continue(saved: &SavedGame, language: Language) -> io::Result<Option<bool>> {
    let question =
        Message::ConsoleContinue { board: BoardKind::of(saved.recipe).message().into(), time: Time(saved.record.time) };
    ask(&language.say(&question), |answer| match answer.to_lowercase().as_str() {
        "" | "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(language.say(&Message::ConsoleYesOrNo)),
    })
}

pub(crate) fn ask_dimensions(usual: Dimensions, language: Language) -> io::Result<Option<Dimensions>> {
    writeln!(io::stdout(), "{}", language.say(&Message::ConsoleChoose))?;
    let Some(width) = ask_number(&Message::Width, 1..=Size::MAX_SIDE, usual.size.width(), language)? else {
        return Ok(None);
    };
    let Some(height) = ask_number(&Message::Height, 1..=Size::MAX_SIDE, usual.size.height(), language)? else {
        return Ok(None);
    };
    let size = Size::clamped(width, height);
    let mines = match usual.count {
        MineCount::Exactly(mines) if size == usual.size => mines,
        _ => size.area() / 8,
    };
    let mines = ask_number(&Message::Mines, 0..=size.area() - 1, mines, language)?;
    Ok(mines.map(|mines| Dimensions { size, count: MineCount::Exactly(mines) }))
}

fn ask_number(
    name: &Message,
    range: RangeInclusive<usize>,
    usual: usize,
    language: Language,
) -> io::Result<Option<usize>> {
    let (low, high) = (*range.start(), *range.end());
    ask(&format!("{} ({low}-{high}) [{usual}]:", language.say(name)), |answer| {
        let number = if answer.is_empty() { Some(usual) } else { answer.parse().ok() };
        let wrong =
            || Message::ConsoleBadNumber { name: name.clone().into(), low, high, answer: format!("{answer:?}") };
        number.filter(|number| range.contains(number)).ok_or_else(|| language.say(&wrong()))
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
