//! The analysis board: a position that the player sets up or hands over, and its answer. Nothing here is a game.

mod check;
mod draft;
mod edit;
mod editor;
mod keys;
mod notes;

use std::collections::BTreeSet;

pub(crate) use check::Check;
pub(super) use draft::Draft;
pub(crate) use draft::SavedPosition;
pub(crate) use edit::{Corners, Edit, Tray};
use editor::{Editor, classic_total, line};
use notes::Notes;

use super::coach::Coach;
use super::context::Context;
use super::explanation::Explanation;
use super::mode::{Mode, ModeKind, Turn};
use super::{Change, GameKey, Intent, Panel, Showing, Tone, Tools};
use crate::engine::generate::Level;
use crate::engine::rules::{Cell, Click, Edge, Edges, Game, Grid, Millis, Position, Size, Tile, View};
use crate::engine::solver::{Cause, Clash, Probabilities, Study, worth_a_hint};
use crate::midend::job::{self, Pending};
use crate::midend::message::{Chance, Message};

#[derive(Debug)]
pub(super) struct Analysis {
    key: GameKey,
    editor: Editor,
    shown: Game,
    /// The same without the numbers that are in doubt. All advice comes from this.
    trusted: View,
    tray: Tray,
    brush: Tile,
    edges: Edges,
    /// The coach and the notes stay for a moment after an edit, so that the answer does not flicker.
    coach: Coach,
    notes: Notes,
    studying: Pending<job::StudyPosition>,
    /// A cell that was clicked before the answer was there.
    asked: Option<Cell>,
    /// Cells that look the same in the screenshot, and wait to be mended.
    picked: BTreeSet<Cell>,
    rereading: Pending<job::ReadCells>,
    /// The player wants to give a piece a total, and is asked whether it is whole.
    asks_if_whole: bool,
    /// The total is only a first offer, and gives way if the numbers rule it out.
    is_total_offered: bool,
}

/// Goes to the analysis board, as it was left. Another `draft` is a step there, which Undo takes back.
pub(super) fn begin(draft: Option<Draft>, context: &mut Context) -> Turn {
    let blank =
        || Position { tiles: Grid::filled(Size::clamped(9, 9), Tile::Covered), total: None, beyond: Edges::NONE };
    let mut editor = Editor::new(context.draft.clone().or_else(|| draft.clone()).unwrap_or_else(|| blank().into()));
    let tray = match &draft {
        Some(Draft { reading: Some(_), .. }) => Tray::Picture,
        Some(_) => Tray::Why,
        None => Tray::Cells,
    };
    draft.into_iter().for_each(|draft| _ = editor.replace(draft));
    let mut analysis = Analysis {
        key: GameKey::fresh(),
        shown: Game::of_view(editor.position().view()),
        trusted: editor.draft().trusted(),
        editor,
        tray,
        brush: Tile::Open(1),
        edges: Edges::from_iter([Edge::Right]),
        coach: Coach::default(),
        notes: Notes::default(),
        studying: Pending::default(),
        asked: None,
        picked: BTreeSet::new(),
        rereading: Pending::default(),
        asks_if_whole: false,
        is_total_offered: false,
    };
    analysis.follow_edit(context);
    Turn::Visit(Box::new(analysis))
}

fn with_levels(panel: Panel) -> Panel {
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    let size = |level: Level| Message::Verbatim { text: level.dimensions().size.to_string() };
    levels.into_iter().fold(panel, |panel, level| panel.offer(size(level), Intent::Edit(Edit::Become(level))))
}

impl Mode for Analysis {
    fn key(&self) -> GameKey {
        self.key
    }

