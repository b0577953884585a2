//! The machine's randomness.

use std::time::SystemTime;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::generate::Seed;

pub(crate) fn random_seed() -> Seed {
    let by_clock = |_| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    Seed::new(SysRng.try_next_u64().unwrap_or_else(by_clock))
}
