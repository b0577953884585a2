//! Other programs' games, and a backup's, on their way into the records.

use std::time::SystemTime;

use rusqlite::{Connection, TransactionBehavior, params};

use super::copies::CopyFinder;
use super::games::StoredBoard;
use super::identity::{Family, Moves};
use super::practice::{Practice, TriedMistake};
use super::version::Version;
use super::{Store, StoreError, events, games, practice, summaries};
use crate::engine::cancel::Cancel;
use crate::engine::generate::Recipe;
use crate::engine::rules::{Record, Source, Started, Status, Undone};
use crate::midend::career::{Assistance, Standing, Summary};
use crate::midend::job::ImportReport;
use crate::midend::message::Message;
use crate::midend::play::SavedGame;

/// What a file, or a part of a backup, comes to.
pub(crate) enum ImportItem {
    Game(Box<ImportedGame>),
    /// The drills and the lessons of a backup, which come before its games.
    Practice(Practice),
    /// The name of a zip that holds no replay.
    Nothing(String),
    /// A file's name, and the cause.
    Failed(String, Message),
}

impl From<ImportedGame> for ImportItem {
    fn from(game: ImportedGame) -> Self {
        Self::Game(game.into())
    }
}

/// A game with all the slow work done, so that the store is held only for a moment.
pub(crate) struct ImportedGame {
    version: Version,
    board: StoredBoard,
    events: Vec<u8>,
    summary: Option<Summary>,
    mistakes: Vec<TriedMistake>,
}

impl ImportedGame {
    pub(crate) fn new(record: &Record, ended: SystemTime, source: Source) -> Self {
        let (status, origin) = (record.game().status(), record.origin);
        let version = Version {
            moves: Moves::of(record),
            recipe: Recipe { no_guess: origin.no_guess, guess_rule: origin.guess_rule, ..Recipe::of(&record.field) },
            origin,
            source,
            standing: Standing {
                status,
                assistance: if origin.is_aided { Assistance::Helped } else { Assistance::Unaided },
                resumed: origin.is_resumed,
                lost_once: status == Status::Lost || origin.undone == Undone::Loss,
            },
            time: record.time,
            ended,
        };
        Self {
            version,
            board: StoredBoard::of(&record.field),
            events: events::pack(&record.events),
            summary: status.is_over().then(|| Summary::of(record, &Cancel::default())),
            mistakes: Vec::new(),
        }
    }

    pub(super) fn restored(
        saved: &SavedGame,
        source: Source,
        summary: Option<Summary>,
        mistakes: Vec<TriedMistake>,
    ) -> Self {
        let (board, events) = (StoredBoard::of(&saved.record.field), events::pack(&saved.record.events));
        Self { version: Version::of_stored(saved, source), board, events, summary, mistakes }
    }

    fn families(&self) -> Vec<Family> {
        let Version { recipe, origin, .. } = self.version;
        Family::all_of(self.board.size, &self.board.bitmap, recipe.guess_rule, origin.started.map(Started::seconds))
    }

    /// Gives the new game's number.
    fn insert(&self, db: &Connection) -> Result<u64, StoreError> {
        let (number, Version { recipe, origin, source, standing, time, ended, .. }) =
            (games::next_number(db)?, &self.version);
        games::insert_board(db, number, *recipe, &self.board, *origin, *source)?;
        games::update(db, number, *time, *standing, Some(*ended), false)?;
        self.write_moves(db, number)?;
        Ok(number)
    }

    /// Puts its mines and moves in place of a stored copy's.
    fn replace(&self, db: &Connection, number: u64) -> Result<(), StoreError> {
        games::replace_board(db, number, &self.board, self.version.recipe.no_guess)?;
        db.execute("DELETE FROM events WHERE game = ?", [number])?;
        db.execute("DELETE FROM summaries WHERE game = ?", [number])?;
        db.execute("UPDATE games SET revision = revision + 1 WHERE number = ?", [number])?;
        self.write_moves(db, number)
    }

    fn write_moves(&self, db: &Connection, number: u64) -> Result<(), StoreError> {
        games::add_events(db, number, 0, &self.events)?;
        self.summary.as_ref().map_or(Ok(()), |summary| summaries::insert(db, number, summary))
    }
}