    fn allows(&self, intent: Intent, context: &Context) -> bool {
        match intent {
            Intent::Edit(edit) => self.can(edit),
            Intent::Click(_) => !context.is_covered,
            Intent::Hint => {
                self.has_next_step() || self.risks().is_some_and(|risks| risks.safe_cells().next().is_some())
            }
            // The smiley must not end the game that waits.
            Intent::HintBack => self.coach.can_go_back(),
            Intent::CloseHint | Intent::Smiley => true,
            _ => false,
        }
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Turn {
        match intent {
            Intent::Edit(edit) => self.edit(edit, context),
            Intent::Smiley => self.edit(Edit::Clear, context),
            Intent::Click(Click::Left(cell)) if self.check().is_some_and(|check| check.is_shown) => {
                self.pick(cell.and_then(|cell| self.shown.view().shown(cell)))
            }
            Intent::Click(Click::Left(cell) | Click::Right(cell)) => self.asked = cell,
            Intent::Hint if self.has_next_step() => self.coach.hint(&self.trusted, &mut context.jobs),
            Intent::Hint => {
                let safe = self.risks().iter().flat_map(|risks| risks.safe_cells()).collect();
                let view = &self.trusted;
                self.coach.prove(view, (worth_a_hint(view, safe), false), &mut context.jobs);
            }
            Intent::HintBack => self.coach.go_back(),
            Intent::CloseHint => self.coach.explain(None),
            _ => {}
        }
        Turn::Stay
    }

    fn tick(&mut self, _: Millis, context: &mut Context) {
        self.take_rereading(context);
        if let Some(mut study) = self.studying.take() {
            if let Some(total) = self.possible_total(&study) {
                self.editor.amend_total(total);
                return self.follow_edit(context);
            }
            if let Study::Solved { risks, guess, .. } = &mut study {
                risks.forget_open_in(self.shown.view());
                guess.take_if(|guess| self.shown.view().tiles[guess.cell].is_open());
            }
            self.notes = Notes::of(&study, self.shown.view());
            self.coach = match study {
                Study::Solved { risks, .. } => Coach::with_risks(risks),
                Study::Clash(_) | Study::Unsolved(_) => Coach::default(),
            };
        } else if self.studying.is_slow(context.now()) {
            self.forget_answer();
        }
        if let Some(cell) = self.asked.take_if(|_| !self.studying.is_running()) {
            self.explain(cell, context);
        }
        self.coach.poll(&self.trusted);
    }

    fn showing(&self, _: &Context) -> Showing<'_> {
        let size = self.shown.view().size();
        // On a board that scrolls, the player must see the edge that changes, and the numbers that are spoken of.
        let focus = match self.tray {
            Tray::Edges => self.edges.iter().next().map(|edge| edge.middle(size)),
            Tray::Why => self.notes.marks.keys().next().copied(),
            Tray::Picture => self.picked_doubt(),
            Tray::Cells | Tray::Mines => None,
        };
        Showing {
            mode: ModeKind::Analysis,
            marks: Some(&self.notes.marks),
            unsure: Some(&self.editor.draft().unsure),
            check: self.check(),
            focus,
            ..Showing::of(&self.shown, 0, Some(&self.coach))
        }
    }

    fn panel(&self, context: &Context) -> Panel {
        if let Some(panel) = self.coach.panel(context) {
            return panel;
        }
        if self.asks_if_whole {
            return Panel::plain(Message::AskWholeBoard)
                .offer(Message::ItIsWhole, Intent::Edit(Edit::AddMinesToWhole))
                .offer(Message::Cancel, Intent::Edit(Edit::Open(self.tray)));
        }
        let view = self.shown.view();
        let is_blank = !view.tiles.iter().any(|(_, tile)| tile.is_open());
        let tip = match self.tray {
            _ if self.studying.is_slow(context.now()) || self.rereading.is_slow(context.now()) => {
                return Panel::plain(Message::Thinking);
            }
            _ if !self.picked.is_empty() => {
                let let_go = Intent::Edit(Edit::Open(Tray::Picture));
                return Panel::plain(Message::TipMend { cells: self.picked.len() }).offer(Message::Cancel, let_go);
            }
            Tray::Picture => Some(Message::TipPicture { walls: Message::walls(view.beyond).into() }),
            Tray::Cells | Tray::Why if is_blank => return with_levels(Panel::plain(Message::TipPaint)),
            Tray::Edges => Some(Message::TipEdges),
            Tray::Mines => Some(Message::TipTotal),
            _ if self.notes.may_be_a_piece && self.check().is_none() => Some(Message::TipPiece),
            Tray::Why if self.notes.has_certain_cells => Some(Message::TipWhy),
            Tray::Cells | Tray::Why => None,
        };
        let lines = self.doubt_line().into_iter().chain(self.notes.lines.iter().filter(|_| !is_blank).cloned());
        let offers_hint = self.tray == Tray::Why && self.allows(Intent::Hint, context);
        let panel = Panel::of_lines(lines.chain(tip.map(|tip| (tip, Tone::Dim))).collect());
        if self.tray == Tray::Edges {
            with_levels(panel)
        } else {
            panel.offer_if(offers_hint, Message::EasiestProof, Intent::Hint)
        }
    }

    fn status(&self) -> Message {
        Message::position(self.shown.view())
    }

    fn next_wake(&self, _: &Context) -> Millis {
        Millis::MAX
    }

    fn look_away(&mut self, _: &mut Context) {}

    fn tools(&self) -> Option<Tools> {
        Some(Tools { keys: self.keys(), ..Tools::default() })
    }
}

