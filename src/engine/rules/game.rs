//! A game in progress, and the moves that change it.

use std::sync::Arc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Action, Cell, Minefield, Size, Tile, View};

/// Something that a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Open a covered cell that has no flag.
    Open(Cell),
    /// Put a flag on a covered cell.
    Flag(Cell),
    /// Put a question mark on a covered cell.
    Question(Cell),
    /// Take a flag or a question mark off.
    Unmark(Cell),
    /// Open the neighbours of a number that touches as many flags as it shows.
    Chord(Cell),
}

impl Move {
    pub(crate) fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Question(cell) | Self::Unmark(cell) | Self::Chord(cell)) =
            self;
        cell
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// The word for a game that stopped here.
    pub(crate) fn result(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Ready | Self::Playing => "unfinished",
        }
    }
}

/// What to draw on a cell: its tile, or the truth once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Tile(Tile),
    /// Covered, and known to be the safe cell to start on.
    Start,
    Mine,
    FlaggedMine,
    HitMine,
    WrongFlag,
}

/// Clicks as the community counts them, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Clicks {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) double: usize,
}

impl Clicks {
    pub(crate) fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

/// The state before a move that changed something.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
struct Turn {
    trail: usize,
    status: Status,
    clicks: Clicks,
}

/// One game of Minesweeper.
#[derive(Clone, Debug)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    /// `None` until the first click decides where mines may lie.
    field: Option<Arc<Minefield>>,
    view: View,
    status: Status,
    opened: usize,
    flags: usize,
    clicks: Clicks,
    /// The mines that lost the game. A chord can hit several.
    hit: Vec<Cell>,
    /// Every changed cell's index with its former tile, for undo.
    trail: Vec<(u32, Tile)>,
    turns: Vec<Turn>,
}

