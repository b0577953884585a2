//! The rows of keys above the analysis board.

use super::editor::classic_total;
use super::{Analysis, Edit, Tray};
use crate::engine::rules::{Edge, Edges, Tile};
use crate::midend::message::Message;
use crate::midend::play::{Intent, Key, Legend, OfferAction};

impl Analysis {
    pub(super) fn keys(&self) -> Vec<Vec<Key>> {
        let trays = [
            (Message::TrayCells, Tray::Cells),
            (Message::TrayEdges, Tray::Edges),
            (Message::TrayMines, Tray::Mines),
            (Message::TrayWhy, Tray::Why),
        ];
        let trays = self.check().map(|_| (Message::TrayPicture, Tray::Picture)).into_iter().chain(trays);
        let mut first: Vec<_> =
            trays.map(|(label, tray)| self.key(label, Edit::Open(tray), tray == self.tray)).collect();
        first.extend([self.key(Message::EditUndo, Edit::Undo, false), self.key(Message::EditRedo, Edit::Redo, false)]);
        first.push(Key { legend: Legend::Words(Message::Close), action: Intent::BackToGame.into(), is_chosen: false });
        let second = match self.tray {
            Tray::Picture => {
                self.picked_tile().map_or_else(|| self.picture_keys(), |tile| palette(Edit::Mend, tile).collect())
            }
            Tray::Cells => {
                palette(Edit::Pick, self.brush).chain([self.key(Message::EditClear, Edit::Clear, false)]).collect()
            }
            Tray::Edges => self.edge_keys(),
            Tray::Mines => self.total_keys(),
            Tray::Why => return vec![first],
        };
        vec![first, second]
    }

    fn key(&self, label: Message, edit: Edit, is_chosen: bool) -> Key {
        let action = if self.can(edit) { Intent::Edit(edit).into() } else { OfferAction::Disabled };
        Key { legend: Legend::Words(label), action, is_chosen }
    }

    fn picture_keys(&self) -> Vec<Key> {
        let position = self.editor.position();
        let usual =
            classic_total(position.size()).filter(|_| position.total.is_none() && position.beyond == Edges::NONE);
        let mut keys = vec![
            self.key(Message::EditNextDoubt, Edit::NextDoubt, false),
            Key { legend: Legend::Words(Message::EditGrid), action: OfferAction::AdjustGrid, is_chosen: false },
        ];
        keys.extend(
            (position.beyond != Edges::NONE).then(|| self.key(Message::EditWholeBoard, Edit::MakeWhole, false)),
        );
        keys.extend(usual.map(|mines| self.key(Message::EditUsualTotal { mines }, Edit::AddMines(0), false)));
        keys
    }

    fn edge_keys(&self) -> Vec<Key> {
        let choices = [
            (Message::EdgeTop, Edges::from_iter([Edge::Top])),
            (Message::EdgeBottom, Edges::from_iter([Edge::Bottom])),
            (Message::EdgeLeft, Edges::from_iter([Edge::Left])),
            (Message::EdgeRight, Edges::from_iter([Edge::Right])),
            (Message::EdgeAll, Edges::ALL),
        ];
        let choices = choices.map(|(label, edges)| self.key(label, Edit::Choose(edges), edges == self.edges));
        let actions = [
            self.key(Message::EditGrow, Edit::Grow, false),
            self.key(Message::EditShrink, Edit::Shrink, false),
            self.key(Message::EditBeyond { goes_on: self.editor.goes_on_past(self.edges) }, Edit::ToggleBeyond, false),
        ];
        choices.into_iter().chain(actions).collect()
    }

    fn total_keys(&self) -> Vec<Key> {
        let position = self.editor.position();
        let steps = [-100, -10, -1, 1, 10, 100].into_iter();
        let steps = steps.filter(|step: &isize| step.abs() < 100 || position.size().area() > 1000);
        let key = |step| self.key(Message::Verbatim { text: format!("{step:+}") }, Edit::AddMines(step), false);
        steps.map(key).chain([self.key(Message::EditNoTotal, Edit::ForgetTotal, position.total.is_none())]).collect()
    }
}

fn palette(edit: fn(Tile) -> Edit, chosen: Tile) -> impl Iterator<Item = Key> {
    let tiles = (0..=8).map(Tile::Open).chain([Tile::Flagged, Tile::Covered]);
    tiles.map(move |tile| Key {
        legend: Legend::Tile(tile),
        action: Intent::Edit(edit(tile)).into(),
        is_chosen: tile == chosen,
    })
}