impl Analysis {
    fn can(&self, edit: Edit) -> bool {
        match edit {
            Edit::Dab(_) | Edit::Drag { .. } => self.tray == Tray::Cells,
            Edit::Open(Tray::Picture) | Edit::Regrid(..) => self.check().is_some(),
            Edit::NextDoubt => !self.editor.draft().unsure.is_empty(),
            Edit::Undo => self.editor.can_undo(),
            Edit::Redo => self.editor.can_redo(),
            Edit::Grow => self.editor.size_after(self.edges, 1).is_some(),
            Edit::Shrink => self.editor.size_after(self.edges, -1).is_some(),
            _ => true,
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        self.coach.explain(None);
        self.asks_if_whole = false;
        let Position { total, tiles, .. } = self.editor.position();
        self.is_total_offered = matches!(edit, Edit::AddMines(_) | Edit::AddMinesToWhole)
            && total.is_none()
            && classic_total(tiles.size()).is_none();
        let picked = std::mem::take(&mut self.picked);
        let (editor, view) = (&mut self.editor, self.shown.view());
        let has_changed = match edit {
            Edit::Open(tray) => return self.tray = tray,
            Edit::Pick(tile) => return self.brush = tile,
            Edit::Choose(edges) => return self.edges = edges,
            Edit::Dab(cell) => {
                editor.end_stroke();
                editor.paint(view.shown(cell).into_iter(), self.brush)
            }
            Edit::Drag { from, to } => editor.paint(line(from, to).filter_map(|cell| view.shown(cell)), self.brush),
            Edit::NextDoubt => return self.pick(self.editor.draft().unsure.first().copied()),
            Edit::Mend(tile) => {
                editor.end_stroke();
                editor.paint(picked.into_iter(), tile)
            }
            Edit::Regrid(corners, size) => return self.regrid(corners, size, context),
            Edit::Become(level) => editor.become_level(level),
            Edit::TakeBack => editor.take_back_stroke(),
            Edit::Grow => editor.resize(self.edges, 1),
            Edit::Shrink => editor.resize(self.edges, -1),
            Edit::ToggleBeyond => editor.toggle_beyond(self.edges),
            Edit::MakeWhole => editor.make_whole(),
            Edit::AddMines(_) if editor.position().beyond != Edges::NONE => return self.asks_if_whole = true,
            Edit::AddMines(more) => editor.add_mines(more),
            Edit::AddMinesToWhole => editor.add_mines(0),
            Edit::ForgetTotal => editor.forget_total(),
            Edit::Clear => editor.clear(),
            Edit::Undo => editor.undo(),
            Edit::Redo => editor.redo(),
        };
        if has_changed {
            self.follow_edit(context);
        }
    }

    fn follow_edit(&mut self, context: &mut Context) {
        let Draft { position, reading, .. } = self.editor.draft();
        let saved = self.editor.draft().saved();
        if context.draft.replace(self.editor.draft().clone()).is_none_or(|before| before.saved() != saved) {
            context.changes.push(Change::Position(saved));
        }
        context.answered = Some(position.clone());
        if reading.is_none() && self.tray == Tray::Picture {
            self.tray = Tray::Cells;
        }
        self.picked.clear();
        let (view, before) = (position.view(), self.shown.view());
        // The cells have moved from under it.
        if (view.size(), view.beyond) != (before.size(), before.beyond) {
            self.forget_answer();
        }
        self.trusted = self.editor.draft().trusted();
        self.studying = context.jobs.start_instead(&self.studying, job::StudyPosition { view: self.trusted.clone() });
        (self.shown, self.asked) = (Game::of_view(view), None);
    }

    /// The total to try in place of a first offer that the study has ruled out.
    fn possible_total(&self, study: &Study) -> Option<usize> {
        let Study::Clash(Clash { cause: Cause::Total { least, most }, .. }) = *study else { return None };
        let offered = self.editor.position().total.filter(|_| self.is_total_offered)?;
        Some(if offered > most { most } else { least.max(offered + 1) })
    }

    fn forget_answer(&mut self) {
        (self.coach, self.notes) = (Coach::default(), Notes::default());
    }

    /// The risks of the position as it is now. There are none while an edit is still being studied.
    fn risks(&self) -> Option<&Probabilities> {
        self.coach.risks()?.as_ref().ok().filter(|_| !self.studying.is_running())
    }

    fn has_next_step(&self) -> bool {
        self.coach.talk().is_some_and(|talk| talk.more.is_some())
    }

    fn explain(&mut self, cell: Cell, context: &mut Context) {
        let (view, Some(risks)) = (self.shown.view(), self.risks()) else { return };
        let said = match risks.risk(cell) {
            _ if view.tiles[cell].is_open() => return self.coach.explain(None),
            Some(risk @ (0.0 | 1.0)) => {
                return self.coach.prove(&self.trusted, ([cell].into(), risk == 1.0), &mut context.jobs);
            }
            Some(risk) => Message::WhyRisk { risk: Chance(risk) },
            None if view.shown(cell).is_none() => Message::WhyBeyond,
            None => Message::WhyUnsettled,
        };
        self.coach.explain(Some(Explanation::note(said)));
    }
}