impl Game {
    /// A game that takes marks, but opens nothing until [`Game::lay`].
    pub(crate) fn unlaid(size: Size, mines: usize) -> Self {
        Self {
            field: None,
            view: View::covered(size, mines),
            status: Status::Ready,
            opened: 0,
            flags: 0,
            clicks: Clicks::default(),
            hit: Vec::new(),
            trail: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// A position whose mines are unknown. It can be shown, but no cell opens.
    pub(crate) fn of_view(view: View) -> Self {
        let blank = Self::unlaid(view.size(), view.mines);
        Self { view, status: Status::Playing, ..blank }
    }

    pub(crate) fn new(field: Arc<Minefield>) -> Self {
        let mut game = Self::unlaid(field.size(), field.mines());
        game.lay(field);
        game
    }

    pub(crate) fn lay(&mut self, field: Arc<Minefield>) {
        debug_assert_eq!(field.size(), self.view.size());
        self.view.mines = field.mines();
        self.field = Some(field);
    }

    /// The mines that lost the game. A chord can hit several.
    pub(crate) fn hit(&self) -> &[Cell] {
        &self.hit
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Makes a move and says whether it changed anything. A move that the rules do not allow,
    /// off the board or after the end, does nothing.
    pub fn apply(&mut self, play: Move) -> bool {
        if self.status.is_over() || !self.view.size().contains(play.cell()) {
            return false;
        }
        let before = Turn { trail: self.trail.len(), status: self.status, clicks: self.clicks };
        match play {
            Move::Open(_) => self.clicks.left += 1,
            Move::Chord(_) => self.clicks.double += 1,
            Move::Flag(cell) => self.mark(cell, Tile::Flagged),
            Move::Question(cell) => self.mark(cell, Tile::Question),
            Move::Unmark(cell) => self.mark(cell, Tile::Covered),
        }
        self.open(&self.targets(play));
        self.forget_idle_clicks();
        let changed = self.trail.len() > before.trail || self.status != before.status;
        if changed {
            self.turns.push(before);
        }
        changed
    }

    /// Plays one entry of a record, and says whether the board changed.
    pub(crate) fn perform(&mut self, action: Action) -> bool {
        match action {
            Action::Move(play) => return self.apply(play),
            Action::Undo => return self.undo(),
            _ if self.status.is_over() => {}
            Action::MissLeft => self.clicks.left += 1,
            Action::MissRight => self.clicks.right += 1,
            Action::Point(_) => {}
        }
        self.forget_idle_clicks();
        false
    }

    /// The cells that `play` would open directly, before any spread.
    pub(crate) fn targets(&self, play: Move) -> Vec<Cell> {
        let flags = |cell| self.view.around(cell, |tile| tile == Tile::Flagged).count();
        match (play, self.view.tile(play.cell())) {
            (Move::Open(cell), Some(tile)) if tile.can_open() => vec![cell],
            (Move::Chord(cell), Some(Tile::Open(number))) if flags(cell) == usize::from(number) => {
                self.view.around(cell, Tile::can_open).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The opening click stays, unless it was fatal: the first-click rule held for that cell alone.
    pub(crate) fn can_undo(&self) -> bool {
        match self.status {
            Status::Lost => true,
            Status::Playing => self.turns.last().is_some_and(|turn| turn.status == Status::Playing),
            Status::Ready | Status::Won => false,
        }
    }

    /// The cells that the latest move changed.
    pub(crate) fn last_changed(&self) -> impl Iterator<Item = Cell> {
        let from = self.turns.last().map_or(0, |turn| turn.trail);
        self.trail[from..].iter().map(|&(index, _)| self.view.size().cell(index as usize))
    }

    pub(crate) fn field(&self) -> Option<&Arc<Minefield>> {
        self.field.as_ref()
    }

    pub(crate) fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Mines less flags: negative when there are too many flags.
    pub(crate) fn left_to_flag(&self) -> isize {
        if self.status == Status::Won { 0 } else { self.view.mines as isize - self.flags as isize }
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        let tile = self.view.tiles[cell];
        let Some(field) = &self.field else {
            return Face::Tile(tile);
        };
        match (self.status, field.is_mine(cell), tile) {
            (Status::Ready, _, Tile::Covered) if field.start() == Some(cell) => Face::Start,
            (Status::Won, true, _) => Face::Tile(Tile::Flagged),
            (Status::Lost, true, _) if self.hit.contains(&cell) => Face::HitMine,
            (Status::Lost, true, Tile::Flagged) => Face::FlaggedMine,
            (Status::Lost, true, _) => Face::Mine,
            (Status::Lost, false, Tile::Flagged) => Face::WrongFlag,
            _ => Face::Tile(tile),
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        self.clicks.right += 1;
        let tile = self.view.tiles[cell];
        if !tile.is_open() && tile != mark {
            self.change(cell, mark);
        }
    }

    fn open(&mut self, cells: &[Cell]) {
        let Some(field) = self.field.clone().filter(|_| !cells.is_empty()) else {
            return;
        };
        let size = field.size();
        for &cell in cells {
            if self.uncover(&field, cell) {
                size.spread(cell, |near| self.uncover(&field, near));
            }
        }
        self.view.is_lost = !self.hit.is_empty();
        self.status = if self.view.is_lost {
            Status::Lost
        } else if self.opened + field.mines() == size.area() {
            Status::Won
        } else {
            Status::Playing
        };
    }

    /// Opens a cell if it can be opened, and says whether that showed a blank.
    fn uncover(&mut self, field: &Minefield, cell: Cell) -> bool {
        if !self.view.tiles[cell].can_open() {
            return false;
        }
        match field.number(cell) {
            Some(number) => self.change(cell, Tile::Open(number)),
            None => self.hit.push(cell),
        }
        field.number(cell) == Some(0)
    }

    fn change(&mut self, cell: Cell, tile: Tile) {
        let former = self.set(cell, tile);
        self.trail.push((self.view.size().index(cell) as u32, former));
    }

    fn set(&mut self, cell: Cell, tile: Tile) -> Tile {
        let former = std::mem::replace(&mut self.view.tiles[cell], tile);
        self.opened = self.opened + usize::from(tile.is_open()) - usize::from(former.is_open());
        self.flags = self.flags + usize::from(tile == Tile::Flagged) - usize::from(former == Tile::Flagged);
        former
    }

    fn undo(&mut self) -> bool {
        let allowed = self.can_undo();
        let Some(turn) = self.turns.pop_if(|_| allowed) else {
            return false;
        };
        for (index, former) in self.trail.split_off(turn.trail) {
            self.set(self.view.size().cell(index as usize), former);
        }
        self.hit.clear();
        self.view.is_lost = false;
        self.status = turn.status;
        self.clicks = turn.clicks;
        true
    }

    /// Clicks before the start count only while they have left a flag on the board.
    fn forget_idle_clicks(&mut self) {
        if self.status == Status::Ready && self.flags == 0 {
            self.clicks = Clicks::default();
        }
    }
}
