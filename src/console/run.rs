//! The console's loop, which turns keys into the same clicks as the mouse makes.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::keys::{self, Key};
use super::screen;
use super::terminal::Terminal;
use crate::play::{Answer, Coach, Playback, Session, Start};
use crate::rules::{Cell, Click, Controls, Game, Millis};
use crate::store::StoreThread;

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
pub(crate) fn run(
    session: Session,
    next: &Start,
    store_thread: &StoreThread,
    notice: Option<String>,
) -> io::Result<()> {
    let corner = Cell::new(0, 0);
    let mut table = Table { session, showing: None, cursor: corner, first: corner, follows_coach: false, notice };
    let outcome = Terminal::take().and_then(|mut terminal| play(&mut table, &mut terminal, next, store_thread));
    table.session.tell_store();
    table.session.take_changes().into_iter().for_each(|change| store_thread.keep(change));
    // A terminal that has been closed is a way of quitting.
    if io::stdout().is_terminal() { outcome } else { Ok(()) }
}

fn play(table: &mut Table, terminal: &mut Terminal, next: &Start, store_thread: &StoreThread) -> io::Result<()> {
    let (start, in_colour) = (Instant::now(), std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()));
    let mut trouble = None;
    let keyboard = keys::listen()?;
    let mut typed = VecDeque::new();
    while !terminal.must_quit() {
        for answer in store_thread.answers() {
            match answer {
                Answer::BestTime(key) => table.session.note_best_time(key),
                Answer::Trouble(text) => trouble = text,
                _ => {}
            }
        }
        table.notice = trouble.clone().or(table.notice.take());
        let (columns, rows) = terminal.size()?;
        terminal.show(screen::lines(table, columns.into(), rows.into(), in_colour))?;
        match keyboard.recv_timeout(Duration::from_millis(table.session.next_wake().min(LONGEST_WAIT))) {
            Ok(key) => typed.extend([key].into_iter().chain(keyboard.try_iter())),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => typed.push_back(Key::Quit),
        }
        table.session.tick(start.elapsed().as_millis() as Millis);
        while !must_wait(&typed, &table.session)
            && let Some(key) = typed.pop_front()
        {
            if matches!(key, Key::Quit | Key::Letter('q')) {
                return Ok(());
            }
            table.key(key, next);
        }
        table.session.take_changes().into_iter().for_each(|change| store_thread.keep(change));
    }
    Ok(())
}

/// A key for the coach builds on the work before it, and waits for that unless the player is leaving.
fn must_wait(typed: &VecDeque<Key>, session: &Session) -> bool {
    let is_leaving = || typed.iter().any(|key| matches!(key, Key::Quit | Key::Letter('q' | 'n')));
    matches!(typed.front(), Some(Key::Letter('?' | 'u'))) && session.is_busy() && !is_leaving()
}

impl Table {
    pub(super) fn game(&self) -> &Game {
        self.showing.as_ref().map_or(self.session.game(), Playback::game)
    }

    pub(super) fn coach(&self) -> &Coach {
        self.showing.as_ref().map_or(&self.session.coach, |playback| &playback.coach)
    }

    fn key(&mut self, key: Key, next: &Start) {
        let (shown, cursor) = (self.showing.take(), self.cursor);
        (self.notice, self.follows_coach) = (None, key == Key::Letter('?'));
        match key {
            Key::Left => self.step(-1, 0),
            Key::Right => self.step(1, 0),
            Key::Up => self.step(0, -1),
            Key::Down => self.step(0, 1),
            Key::Home => self.step(-PAGE, 0),
            Key::End => self.step(PAGE, 0),
            Key::PageUp => self.step(0, -PAGE),
            Key::PageDown => self.step(0, PAGE),
            Key::Letter('1') => self.session.click(Click::Left(Some(cursor)), Controls::default()),
            Key::Letter('2') => self.session.click(Click::Right(Some(cursor)), Controls::default()),
            Key::Letter('3') => self.session.click(Click::Chord(cursor), Controls::default()),
            Key::Letter('?') if self.session.ending().is_some() => self.showing = self.show_loss(shown),
            Key::Letter('?') => self.session.hint(),
            Key::Letter('r') => self.session.toggle_risks(),
            Key::Letter('u') => self.session.undo(),
            Key::Letter('n') => {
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
