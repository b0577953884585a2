//! Opening, importing and sharing: it turns commands into chores, and their tidings into what is on the screen.

use super::chore::{Chore, Clip, Export, Found, ImportEnd, Tidings};
use super::command::{CopyForm, Exchange};
use super::dialogs::{Folders, Page};
use super::{App, Effect, Scene};
use crate::engine::rules::Challenge;
use crate::midend::format::{Target, challenge, code, position};
use crate::midend::message::Message;
use crate::midend::play::{ImportReport, Panel, Progress, Tone};

/// An import, until the player has seen how it ended.
#[derive(Debug)]
pub(super) enum Import {
    Running(Progress),
    Ended(ImportReport, ImportEnd),
}

impl App {
    pub(crate) fn hear_tidings(&mut self, tidings: Tidings) {
        match tidings {
            Tidings::Found(Found::One(opened)) => {
                self.close_page();
                self.midend.touch();
                self.midend.take_up(opened);
            }
            Tidings::Found(Found::Many { first }) => self.show_page(Page::AskToImport(first)),
            Tidings::NotOpened(cause) => self.notify(Message::NotOpened { cause }),
            Tidings::Saving => self.midend.notify_late(Message::Saving),
            Tidings::Saved(path) => {
                if let Some(board) = self.being_saved.take() {
                    self.midend.note_shared(board);
                }
                let is_short = self.is_backing_up && matches!(self.midend.trouble(), Some(Message::CannotSave { .. }));
                self.midend.notify_late(if is_short {
                    Message::SavedWithoutLatest { path }
                } else {
                    Message::SavedAs { path }
                })
            }
            Tidings::NotSaved(cause) => self.midend.notify_late(Message::NotSaved { cause }),
            Tidings::NotCopied(cause) => self.midend.notify_late(Message::NotCopied { cause }),
            Tidings::Importing(progress) => self.import = Some(Import::Running(progress)),
            Tidings::Imported(report, end) => {
                self.midend.note_import(&report);
                self.import = Some(Import::Ended(report, end));
                // It must not come between a player and a click.
                if !self.is_covered() && self.midend.is_at_rest() {
                    self.exchange(Exchange::ShowImport);
                }
            }
            Tidings::Listed(listing, purpose) => self.show_page(Page::Folders(Folders::new(listing, purpose))),
        }
        self.settle();
    }

    pub(super) fn exchange(&mut self, exchange: Exchange) {
        let page = self.page.shown.take();
        self.close_page();
        self.settle();
        let is_importing = matches!(self.import, Some(Import::Running(_)));
        let chore = match (exchange, page) {
            (Exchange::Import(_), _) if is_importing => return self.notify(Message::ImportBusy),
            (Exchange::Import(None), _) => Some(Chore::ImportHanded),
            (Exchange::Import(Some(purpose)), _) => Some(Chore::Choose(purpose)),
            (Exchange::CancelImport, _) => Some(Chore::CancelImport),
            (Exchange::ShowImport, _) => {
                if let Some(Import::Ended(report, end)) = self.import.take() {
                    self.show_page(Page::Imported(report, end));
                }
                None
            }
            (Exchange::Open, _) => Some(Chore::Choose(super::Purpose::Open)),
            (Exchange::Paste, _) => Some(Chore::Paste),
            (Exchange::BackUp, _) => {
                (self.being_saved, self.is_backing_up) = (None, true);
                Some(Chore::BackUp)
            }
            (Exchange::Save(target), _) => self.export(target).map(Chore::Save),
            (Exchange::Copy(clipped), _) => self.clip(clipped).map(Chore::Copy),
            (Exchange::WatchFirst, Some(Page::AskToImport(Some(first)))) => return self.midend.take_up(first),
            (Exchange::Pick(pick), Some(Page::Folders(folders))) => folders.chore(pick),
            (Exchange::WatchFirst | Exchange::Pick(_), _) => None,
        };
        // A chooser takes the player's eyes off the board.
        if matches!(chore, Some(Chore::Choose(_) | Chore::Save(_) | Chore::BackUp)) {
            self.midend.look_away();
        }
        self.effects.extend(chore.map(Effect::Chore));
    }

    fn export(&mut self, target: Target) -> Option<Export> {
        self.is_backing_up = false;
        // A picture shows no more than the player sees.
        self.being_saved = (target != Target::Png).then(|| self.midend.board_key());
        Some(match target {
            Target::Png => Export::Picture(self.picture()),
            Target::Position => Export::Position(self.midend.position()),
            _ => Export::Game { target, record: self.midend.recorded()?, look: self.midend.options() },
        })
    }

    /// The screen, or the analysis board whole, with its answer and without its tools.
    fn picture(&self) -> Scene {
        let (showing, mut lines) = (self.midend.showing(), self.midend.panel().lines);
        if !showing.is_analysis() || showing.view().width().max(showing.view().height()) > Scene::MAX_STILL_SIDE {
            return self.scene();
        }
        lines.retain(|(_, tone)| *tone != Tone::Dim);
        Scene::still_over(&Panel::of_lines(lines), showing, self.midend.options())
    }

    fn clip(&mut self, clipped: CopyForm) -> Option<Clip> {
        let (clip, said) = match clipped {
            CopyForm::Code => (Clip::Text(code::write(&self.midend.recorded()?.with_start().field)), Message::Copied),
            CopyForm::Position => (Clip::Text(position::write(&self.midend.position())), Message::Copied),
            CopyForm::ForChat => (Clip::Text(position::write_for_chat(&self.midend.position())), Message::Copied),
            CopyForm::Link => (Clip::Link(position::write_word(&self.midend.position())), Message::Copied),
            CopyForm::Challenge => {
                (Clip::Link(challenge::write(&Challenge::of(&self.midend.recorded()?)?)), Message::ChallengeCopied)
            }
        };
        self.midend.note_shared(self.midend.board_key());
        self.midend.notify(said);
        Some(clip)
    }
}
