//! The console's loop, which turns keys into the same clicks as the mouse makes.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::screen;
use super::terminal::Terminal;
use crate::play::{Answer, Coach, Playback, Session, Start};
use crate::rules::{Cell, Click, Controls, Game, Millis};
use crate::store::Keeper;

/// Signals and the store's answers are noticed this soon.
const LONGEST_WAIT: Millis = 100;
const PAGE: isize = 10;

pub(super) struct Table {
    pub(super) session: Session,
    /// The moment before a loss, while it is being shown.
    showing: Option<Playback>,
    pub(super) cursor: Cell,
    /// The cell at the top left of the view.
    pub(super) first: Cell,
    /// The view is on the hint, not on the cursor.
    pub(super) follows_coach: bool,
    pub(super) notice: Option<String>,
}

/// Plays `session` until the player quits; `n` deals `next`. The `notice` stays until the first key.
pub(crate) fn run(session: Session, next: &Start, keeper: &Keeper, notice: Option<String>) -> io::Result<()> {
    let corner = Cell::new(0, 0);
    let mut table = Table { session, showing: None, cursor: corner, first: corner, follows_coach: false, notice };
    let outcome = Terminal::take().and_then(|mut terminal| play(&mut table, &mut terminal, next, keeper));
    table.session.tell_store();
    table.session.take_changes().into_iter().for_each(|change| keeper.keep(change));
    outcome
}

fn play(table: &mut Table, terminal: &mut Terminal, next: &Start, keeper: &Keeper) -> io::Result<()> {
    let (start, in_colour) = (Instant::now(), std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
    let mut trouble = None;
    while !terminal.must_quit() {
        for answer in keeper.answers() {
            match answer {
                Answer::BestTime(key) => table.session.note_best_time(key),
                Answer::Trouble(text) => trouble = text,
                _ => {}
            }
        }
        table.notice = trouble.clone().or(table.notice.take());
        let (columns, rows) = crossterm::terminal::size()?;
        terminal.show(screen::lines(table, columns.into(), rows.into(), in_colour))?;
        let has_event = event::poll(Duration::from_millis(table.session.patience().min(LONGEST_WAIT)))?;
        table.session.tick(start.elapsed().as_millis() as Millis);
        match has_event.then(event::read).transpose()? {
            Some(Event::Key(key)) if quits(key) => break,
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => table.key(key.code, next),
            Some(Event::Resize(..)) => terminal.forget(),
            _ => {}
        }
        table.session.take_changes().into_iter().for_each(|change| keeper.keep(change));
    }
    Ok(())
}

fn quits(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'))
        || (key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL))
}

impl Table {
    pub(super) fn game(&self) -> &Game {
        self.showing.as_ref().map_or(self.session.game(), Playback::game)
    }

    pub(super) fn coach(&self) -> &Coach {
        self.showing.as_ref().map_or(&self.session.coach, |playback| &playback.coach)
    }

    fn key(&mut self, key: KeyCode, next: &Start) {
        let (shown, cursor) = (self.showing.take(), self.cursor);
        (self.notice, self.follows_coach) = (None, key == KeyCode::Char('?'));
        match key {
            KeyCode::Left => self.step(-1, 0),
            KeyCode::Right => self.step(1, 0),
            KeyCode::Up => self.step(0, -1),
            KeyCode::Down => self.step(0, 1),
            KeyCode::Home => self.step(-PAGE, 0),
            KeyCode::End => self.step(PAGE, 0),
            KeyCode::PageUp => self.step(0, -PAGE),
            KeyCode::PageDown => self.step(0, PAGE),
            KeyCode::Char('1') => self.session.click(Click::Left(Some(cursor)), Controls::default()),
            KeyCode::Char('2') => self.session.click(Click::Right(Some(cursor)), Controls::default()),
            KeyCode::Char('3') => self.session.click(Click::Chord(cursor), Controls::default()),
            KeyCode::Char('?') if self.session.ending().is_some() => self.showing = self.show_loss(shown),
            KeyCode::Char('?') => self.session.hint(),
            KeyCode::Char('r' | 'R') => self.session.toggle_risks(),
            KeyCode::Char('u' | 'U') => self.session.undo(),
            KeyCode::Char('n' | 'N') => {
                self.session.start(next.clone());
                self.cursor = Cell::new(0, 0);
            }
            _ => {}
        }
    }

    fn step(&mut self, across: isize, down: isize) {
        let size = self.game().view().size();
        self.cursor.x = self.cursor.x.saturating_add_signed(across).min(size.width() - 1);
        self.cursor.y = self.cursor.y.saturating_add_signed(down).min(size.height() - 1);
    }

    /// The next step in showing what was missed; `None` after the last.
    fn show_loss(&self, shown: Option<Playback>) -> Option<Playback> {
        if let Some(mut playback) = shown {
            playback.coach.talk()?.more?;
            playback.hint();
            return Some(playback);
        }
        let review = self.session.ending()?.review.clone()?;
        let mut playback = Playback::new(&self.session.record()?).with_review(Some(review));
        playback.show_loss();
        Some(playback)
    }
}
