//! The page of rules and controls.

use super::Ink;
use super::command::Command;
use super::ui::{LINE, Ui};
use crate::raster::Extent;

/// Headings are the lines that are not indented.
const TEXT: &str = "\
The rules
 Open every cell that is not a mine. A number counts the mines on the
 eight cells around it. The figure at the top left is the total.

The mouse
 Left click     opens a cell when the button comes up
 Right click    puts a flag on, or takes it off
 Middle click,  on a number with all its flags, opens the other cells
 or both        around it: a chord. A wrong flag loses the game
 Ctrl, Shift    with a left click: Ctrl flags, and Shift chords
 Smiley         starts a new game
 Wheel          scrolls a large board; on the lower bar, sideways
 One button     is under Options: a tap digs or flags, as the switch at
                the top right says, and a long press does the other

The coach
 Hint says whether a cell is safe, then where, then why. The risk
 overlay gives each cell's chance of a mine in percent: a tick is
 safe, a cross a mine. A game with help sets no best time.

Leaving
 Any key quits, and nothing is lost: the next start brings this game
 back. Older games wait under Records, History.

3BV
 The fewest left clicks that clear the board. Efficiency is 3BV
 divided by the clicks that you made.";

pub(super) fn show(ui: &mut Ui) {
    let room = ui.dialog("How to play", Extent::new(616, 396), &[("Close", Command::ClosePage)]);
    for (row, line) in (0..).zip(TEXT.lines()) {
        ui.text(
            room.corner().by(0, 4 + row * LINE),
            line,
            if line.starts_with(' ') { Ink::Print } else { Ink::Heading },
        );
    }
}
