//! Opening, importing, saving and copying: from the command to the job, and from the job's output to the screen.

use std::path::{Path, PathBuf};

use super::command::{CopyForm, FileCommand};
use super::dialogs::{FolderDialog, ImportQuestion, ImportReportDialog, NoBoardDialog, SignQuestion};
use super::{App, Scene};
use crate::midend::format::{self, Opened, Outcome, Target, challenge, code, position, puzzle};
use crate::midend::job::{self, Export, Found, Handed, ImportReport, Pending};
use crate::midend::message::Message;
use crate::midend::play::{Clip, Effect, GameKey, Panel, Purpose, Tone};
use crate::ui::paint::{paint, pixels_of};

/// The work on files that is under way.
#[derive(Debug, Default)]
pub(super) struct Files {
    opening: Pending<job::Open>,
    /// The files that were last chosen, opened or dropped.
    handed: Vec<PathBuf>,
    /// How many more were handed over with the one that is being opened.
    passed_over: usize,
    /// What is to be saved once the player has said where, and the board that it gives away, if any. There is one for
    /// each kind of file, since the player can ask for another kind while a chooser is open.
    to_save: Vec<(Export, Option<GameKey>)>,
    /// A board counts as given away only once its file is written.
    saving: Vec<(Pending<job::Save>, Option<GameKey>)>,
    backing_up: Vec<Pending<job::BackUp>>,
    pub(super) importing: Pending<job::Import>,
    /// How the latest import ended, until the player has seen that.
    pub(super) import_report: Option<ImportReport>,
    /// Where our own list of folders was last.
    pub(super) folder: Option<PathBuf>,
}

fn is_picture_or_board(path: &Path) -> bool {
    let extension = format::extension(&path.to_string_lossy());
    format::picture::PICTURES.iter().chain(&format::BOARDS).any(|known| *known == extension)
}

impl Files {
    /// A backup knows whose its games are, so there is no need to ask. One that goes by another name is asked about in vain.
    fn are_backups(&self) -> bool {
        self.handed.iter().all(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("db")))
    }
}

impl App {
    pub(super) fn run_file_command(&mut self, command: FileCommand) {
        self.close_dialog();
        self.settle();
        match command {
            FileCommand::Choose(Purpose::ImportFiles | Purpose::ImportFolder) if self.files.importing.is_running() => {
                self.notify(Message::ImportBusy)
            }
            FileCommand::Choose(purpose) => {
                if let Purpose::Save(target) = purpose {
                    // A picture shows no more than the player sees.
                    let given_away = (target != Target::Png).then(|| self.midend.board_key());
                    let Some(export) = self.export(target) else { return };
                    self.files.to_save.retain(|(other, _)| other.target() != target);
                    self.files.to_save.push((export, given_away));
                }
                // A chooser takes the player's eyes off the board.
                self.midend.look_away();
                self.effects.push(Effect::Choose(purpose));
            }
            FileCommand::Paste => self.effects.push(Effect::Paste),
            FileCommand::Copy(form) => {
                let clip = self.clip(form);
                self.effects.extend(clip.map(Effect::Copy));
            }
            FileCommand::ImportHanded { are_own } => self.import(are_own),
            FileCommand::CancelImport => self.files.importing.stop(),
            FileCommand::ShowImportReport => {
                if let Some(report) = self.files.import_report.take() {
                    self.show_dialog(Box::new(ImportReportDialog(report)));
                }
            }
        }
    }

    /// Takes the place of anything that is still being opened.
    pub(super) fn open(&mut self, mut handed: Handed) {
        self.files.passed_over = 0;
        if let Handed::Files(paths) = &mut handed {
            // Pictures, boards and positions cannot be imported, so of several only one can be of use.
            if paths.len() > 1 && paths.iter().all(|path| is_picture_or_board(path)) {
                self.files.passed_over = paths.split_off(1).len();
            }
            self.files.handed.clone_from(paths);
        }
        self.midend.notify_late(Message::Opening);
        self.files.opening = self.midend.jobs().start(job::Open { handed });
    }

    /// Goes on with the paths that the player has chosen. There are none if the chooser was cancelled.
    pub(super) fn take_chosen(&mut self, purpose: Purpose, paths: Vec<PathBuf>) {
        let to_save = self.files.to_save.extract_if(.., |(export, _)| purpose == Purpose::Save(export.target())).next();
        let Some(path) = paths.first().cloned() else { return };
        match purpose {
            Purpose::Open => self.open(Handed::Files(paths)),
            Purpose::ImportFiles | Purpose::ImportFolder => {
                self.files.handed = paths;
                if self.files.are_backups() {
                    self.import(false)
                } else {
                    self.show_dialog(Box::new(ImportQuestion::Whose { first: None }))
                }
            }
            Purpose::Save(_) => {
                let Some((export, given_away)) = to_save else { return };
                self.files.saving.push((self.midend.jobs().start(job::Save { export, path }), given_away));
            }
            Purpose::BackUp => self.files.backing_up.push(self.midend.jobs().start(job::BackUp { path })),
        }
        if purpose.writes() {
            self.midend.notify_late(Message::Saving);
        }
    }

    pub(super) fn list_folders(&mut self, purpose: Purpose, home: PathBuf) {
        let dialog = FolderDialog::new(purpose, self.files.folder.clone().unwrap_or(home), &mut self.midend);
        self.show_dialog(Box::new(dialog));
    }

