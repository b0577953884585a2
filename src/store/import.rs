//! Other programs' games on their way into the records.

use std::sync::Arc;
use std::time::SystemTime;

use rusqlite::{Connection, TransactionBehavior, params};

use super::{Store, StoreError, events, games, summaries};
use crate::generate::{NoGuess, Recipe};
use crate::play::{Standing, Summary, recipe_of};
use crate::rules::{Millis, Minefield, Origin, Record, Source, Status};
use crate::solver::Cancel;

/// Some formats keep times only to this.
const TIME_GRAIN: Millis = 10;

/// A game with all the slow work done, so that the store is held only for a moment.
pub(crate) struct Imported {
    field: Arc<Minefield>,
    origin: Origin,
    time: Millis,
    status: Status,
    ended: SystemTime,
    events: Vec<u8>,
    summary: Option<Summary>,
}

impl Imported {
    pub(crate) fn new(record: &Record, ended: SystemTime) -> Self {
        let status = record.game().status();
        Self {
            field: record.field.clone(),
            origin: record.origin,
            time: record.time,
            status,
            ended,
            events: events::pack(&record.events),
            summary: status.is_over().then(|| Summary::of(record, &Cancel::default())),
        }
    }

    /// The same layout in the same time is the same game, whatever its file or format, and also if it was played here.
    fn is_stored(&self, db: &Connection) -> Result<bool, StoreError> {
        let query = "SELECT EXISTS (SELECT 1 FROM games JOIN boards ON game = number
            WHERE NOT on_table AND time_ms BETWEEN ? AND ? AND width = ? AND height = ? AND boards.mines = ?)";
        let (size, earliest) = (self.field.size(), self.time.saturating_sub(TIME_GRAIN - 1));
        let values = params![earliest, self.time + TIME_GRAIN - 1, size.width(), size.height(), self.field.bitmap()];
        Ok(db.prepare_cached(query)?.query_row(values, |row| row.get(0))?)
    }

    fn insert(&self, db: &Connection) -> Result<(), StoreError> {
        let number = games::next_number(db)?;
        let no_guess = if self.origin.no_guess { NoGuess::AnyLogic } else { NoGuess::Off };
        let recipe = Recipe { no_guess, guess_rule: self.origin.guess_rule, ..recipe_of(&self.field) };
        let standing = Standing {
            status: self.status,
            assisted: self.origin.is_aided,
            resumed: false,
            lost_once: self.status == Status::Lost,
        };
        games::insert_board(db, number, recipe, &self.field, self.origin, Source::Imported)?;
        games::add_events(db, number, 0, &self.events)?;
        games::update(db, number, self.time, standing, Some(self.ended), false)?;
        self.summary.as_ref().map_or(Ok(()), |summary| summaries::insert(db, number, summary))
    }
}

impl Store {
    /// Stores all of the games that are new, or none, and says how many those were.
    pub(crate) fn import(&mut self, games: &[Imported]) -> Result<usize, StoreError> {
        self.write(|db, _| {
            let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut new = 0;
            for game in games {
                if !game.is_stored(&writing)? {
                    game.insert(&writing)?;
                    new += 1;
                }
            }
            writing.commit()?;
            Ok(new)
        })
    }
}
