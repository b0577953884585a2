//! Which of the player's mistakes are due, and in what order.

use std::collections::HashMap;
use std::time::SystemTime;

use super::{Entry, Summaries, finished};
use crate::training::Schedule;

/// Of each mistake that has been tried, by its game and its event.
pub(crate) type Schedules = HashMap<(u64, usize), Schedule>;

/// By game and event. Those that return come first, then those that lost a game, then the rest, which for
/// a speed player are mostly opening clicks. Within each, the latest game is first.
pub(crate) fn due_mistakes(
    games: &[Entry],
    summaries: &Summaries,
    schedules: &Schedules,
    now: SystemTime,
) -> Vec<(u64, usize)> {
    let mut due = Vec::new();
    for game in finished(games).iter().rev().map(|entry| entry.number) {
        due.extend(summaries.get(&game).iter().flat_map(|summary| &summary.mistakes).map(|&event| (game, event)));
    }
    due.retain(|mistake| schedules.get(mistake).is_none_or(|schedule| schedule.is_due(now)));
    due.sort_by_cached_key(|&(game, event)| {
        (!schedules.contains_key(&(game, event)), !summaries[&game].is_fatal(event))
    });
    due
}
