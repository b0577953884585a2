//! Whoever started the game, on desktops that open no console for it and keep a log of its errors.

pub(crate) struct Launcher;

impl Launcher {
    pub(crate) fn leave() -> Self {
        Self
    }

    /// Standard error is enough here.
    pub(crate) fn alert(&self, _text: &str) {}
}
