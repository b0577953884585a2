//! The mouse as the DOS driver gave it: where it is, which buttons are down, and every press and
//! release since the last poll, each with its place and its time. So no click falls between two polls.

use std::time::Instant;

use crate::engine::rules::{Button, Millis};
use crate::ui::app::{Input, Wheel};

/// An event that seems older than this means that the desktop's clock has jumped.
const OLDEST: u32 = 10_000;

#[derive(Debug)]
pub(super) struct Mouse {
    start: Instant,
    /// Our clock less the desktop's: the least that was seen, since an event is never heard before it happens.
    offset: Option<u32>,
    /// When the input that is being recorded happened, if the desktop has said so.
    stamped: Option<Millis>,
    /// The latest `Input::Move`.
    position: Input,
    down: [bool; 3],
    wheel: Wheel,
    inputs: Vec<(Input, Millis)>,
}

impl Mouse {
    pub(super) fn new() -> Self {
        Self {
            start: Instant::now(),
            offset: None,
            stamped: None,
            position: Input::Move(None),
            down: [false; 3],
            wheel: Wheel::default(),
            inputs: Vec::new(),
        }
    }

    /// The time on the clock that inputs go by.
    pub(super) fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    /// All that it has done since the last poll, in order, each with the time at which it happened.
    pub(super) fn poll(&mut self) -> Vec<(Input, Millis)> {
        self.stamped = None;
        std::mem::take(&mut self.inputs)
    }

    pub(super) fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    /// Says when the next inputs happened, in milliseconds on the desktop's own clock, which wraps round.
    #[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "a polled mouse has no such clock"))]
    pub(super) fn stamp(&mut self, desktop_time: u32) {
        let now = self.now();
        let seen = (now as u32).wrapping_sub(desktop_time);
        let offset = self.offset.filter(|&offset| seen.wrapping_sub(offset) <= OLDEST).unwrap_or(seen);
        self.offset = Some(offset);
        self.stamped = Some(now.saturating_sub(seen.wrapping_sub(offset).into()));
    }

    pub(super) fn turn_wheel(&mut self, across: f64, down: f64) {
        if let Some(input) = self.wheel.turn(across, down) {
            self.record(input);
        }
    }

    pub(super) fn record(&mut self, input: Input) {
        match input {
            Input::Press(button, at, _) | Input::Release(button, at) => {
                self.down[button as usize] = matches!(input, Input::Press(..));
                self.position = Input::Move(Some(at));
            }
            Input::Move(_) if input == self.position => return,
            Input::Move(_) => {
                self.position = input;
                // Between two clicks, only where the pointer ends up matters.
                self.inputs.pop_if(|(last, _)| matches!(last, Input::Move(_)));
            }
            Input::Wheel { .. } | Input::Touch(..) => {}
            Input::Cancel => self.down = [false; 3],
        }
        self.inputs.push((input, self.stamped.unwrap_or_else(|| self.now())));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn parts_of_a_notch_add_up() {
        let mut mouse = Mouse::new();
        (0..9).for_each(|_| mouse.turn_wheel(-0.0625, 0.25));
        let inputs: Vec<_> = mouse.poll().into_iter().map(|(input, _)| input).collect();
        assert_eq!(inputs, [Input::Wheel { across: 0, down: 1 }; 2]);
    }

    #[test]
    fn an_input_that_is_heard_late_keeps_its_own_time() {
        let mut mouse = Mouse::new();
        let first = u32::MAX - 100;
        mouse.stamp(first);
        mouse.record(Input::Cancel);
        // Five seconds pass before the next is heard, which happened 300 ms after the first.
        mouse.start -= Duration::from_secs(5);
        mouse.stamp(first.wrapping_add(300));
        mouse.record(Input::Cancel);
        let inputs = mouse.poll();
        assert_eq!(inputs[1].1 - inputs[0].1, 300);
    }
}
