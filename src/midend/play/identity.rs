//! How games and mistakes are told apart.

use std::sync::atomic::{AtomicU64, Ordering};

/// Names a game within this process, before the store has given it a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct GameKey(u64);

impl GameKey {
    /// On the page the store runs in a worker with a counter of its own, so the keys that it makes are marked.
    pub(crate) fn fresh_in_store() -> Self {
        Self(Self::fresh().0 | 1 << 63)
    }

    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum GameName {
    Stored(u64),
    OnTable(GameKey),
}

/// A mistake, by its game and the index of its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(browser, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct MistakeName {
    pub(crate) game: GameName,
    pub(crate) event: usize,
}
