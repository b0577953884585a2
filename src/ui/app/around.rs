//! What stands around the board: the banner, the scroll bars, a mode's tools and the panel.

use super::command::{Slider, SliderTarget};
use super::geometry::{Axis, Span};
use super::layout::{Block, GAP, Style, Ui};
use super::plan::{Plan, ROOMY, Shape};
use super::{Geometry, Ink, Pointing, tools};
use crate::engine::rules::Status;

use crate::midend::play::{Panel, Tone, Tools};
use crate::ui::raster::{Font, GLYPH, Point, Rect};

pub(super) fn banner(ui: &mut Ui, geometry: Geometry, status: Status) {
    let top = Point::new(geometry.smiley().x, geometry.frame.y - 30);
    match status {
        // A board that fills the screen leaves it to the face.
        _ if top.y < ui.room.y => {}
        // The original has it a little right of the middle.
        Status::Won => ui.headline(top.by(4, 0), "YOU WIN!", Ink::Win),
        Status::Lost => ui.headline(top, "GAME OVER", Ink::Lose),
        Status::Ready | Status::Playing => {}
    }
}

pub(super) fn scroll_bars(ui: &mut Ui, geometry: Geometry) {
    for axis in [Axis::Across, Axis::Down] {
        if let Some(track) = geometry.scroll_bar(axis) {
            let Span { offset, shown, all } = geometry.span(axis);
            let slider = Slider { target: SliderTarget::Board(axis), thumb: (shown * shown / all).max(16) };
            ui.slider(track, slider, f64::from(offset) / f64::from(all - shown));
        }
    }
}

pub(super) fn tools_and_panel(ui: &mut Ui, plan: &Plan, tools: Option<&Tools>, panel: &Panel) {
    let room = Rect { height: ui.room.bottom().min(plan.panel.bottom()) - plan.panel.y, ..plan.panel };
    if plan.shape == Shape::Sideways {
        let tools = tools.map(|tools| tools::block(ui, room.width, tools)).unwrap_or_default();
        let panel = panel_block(ui, plan.shape, Rect { height: room.height - tools.height, ..room }, panel);
        return ui.place_within(tools.above(panel), room);
    }
    let ceiling = tools.map_or(ui.room.y, |tools| above_the_frame(ui, plan, tools));
    let block = panel_block(ui, plan.shape, room, panel);
    // What has no room under the frame covers its foot.
    let top = room.y.min(room.bottom() - block.height).max(ceiling);
    if top < room.y && block.height > 0 {
        ui.fill(Rect::new(0, top, ui.screen.width, room.bottom() - top), Ink::Screen);
    }
    ui.place_within(block, Rect { y: top, height: room.bottom() - top, ..room });
}

/// Gives where the tools end.
fn above_the_frame(ui: &mut Ui, plan: &Plan, tools: &Tools) -> i32 {
    let frame = plan.geometry.frame;
    // A lone button stands far from the panel's, so that a click too many cannot land on it.
    let is_in_corner = plan.shape == Shape::Classic && tools.offers.len() == 1;
    let width = if is_in_corner { 19 * GLYPH } else { Plan::across(ui.screen) };
    let block = tools::block(ui, width, tools);
    let corner = if is_in_corner {
        Point::new(ui.screen.width - width, ui.room.y + 4)
    } else if !tools.keys.is_empty() {
        // Under the tall font the frame stands higher, and leaves no pixel to spare.
        let is_tight = plan.shape == Shape::Classic && ui.style.font == Font::Tall;
        Point::new((ui.screen.width - width) / 2, ui.room.y + i32::from(!is_tight))
    } else {
        let left = (frame.centre().x - width / 2).max(0);
        Point::new(left, (frame.y - block.height - GAP).max(ui.room.y + 1))
    };
    let bottom = corner.y + block.height;
    ui.place(block, corner);
    bottom
}

pub(super) fn least_panel_height(ui: &mut Ui, panel: &Panel) -> i32 {
    panel_block(ui, Shape::Upright, Rect::new(0, 0, Plan::across(ui.screen), 0), panel).height
}

/// Words and buttons, as far apart as the room allows.
fn panel_block(ui: &mut Ui, shape: Shape, room: Rect, panel: &Panel) -> Block {
    let mut block = Block::default();
    if *panel == Panel::default() {
        return block;
    }

    for (style, gap) in spacings(ui.style).into_iter().skip(usize::from(room.height < ROOMY)) {
        let buttons = ui.block(room.width, |column| {
            column.style = style;
            column.buttons(&tools::choices(&panel.offers));
            column.y += i32::from(!panel.offers.is_empty());
        });
        // Lines are kept free, so that a button stays under the pointer from step to step.
        let kept = match shape {
            Shape::Classic if panel.has_steps && room.height >= ROOMY => gap + 3 * style.line,
            Shape::Classic => gap + 2 * style.line,
            Shape::Upright | Shape::Sideways => room.height.min(Plan::kept_for_panel(style)) - buttons.height - 4,
        };
        let words = ui.block(room.width, |column| {
            column.style = style;
            column.y += gap;
            for (message, tone) in &panel.lines {
                column.caption(message, ink_of(*tone));
            }
            column.y = column.y.max(kept);
        });
        block = words.above(buttons);
        if block.height <= room.height {
            break;
        }
    }
    block
}

/// The ways to space a panel, the loosest first. Each comes with the gap above the words.
fn spacings(style: Style) -> Vec<(Style, i32)> {
    let spaced = |(line, button, gap)| (Style { line, button, ..style }, gap);
    match style.font {
        Font::Small => [(14, 16, 12), (12, 14, 5), (10, 12, 3)].map(spaced).into(),
        Font::Tall if style.pointing == Pointing::Finger => {
            [(20, style.button, 10), (Style::TALL_LINE, style.button, 2)].map(spaced).into()
        }
        Font::Tall => [(20, 20, 10), (Style::TALL_LINE, 16, 1)].map(spaced).into(),
    }
}

fn ink_of(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => Ink::Text,
        Tone::Dim => Ink::Dim,
        Tone::Accent => Ink::Accent,
    }
}
