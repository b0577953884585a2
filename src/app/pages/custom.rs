//! The dialog for a board of any size.

use crate::app::Ink;
use crate::app::command::{Command, Dial, Slider};
use crate::app::ui::Ui;
use crate::generate::{Dimensions, MineCount, Recipe};
use crate::message::{Decimal, Message};
use crate::play::{Intent, Setting};
use crate::raster::{Extent, Point, Rect};
use crate::rules::Size;

#[derive(Debug)]
pub(in crate::app) struct Custom {
    recipe: Recipe,
    mines: Mines,
}

#[derive(Clone, Copy, Debug)]
enum Mines {
    /// Until the player sets them, they keep their share of the cells.
    Share(f64),
    /// A smaller board shows fewer, and a larger one brings them back.
    Set(usize),
}

impl Custom {
    pub(super) fn new(recipe: Recipe) -> Self {
        let share = match recipe.dimensions.count {
            MineCount::Exactly(mines) => mines as f64 / recipe.dimensions.size.area() as f64,
            MineCount::OneIn(chance) => 1.0 / f64::from(chance),
        };
        Self { recipe, mines: Mines::Share(share) }
    }

    pub(super) fn nudge(&mut self, dial: Dial, by: isize) {
        self.set(dial, self.value(dial).saturating_add_signed(by));
    }

    /// The track is curved, so that small values are as easy to hit as large ones.
    pub(in crate::app) fn slide(&mut self, dial: Dial, share: f64) {
        let (low, high) = self.range(dial);
        self.set(dial, low + (share * share * (high - low) as f64).round() as usize);
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (size, mines) = (self.recipe.dimensions.size, self.value(Dial::Mines));
        let play = Intent::Set(Setting::Level(Dimensions { size, count: MineCount::Exactly(mines) })).into();
        let room = ui.dialog(
            &Message::CustomTitle,
            Extent::new(470, 260),
            &[(Message::Play, play), (Message::Cancel, Command::ClosePage)],
        );
        let dials = [(Dial::Width, Message::Width), (Dial::Height, Message::Height), (Dial::Mines, Message::Mines)];
        for (row, (dial, name)) in (0..).zip(dials) {
            let (y, value, (low, high)) = (room.y + 6 + row * 54, self.value(dial), self.range(dial));
            ui.label(Point::new(room.x, y + 3), &name, Ink::Print);
            ui.centred(Point::new(room.x + 248, y + 7), &value.to_string(), Ink::Heading);
            for (x, by) in [(64, -100), (114, -10), (164, -1), (286, 1), (336, 10), (386, 100)] {
                ui.button_with(Rect::new(room.x + x, y, 46, 14), &format!("{by:+}"), Command::Nudge(dial, by));
            }
            let share = ((value - low) as f64 / (high - low).max(1) as f64).sqrt();
            ui.slider(Rect::new(room.x + 64, y + 21, room.width - 64, 12), Slider::Dial(dial), share);
        }
        let foot = Point::new(room.centre().x, room.y + 170);
        ui.caption(
            foot,
            &Message::Density { percent: Decimal(mines as f64 * 100.0 / size.area() as f64, 1) },
            Ink::Print,
        );
        if mines == self.recipe.max_mines() && self.recipe.starts_blank() {
            ui.caption(foot.by(0, ui.row_height()), &Message::NoMoreFit, Ink::Alert);
        }
    }

    fn range(&self, dial: Dial) -> (usize, usize) {
        if dial == Dial::Mines { (0, self.recipe.max_mines()) } else { (1, Size::MAX_SIDE) }
    }

    fn value(&self, dial: Dial) -> usize {
        match dial {
            Dial::Width => self.recipe.dimensions.size.width(),
            Dial::Height => self.recipe.dimensions.size.height(),
            Dial::Mines => self.recipe.max_mines().min(match self.mines {
                Mines::Share(share) => (share * self.recipe.dimensions.size.area() as f64).round() as usize,
                Mines::Set(mines) => mines,
            }),
        }
    }

    fn set(&mut self, dial: Dial, value: usize) {
        let size = &mut self.recipe.dimensions.size;
        match dial {
            Dial::Width => *size = Size::clamped(value, size.height()),
            Dial::Height => *size = Size::clamped(size.width(), value),
            Dial::Mines => self.mines = Mines::Set(value.min(self.recipe.max_mines())),
        }
    }
}
