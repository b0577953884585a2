//! Results and verdicts in plain words, the same in the window, the console and the shell.

use std::time::SystemTime;

use crate::rules::{Game, Millis, Score, Status};
use crate::solver::{Advice, Gamble, Hesitation, Loss, Review, Verdict, percent};

pub(crate) fn seconds(time: Millis) -> String {
    format!("{}.{:03} s", time / 1000, time % 1000)
}

/// Such as `2026-01-31 18:05`, in UTC.
pub(crate) fn date(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()[..16].replace('T', " ")
}

pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(crate) fn flags(game: &Game) -> String {
    match game.left_to_flag() {
        left @ 0.. => format!("{left} left to flag"),
        over => format!("{} too many", counted(over.unsigned_abs(), "flag", "flags")),
    }
}

pub(crate) fn score(score: Score, status: Status) -> String {
    let solved = if status == Status::Won { String::new() } else { format!("{}/", score.bbbv.solved) };
    let pace = score.bbbv_per_second().map_or_else(String::new, |pace| format!("{pace:.2} 3BV/s   "));
    format!(
        "{}   3BV {solved}{}   {pace}efficiency {:.0}%",
        seconds(score.time),
        score.bbbv.total,
        score.efficiency() * 100.0
    )
}

pub(crate) fn verdict(loss: &Loss) -> String {
    let verdict = match loss.verdict {
        Verdict::FirstClick => "Bad luck: the very first click was a mine.".to_owned(),
        Verdict::Misread => "A misread: that cell was provably a mine.".to_owned(),
        Verdict::NeedlessGuess { risk, safe_cells } => {
            format!(
                "A needless guess, at {} risk: {} provably safe.",
                percent(risk),
                counted(safe_cells, "cell was", "cells were")
            )
        }
        Verdict::ForcedGuess { risk, lowest_risk, best, .. } => {
            let comment = match best {
                Some(best) if best.cell == loss.cell => " The coach would have made it too.".to_owned(),
                Some(best) => format!(" The coach would have tried another cell, at {}.", percent(best.risk)),
                None => String::new(),
            };
            format!(
                "A forced guess, at {} risk; the lowest on offer was {}.{comment}",
                percent(risk),
                percent(lowest_risk)
            )
        }
        Verdict::Unknown => "No verdict: this position is past the solver's budget.".to_owned(),
    };
    if loss.wrong_flags.is_empty() { verdict } else { format!("The chord trusted a wrong flag. {verdict}") }
}

pub(crate) fn guess(guess: Gamble) -> String {
    match guess.risk {
        None => "risk unknown".to_owned(),
        Some(1.0) => "provably a mine".to_owned(),
        Some(risk) => format!("{} risk, {}", percent(risk), if guess.safe_available { "needless" } else { "forced" }),
    }
}

pub(crate) fn luck(review: &Review) -> String {
    let guesses = counted(review.guesses.len(), "guess", "guesses");
    match review.survival {
        _ if review.guesses.is_empty() => "No guesses.".to_owned(),
        Some(chance) => format!(
            "{guesses}; the chance of surviving {} was {}.",
            if review.guesses.len() == 1 { "it" } else { "them all" },
            percent(chance)
        ),
        None => format!("{guesses}, some of unknown risk."),
    }
}

pub(crate) fn hesitation(hesitation: &Hesitation) -> String {
    let found = match &hesitation.advice {
        Some(Advice::Safe(proof)) if proof.uses_total => format!("{} was safe by the total", proof.cell),
        Some(Advice::Safe(proof)) => {
            format!("{} was safe by {}", proof.cell, counted(proof.clues.len(), "number", "numbers"))
        }
        Some(Advice::Guess { lowest_risk, .. }) => format!("nothing was safe ({} at best)", percent(*lowest_risk)),
        Some(Advice::Finished) | None => "past the solver's budget".to_owned(),
    };
    format!("waited {:.1} s: {found}", hesitation.length as f64 / 1000.0)
}

pub(crate) fn gave_way(why: &crate::DealError) -> String {
    format!("An option gives way: {why}.")
}
