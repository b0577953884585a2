//! `saolei autoplay`.

use std::time::Instant;

use rayon::prelude::*;
use serde_json::json;

use super::Failure;
use super::board::{BoardArgs, Boards};
use super::flags::whole;
use super::lang::Lang;
use super::output::{Report, json_line, progress, with_stdout};
use crate::engine::autoplay::{BotTotals, interval95, play_dealt, play_given};
use crate::engine::rules::GuessRule;
use crate::midend::message::{Decimal, Message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true, value_parser = whole(1, 1_000_000_000_u64))]
    games: u64,
    /// How many play at once; the result is the same for any [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole(1_usize, 1024))]
    threads: Option<usize>,
    /// One JSON object for the run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<(), Failure> {
    let language = lang.for_output(args.json);
    let (boards, seed, games) = (args.board.boards()?, args.board.seed(), args.games);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0)).build().map_err(Failure::other)?;
    let (bar, start) = (progress(games), Instant::now());
    let play = |index| {
        let outcome = match &boards {
            Boards::Given(field) => Ok(play_given(field)),
            Boards::Dealt(recipe) => play_dealt(*recipe, seed.nth(index)),
        };
        bar.inc(1);
        outcome.map(BotTotals::of)
    };
    let tally = pool
        .install(|| (0..games).into_par_iter().map(play).try_reduce(BotTotals::default, |a, b| Ok(a.plus(b))))
        .map_err(Failure::other)?;
    bar.finish_and_clear();
    let wins = tally.wins;
    let is_fair = matches!(boards, Boards::Dealt(recipe) if recipe.guess_rule == GuessRule::Fair);
    let survival = is_fair.then(|| tally.survival());
    let (seconds, rate, [low, high]) =
        (start.elapsed().as_secs_f64(), wins as f64 / games as f64, interval95(wins, games));
    with_stdout(|out| {
        if args.json {
            return Ok(json_line(
                out,
                &json!({
                    "games": games,
                    "wins": wins,
                    "win_rate": rate,
                    "interval95": [low, high],
                    "survival": survival.map(|(mean, _)| mean),
                    "survival_interval95": survival.map(|(_, interval)| interval),
                    "seconds": seconds,
                }),
            )?);
        }
        let mut report = Report { out, language };
        let percent = |share: f64| Decimal(share * 100.0, 2);
        report.line(
            "",
            &Message::ReportWon { wins, games, rate: percent(rate), low: percent(low), high: percent(high) },
        )?;
        if let Some((mean, [low, high])) = survival {
            report
                .line("", &Message::ReportSurvival { rate: percent(mean), low: percent(low), high: percent(high) })?;
        }
        Ok(report.line(
            "",
            &Message::ReportTook { seconds: Decimal(seconds, 2), pace: Decimal(games as f64 / seconds, 0) },
        )?)
    })
}