    /// Shows what a file, a paste or a link held.
    pub(crate) fn take_up(&mut self, opened: Opened) {
        self.close_dialog();
        self.midend.note_press();
        self.midend.take_up(opened);
        self.settle();
    }

    fn take_outcome(&mut self, outcome: Outcome) {
        let (opened, note) = match outcome {
            Outcome::Plain(opened) => (opened, None),
            Outcome::NoBoard(reading) => return self.show_dialog(Box::new(NoBoardDialog(reading))),
            Outcome::Grid(readings) => match <[_; 1]>::try_from(readings) {
                Ok([only]) => (only.opened.clone(), only.note()),
                Err(readings) => return self.show_dialog(Box::new(SignQuestion(readings))),
            },
        };
        self.take_up(opened);
        let only_first =
            (self.files.passed_over > 0).then(|| Message::OnlyFirstOpened { files: self.files.passed_over + 1 });
        if let Some(note) = note.or(only_first) {
            self.notify(note);
        }
    }

    /// Takes in the outputs of the jobs that have ended.
    pub(super) fn poll_files(&mut self) {
        match self.files.opening.take() {
            Some(Found::One(outcome)) => self.take_outcome(outcome),
            Some(Found::Many { .. }) if self.files.are_backups() => self.show_dialog(Box::new(ImportQuestion::Backup)),
            Some(Found::Many { first }) => self.show_dialog(Box::new(ImportQuestion::Whose { first })),
            None => {}
        }
        self.poll_saves();
        if let Some(report) = self.files.importing.take() {
            self.midend.note_import(&report);
            self.files.import_report = Some(report);
            // The report must not come between a player and a click.
            if !self.is_covered() && self.midend.is_at_rest() {
                self.run_file_command(FileCommand::ShowImportReport);
            }
        }
    }

    fn poll_saves(&mut self) {
        let (files, midend) = (&mut self.files, &mut self.midend);
        // A browser does not say what becomes of a download.
        let saved_as = |path| if cfg!(browser) { Message::Downloaded { path } } else { Message::SavedAs { path } };
        let not_saved = |cause: Message| Message::NotSaved { cause: cause.into() };
        files.saving.retain_mut(|(pending, given_away)| {
            if let Some(saved) = pending.take() {
                if let (Ok(_), Some(board)) = (&saved, *given_away) {
                    midend.note_shared(board);
                }
                midend.notify_late(saved.map_or_else(not_saved, saved_as));
            }
            pending.is_running()
        });
        files.backing_up.retain_mut(|pending| {
            let lacks_games = matches!(midend.trouble(), Some(Message::CannotSave { .. }));
            match pending.take() {
                Some(Ok(path)) if lacks_games => {
                    midend.notify_late(Message::SavedWithoutLatest { saved: saved_as(path).into() })
                }
                Some(Ok(path)) => midend.notify_late(saved_as(path)),
                Some(Err(cause)) => midend.notify_late(not_saved(cause)),
                None => {}
            }
            pending.is_running()
        });
    }

    fn import(&mut self, are_own: bool) {
        if self.files.importing.is_running() {
            return self.notify(Message::ImportBusy);
        }
        self.files.import_report = None;
        self.midend.note_importing(true);
        self.files.importing = self.midend.jobs().start(job::Import { paths: self.files.handed.clone(), are_own });
    }

    fn export(&self, target: Target) -> Option<Export> {
        let options = self.midend.options();
        Some(match target {
            Target::Png => Export::Picture(pixels_of(&paint(&self.picture(), 1))),
            Target::Position => Export::Position(self.midend.position()),
            _ => Export::Game {
                target,
                record: self.midend.recorded()?,
                theme: options.theme,
                language: options.language(),
            },
        })
    }

    /// The screen, or the analysis board whole, with its answer and without its tools.
    pub(super) fn picture(&self) -> Scene {
        let (showing, mut lines) = (self.midend.showing(), self.midend.panel().lines);
        if !showing.is_analysis() || showing.view().width().max(showing.view().height()) > Scene::MAX_STILL_SIDE {
            return self.scene();
        }
        lines.retain(|(_, tone)| *tone != Tone::Dim);
        Scene::still_over(&Panel::of_lines(lines), showing, self.midend.options())
    }

    fn clip(&mut self, form: CopyForm) -> Option<Clip> {
        let (clip, said) = match form {
            CopyForm::Code => (Clip::Text(code::write(&self.midend.recorded()?.with_start().field)), Message::Copied),
            CopyForm::Position => (Clip::Text(position::write(&self.midend.position())), Message::Copied),
            CopyForm::PositionForChat => {
                (Clip::Text(position::write_for_chat(&self.midend.position())), Message::Copied)
            }
            CopyForm::PositionLink => (Clip::Link(position::write_word(&self.midend.position())), Message::Copied),
            CopyForm::Puzzle => (Clip::Link(puzzle::write(self.midend.puzzle()?)), Message::Copied),
            CopyForm::Challenge => (Clip::Link(challenge::write(&self.midend.challenge()?)), Message::ChallengeCopied),
        };
        if form != CopyForm::Puzzle {
            self.midend.note_shared(self.midend.board_key());
        }
        self.midend.notify(said);
        Some(clip)
    }
}
