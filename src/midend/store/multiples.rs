//! Mends a store in which the merges of an earlier release have multiplied a game.

use crate::engine::sorting::SharedSort;
use rusqlite::Connection;

use super::{StoreError, games, practice};

/// Of games that differ in nothing but their numbers, it keeps the one that a start would resume, or else the first.
pub(super) fn remove_exact_copies(db: &Connection) -> Result<(), StoreError> {
    let query = "SELECT group_concat(number) FROM games JOIN boards ON game = number WHERE number >= 0
        GROUP BY ended_ms, time_ms, width, height, one_in, no_guess, status, assisted, resumed, lost_once, guess_rule,
            source, started, boards.mines
        HAVING count(*) > 1";
    let groups: Vec<String> = db.prepare(query)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let on_table = games::on_table(db)?;
    for group in groups {
        let mut numbers: Vec<u64> = group.split(',').flat_map(str::parse).collect();
        numbers.order_by_key(|number| (!on_table.contains(number), *number));
        // A merge packs a game's events, so their bytes may differ where the events do not.
        let mut kept = std::collections::HashMap::new();
        for number in numbers {
            let Ok(saved) = games::load(db, number) else { continue };
            let original = *kept.entry(super::events::encode(&saved.record.events)).or_insert(number);
            if original != number {
                practice::move_mistakes(db, number, original)?;
                games::remove(db, number)?;
            }
        }
    }
    Ok(())
}
