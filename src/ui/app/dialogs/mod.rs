//! The dialogs that lie over the board.

mod charts;
mod comparison;
mod custom;
mod folders;
mod grid;
mod help;
mod history;
mod import;
mod kinds;
mod ladder;
mod progress;
mod records;
mod review;
mod sharing;
mod training;
mod trend;

use custom::Custom;
pub(super) use folders::Folders;
pub(super) use grid::GridPage;
use history::History;
use progress::ProgressPage;
pub(super) use progress::ProgressView;
use records::Records;
use review::ReviewPage;

use super::ImportEnd;
use super::command::{Command, Dialog};
use super::layout::Ui;
use crate::engine::training::Achievements;
use crate::midend::career::{Drills, Scope};
use crate::midend::format::Opened;
use crate::midend::play::{Answer, ImportReport, Intent, Midend, Query};

#[derive(Debug)]
pub(super) enum Page {
    Help,
    Ladder(Option<Achievements>),
    Lessons,
    Drills(Option<Drills>),
    Custom(Custom),
    Records(Records),
    Progress(ProgressPage),
    History(History),
    /// Of the replay being watched.
    Review(ReviewPage),
    Save,
    Copy,
    Import,
    /// With the first game of what was handed over, if that can be watched.
    AskToImport(Option<Opened>),
    Imported(ImportReport, ImportEnd),
    Folders(Folders),
    Grid(GridPage),
}

impl Page {
    /// A page, and the question for the store that fills it.
    pub(super) fn open(dialog: Dialog, midend: &Midend) -> (Self, Option<Query>) {
        let recipe = midend.next_recipe();
        match dialog {
            Dialog::Help => (Self::Help, None),
            Dialog::Save => (Self::Save, None),
            Dialog::Copy => (Self::Copy, None),
            Dialog::Import => (Self::Import, None),
            Dialog::Ladder => (Self::Ladder(None), Some(Query::Ladder)),
            Dialog::Lessons => (Self::Lessons, None),
            Dialog::Drills => (Self::Drills(None), Some(Query::Drills)),
            Dialog::Custom => (Self::Custom(Custom::new(recipe)), None),
            Dialog::Records => (Self::Records(Records::new(recipe)), Some(Query::Stats)),
            Dialog::Progress => (Self::Progress(ProgressPage::new(recipe)), Some(Query::Progress(Scope::ALL))),
            Dialog::History => {
                let history = History::default();
                let query = history.query();
                (Self::History(history), Some(query))
            }
        }
    }

    pub(super) fn review() -> Self {
        Self::Review(ReviewPage::default())
    }

    pub(super) fn fill(&mut self, answer: Answer) {
        match (self, answer) {
            (Self::Records(records), Answer::Stats(kinds)) => records.fill(kinds),
            (Self::History(history), Answer::History(page)) => history.fill(page),
            (Self::Progress(page), Answer::Progress(kinds)) => page.fill(kinds),
            (Self::Ladder(page), Answer::Ladder(achievements)) => *page = Some(achievements),
            (Self::Drills(page), Answer::Drills(drills)) => *page = Some(drills),
            _ => {}
        }
    }

    /// Carries out a command of the page's own, and gives the question that then fills it anew.
    pub(super) fn run(&mut self, command: Command, midend: &Midend) -> Option<Query> {
        match (self, command) {
            (Self::Custom(custom), Command::Nudge(quantity, by)) => custom.nudge(quantity, by),
            (Self::Grid(page), Command::Nudge(quantity, by)) => page.nudge(quantity, by),
            (Self::Grid(page), Command::ToggleZoom) => page.toggle_zoom(),
            (Self::Records(records), Command::Turn(by)) => records.turn(by),
            (Self::Review(page), Command::Turn(by)) => page.turn(midend.report()?.findings?.0, by),
            (Self::Progress(page), Command::Turn(by)) => page.turn(by),
            (Self::Progress(page), Command::Show(view)) => return page.change(view),
            (Self::Folders(folders), Command::Turn(by)) => folders.turn(by),
            (Self::History(history), Command::AskToDelete(game)) => history.ask_to_delete(game),
            (Self::History(history), Command::Intent(Intent::Delete(_))) => {
                history.note_deleted();
                return Some(history.query());
            }
            (Self::History(history), Command::Select(selection)) => {
                history.select(selection);
                return Some(history.query());
            }
            (Self::History(history), Command::Turn(by)) => {
                history.turn(by);
                return Some(history.query());
            }
            _ => {}
        }
        None
    }

    pub(super) fn show(&self, ui: &mut Ui, midend: &Midend) {
        let waiting = midend.waiting();
        let waiting = waiting.as_ref();
        match self {
            Self::Help => help::show(ui),
            Self::Save => sharing::show_save(ui, midend),
            Self::Copy => sharing::show_copy(ui, midend),
            Self::Import => import::show_choice(ui),
            Self::AskToImport(first) => import::show_question(ui, first.is_some()),
            Self::Imported(report, end) => import::show_tally(ui, report, end),
            Self::Folders(folders) => folders.show(ui),
            Self::Grid(page) => page.show(ui),
            Self::Ladder(achievements) => ladder::show(ui, achievements.as_ref(), waiting),
            Self::Lessons => training::show_lessons(ui, midend.options()),
            Self::Drills(drills) => training::show_drills(ui, drills.as_ref(), waiting),
            Self::Custom(custom) => custom.show(ui),
            Self::Records(records) => records.show(ui, waiting),
            Self::History(history) => history.show(ui, waiting),
            Self::Review(page) => page.show(ui, midend.report()),
            Self::Progress(page) => page.show(ui, waiting),
        }
    }
}
