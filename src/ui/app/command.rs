//! What a menu entry, a button or a slider stands for.

use super::Purpose;
use super::dialogs::ProgressView;
use super::geometry::Axis;
use crate::midend::career::Selection;
use crate::midend::format::Target;
use crate::midend::play::{Intent, OfferAction};
use crate::ui::raster::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Whatever the game itself can be asked. The others concern only the window.
    Intent(Intent),
    /// Swallows a click beside a dialog, or on a grey button.
    Nothing,
    Menu(Option<Menu>),
    /// An entry of the open menu that does not apply now, by its place there.
    Grey(usize),
    Slide(Slider),
    Exchange(Exchange),
    Open(Dialog),
    ClosePage,
    /// Turns the pages of a dialog, forwards if positive.
    Turn(isize),
    Nudge(Quantity, isize),
    /// The screenshot that a grid is dragged over.
    DragGrid,
    AdjustGrid,
    ToggleZoom,
    Select(Selection),
    Show(ProgressView),
    /// A game of the history, or none after all.
    AskToDelete(Option<u64>),
    Quit,
}

impl From<Intent> for Command {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl From<OfferAction> for Command {
    fn from(action: OfferAction) -> Self {
        match action {
            OfferAction::Intent(intent) => Self::Intent(intent),
            OfferAction::Disabled => Self::Nothing,
            OfferAction::CopyChallenge => Exchange::Copy(CopyForm::Challenge).into(),
            OfferAction::ShowLadder => Self::Open(Dialog::Ladder),
            OfferAction::AdjustGrid => Self::AdjustGrid,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Menu {
    Game,
    Level,
    Options,
    Coach,
    Records,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help,
    Ladder,
    Lessons,
    Drills,
    Custom,
    Records,
    Progress,
    History,
    Save,
    Copy,
    Import,
}

/// What concerns files and the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exchange {
    Open,
    Paste,
    Save(Target),
    Copy(CopyForm),
    BackUp,
    /// With `None`, what has been handed over already.
    Import(Option<Purpose>),
    WatchFirst,
    CancelImport,
    ShowImport,
    Pick(Pick),
}

impl From<Exchange> for Command {
    fn from(exchange: Exchange) -> Self {
        Self::Exchange(exchange)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CopyForm {
    Code,
    /// These three are the position on show.
    Position,
    ForChat,
    Link,
    Challenge,
}

/// In our own list of folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    Up,
    Here,
    Entry(usize),
}

/// A figure of the dialog for a custom board, or of that for a screenshot's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    Width,
    Height,
    Mines,
}

/// What a slider moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SliderTarget {
    Board(Axis),
    /// A menu, a dialog or a panel that is too tall for the screen.
    Block,
    /// The history's place in its list.
    List(Axis),
    Timeline,
    Quantity(Quantity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slider {
    pub(super) target: SliderTarget,
    /// The length of its thumb.
    pub(super) thumb: i32,
}

impl Slider {
    pub(super) fn is_upright(self) -> bool {
        matches!(self.target, SliderTarget::Board(Axis::Down) | SliderTarget::List(Axis::Down) | SliderTarget::Block)
    }

    /// How far along its track, from 0 to 1, the thumb is when it is held at a point.
    pub(super) fn share(self, track: Rect, at: Point) -> f64 {
        let (offset, length) =
            if self.is_upright() { (at.y - track.y, track.height) } else { (at.x - track.x, track.width) };
        (f64::from(offset - self.thumb / 2) / f64::from((length - self.thumb).max(1))).clamp(0.0, 1.0)
    }
}
