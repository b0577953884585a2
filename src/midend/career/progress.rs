//! How a player is coming on, on each kind of board.

use crate::engine::sorting::SharedSort;
use std::collections::BTreeMap;

use strum::VariantArray;

use super::totals::{Finished, Measure, Totals};
use super::{Advice, BoardKind, GameEntry, Summaries, finished};
use crate::engine::generate::Dimensions;
use crate::engine::rules::{Size, Zone};
use crate::midend::message::Date;
use crate::midend::text::dates;

/// A chart has about so many wins, besides the records.
const CHARTED_WINS: usize = 300;
/// The best wins are the top one in this many.
const BEST_SHARE: usize = 10;

/// Which finished games to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Scope {
    pub(crate) dimensions: Option<Dimensions>,
    pub(crate) size: Option<Size>,
    /// Only this many of the latest games of each kind of board are counted.
    pub(crate) last: usize,
    /// Whether the player's own imports are a kind of their own, as they are for the commands.
    pub(crate) by_source: bool,
}

impl Scope {
    pub(crate) const ALL: Self = Self { dimensions: None, size: None, last: usize::MAX, by_source: false };

    /// Kind by kind, and oldest first within each.
    pub(crate) fn games(self, games: &[GameEntry]) -> Vec<GameEntry> {
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for entry in finished(games).into_iter().filter(|entry| self.holds(entry.kind.dimensions)) {
            kinds.entry(entry.kind).or_default().push(entry);
        }
        let latest: Vec<_> =
            kinds.values().flat_map(|entries| &entries[entries.len().saturating_sub(self.last)..]).collect();
        latest.into_iter().map(|&&entry| entry).collect()
    }

    fn holds(self, board: Dimensions) -> bool {
        self.dimensions.is_none_or(|dimensions| dimensions == board) && self.size.is_none_or(|size| size == board.size)
    }
}

/// The finished games on one kind of board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct KindProgress {
    pub(crate) kind: BoardKind,
    pub(crate) all: Totals,
    /// The months in which a game was played, the oldest first.
    pub(crate) months: Vec<Month>,
    /// The wins with the most 3BV/s, and the other wins.
    pub(crate) best: Totals,
    pub(crate) rest: Totals,
    pub(crate) advice: Advice,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Month {
    /// Counted from the January of the year 0.
    pub(crate) number: i32,
    pub(crate) totals: Totals,
    pub(crate) marks: Vec<Mark>,
}

impl Month {
    pub(crate) fn name(&self) -> String {
        dates::month(self.number)
    }
}

/// A win on a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Mark {
    pub(crate) game: u64,
    /// How far through its month's games it came, from 0 to 1.
    pub(crate) along: f64,
    pub(crate) measure: Measure,
    pub(crate) value: f64,
    /// Whether the win was ranked, and better than every ranked win before it.
    pub(crate) is_record: bool,
}

/// The most played kind first. `games` are those of a [`Scope`].
pub(crate) fn progress(games: &[GameEntry], summaries: &Summaries, zone: Zone) -> Vec<KindProgress> {
    let reviewed = games.iter().filter_map(|entry| Some(Finished { entry, summary: summaries.get(&entry.number)? }));
    let games: Vec<_> = reviewed.collect();
    let kinds = games.chunk_by(|one, next| one.entry.kind == next.entry.kind);
    let mut kinds: Vec<_> = kinds.map(|games| KindProgress::of(games, zone)).collect();
    kinds.order_by_key(|progress| std::cmp::Reverse(progress.all.games));
    kinds
}

impl KindProgress {
    fn of(games: &[Finished<'_>], zone: Zone) -> Self {
        let all = Totals::of(games);
        let paced = || games.iter().filter_map(|&game| Some((game.measure(Measure::Pace)?, game)));
        let mut paces: Vec<_> = paced().map(|(pace, _)| pace).collect();
        paces.order_by(|a, b| b.total_cmp(a));
        let lowest_of_best = paces.get(paces.len().saturating_sub(1) / BEST_SHARE).copied().unwrap_or(0.0);
        let [best, rest] = [true, false].map(|is_best| {
            let games: Vec<_> =
                paced().filter(|&(pace, _)| (pace >= lowest_of_best) == is_best).map(|(_, game)| game).collect();
            Totals::of(&games)
        });
        Self {
            kind: games[0].entry.kind,
            months: months(games, all.wins, zone),
            best,
            rest,
            advice: Advice::of(&all, games),
            all,
        }
    }
}

fn months(mut games: &[Finished<'_>], wins: usize, zone: Zone) -> Vec<Month> {
    let month_of = |game: &Finished<'_>| dates::month_number(Date::of(game.entry.ended, zone));
    let (mut months, mut records) = (Vec::new(), [None; Measure::VARIANTS.len()]);
    while let Some((first, later)) = games.split_first() {
        let number = month_of(first);
        let within;
        (within, games) = games.split_at(1 + later.partition_point(|game| month_of(game) == number));
        let marks = Measure::VARIANTS.iter().zip(&mut records);
        let marks = marks.flat_map(|(&measure, record)| marks_of(within, measure, wins.div_ceil(CHARTED_WINS), record));
        months.push(Month { number, totals: Totals::of(within), marks: marks.collect() });
    }
    months
}

/// The marks for one win in every `stride`, and for each win that beats the `record`, which is updated.
fn marks_of(games: &[Finished<'_>], measure: Measure, stride: usize, record: &mut Option<f64>) -> Vec<Mark> {
    let wins = games.iter().enumerate().filter_map(|(place, game)| Some((place, game.entry, game.measure(measure)?)));
    let mut marks = Vec::new();
    for (nth, (place, entry, value)) in wins.enumerate() {
        let beats = |record| if measure == Measure::Time { value < record } else { value > record };
        let is_record = entry.standing.is_ranked() && record.is_none_or(beats);
        if is_record {
            *record = Some(value);
        }
        if is_record || nth % stride == 0 {
            let along = (place as f64 + 0.5) / games.len() as f64;
            marks.push(Mark { game: entry.number, along, measure, value, is_record });
        }
    }
    marks
}
