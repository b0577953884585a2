//! Records help that a stored game gets from outside the program that is playing it.

use rusqlite::{Connection, params};

use super::{Store, StoreError, games};
use crate::engine::rules::{Game, Record, Source};
use crate::midend::career::{Aid, Assistance};

/// A game that is on some table, and that help could still change.
pub(crate) struct GameInPlay {
    number: u64,
    game: Game,
}

impl Store {
    /// A damaged game is left out, since it cannot be played on.
    pub(crate) fn games_in_play(&mut self) -> Result<Vec<GameInPlay>, StoreError> {
        self.read(|db, _| {
            let mut query = db.prepare("SELECT number FROM games WHERE on_table AND number >= 0 AND assisted < ?")?;
            let numbers: Vec<u64> = query.query_map([Assistance::Helped as i64], |row| row.get(0))?.flatten().collect();
            let load = |number| Some(GameInPlay { number, game: games::load(db, number).ok()?.record.game() });
            Ok(numbers.into_iter().filter_map(load).collect())
        })
    }

    /// Marks those of the games that an aid helps.
    pub(crate) fn note_aid(&mut self, aid: &Aid, games: &[GameInPlay]) -> Result<(), StoreError> {
        games.iter().try_for_each(|in_play| self.raise_assistance(in_play.number, aid.effect_on(&in_play.game)))
    }

    /// Gives a game's record to something that shows its mines or solves it. An unfinished game is assisted from then on.
    pub(crate) fn disclose(&mut self, number: u64) -> Result<Record, StoreError> {
        let mut record = self.record(number)?;
        let assistance = Aid::Direct.effect_on(&record.game());
        if assistance != Assistance::Unaided && self.read(|db, _| games::source(db, number))? == Source::Played {
            self.raise_assistance(number, assistance)?;
            record.origin.is_aided = true;
        }
        Ok(record)
    }

    fn raise_assistance(&mut self, number: u64, assistance: Assistance) -> Result<(), StoreError> {
        if assistance == Assistance::Unaided {
            return Ok(());
        }
        match self.write_if_sound(|db| raise(db, number, assistance)) {
            // No win can be recorded there either.
            Err(StoreError::NotWritable) => Ok(()),
            outcome => outcome,
        }
    }
}

pub(super) fn raise(db: &Connection, number: u64, assistance: Assistance) -> Result<(), StoreError> {
    let change = "UPDATE games SET assisted = ?1 WHERE number = ?2 AND assisted < ?1";
    db.prepare_cached(change)?.execute(params![assistance as i64, number])?;
    Ok(())
}