/// One run of imports.
#[derive(Default)]
pub(crate) struct Importer {
    stored: CopyFinder,
    pub(crate) report: ImportReport,
}

impl Importer {
    /// So many games are written at once. An open window's move waits for no more.
    pub(crate) const BATCH: usize = 128;

    /// Stores all of the games that are new, or none, and adds to the report.
    pub(crate) fn import(&mut self, store: &mut Store, items: &[ImportItem]) -> Result<(), StoreError> {
        let games = items.iter().filter(|item| matches!(item, ImportItem::Game(_))).count();
        let has_backup = items.iter().any(|item| matches!(item, ImportItem::Practice(_)));
        let new = if games > 0 || has_backup { store.write(|db, _| self.write(db, items))? } else { 0 };
        self.report.imported += new;
        self.report.duplicates += games - new;
        for item in items {
            match item {
                ImportItem::Game(_) => {}
                ImportItem::Practice(practice) => {
                    self.report.lessons_done |= practice.lessons_done;
                    self.report.puzzles = Some(store.puzzles()?);
                }
                ImportItem::Nothing(name) => self.report.empty.push(name.clone()),
                ImportItem::Failed(name, cause) => self.report.failures.push((name.clone(), cause.clone())),
            }
        }
        Ok(())
    }

    /// Says how many games were new.
    fn write(&mut self, db: &mut Connection, items: &[ImportItem]) -> Result<usize, StoreError> {
        // The long look at all the games comes before the lock.
        self.stored.catch_up(db)?;
        let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut new = 0;
        for item in items {
            match item {
                ImportItem::Game(game) => new += usize::from(self.write_game(&writing, game)?),
                ImportItem::Practice(practice) => practice.merge(&writing)?,
                ImportItem::Nothing(_) | ImportItem::Failed(..) => {}
            }
        }
        writing.commit()?;
        Ok(new)
    }

    /// Stores a game, or merges it with its stored copies. Says whether it brought any moves that the store lacked.
    fn write_game(&mut self, db: &Connection, game: &ImportedGame) -> Result<bool, StoreError> {
        let families = game.families();
        let mut copies = self.stored.copies_of(db, &game.version, &families)?.into_iter();
        let Some((number, stored)) = copies.next() else {
            let number = game.insert(db)?;
            game.mistakes.iter().try_for_each(|mistake| mistake.merge(db, number))?;
            return Ok(true);
        };
        let is_replaced = game.version.replaces(&stored);
        let (kept, dropped) = if is_replaced { (&game.version, &stored) } else { (&stored, &game.version) };
        let mut merged = kept.clone();
        merged.absorb(dropped);
        if is_replaced {
            game.replace(db, number)?;
            self.stored.add(number, &families);
        }
        // The store may hold the game several times, as it was at different moves.
        for (other_number, other) in copies {
            if merged.is_same_game(&other) && !other.is_longer_than(&merged) {
                merged.absorb(&other);
                practice::move_mistakes(db, other_number, number)?;
                games::remove(db, other_number)?;
            }
        }
        if merged != stored {
            write_row(db, number, &merged)?;
        }
        game.mistakes.iter().try_for_each(|mistake| mistake.merge(db, number))?;
        Ok(game.version.is_longer_than(&stored))
    }
}

fn write_row(db: &Connection, number: u64, version: &Version) -> Result<(), StoreError> {
    let Version { recipe, origin, source, standing, time, ended, .. } = *version;
    let change = "UPDATE games SET one_in = ?, guess_rule = ?, source = ?, started = ?, started_is_local = ?,
        begun_ms = ?, path = ? WHERE number = ? RETURNING on_table IS 1";
    let values = params![
        recipe.dimensions.count.one_in(),
        recipe.guess_rule.into_str(),
        source.into_str(),
        origin.started.map(Started::seconds),
        matches!(origin.started, Some(Started::Local(_))),
        origin.begun,
        origin.path,
        number
    ];
    let on_table: bool = db.query_row(change, values, |row| row.get(0))?;
    games::update(db, number, time, standing, Some(ended), on_table && !standing.status.is_over())
}
