//! Which of the player's mistakes are due, and in what order.

use std::time::SystemTime;

use rustc_hash::FxHashMap;

use super::{GameEntry, Summaries};
use crate::engine::rules::Zone;
use crate::engine::training::{SET, Schedule};
use crate::midend::message::Date;

/// Of each mistake that has been tried, by its game and its event.
pub(crate) type Schedules = FxHashMap<(u64, usize), Schedule>;

/// Each with its game. Those that lost a game come first, and within each sort those that return; then the latest.
pub(crate) fn due_mistakes<'a>(
    finished: &'a [GameEntry],
    summaries: &Summaries,
    schedules: &Schedules,
    now: SystemTime,
) -> impl Iterator<Item = (&'a GameEntry, usize)> + use<'a> {
    let mut sorts: [Vec<_>; 4] = Default::default();
    for (entry, summary) in finished.iter().rev().filter_map(|entry| Some((entry, summaries.get(&entry.number)?))) {
        for &event in &summary.mistakes {
            let schedule = schedules.get(&(entry.number, event));
            if schedule.is_none_or(|schedule| schedule.is_due(now)) {
                sorts[2 * usize::from(!summary.is_fatal(event)) + usize::from(schedule.is_none())].push((entry, event));
            }
        }
    }
    sorts.into_iter().flatten()
}

/// How many more would make the day's set.
pub(crate) fn left_today(schedules: &Schedules, now: SystemTime, zone: Zone) -> usize {
    let day = |moment| Date::of(moment, zone).0.div_euclid(86_400);
    let is_of_today = |schedule: &&Schedule| schedule.waits < Schedule::DROPPED && day(schedule.tried) == day(now);
    SET.saturating_sub(schedules.values().filter(is_of_today).count())
}
